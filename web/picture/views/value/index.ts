import type { Lane } from "../../../wire.gen.ts";
import { present } from "../../layout/arrangement.ts";
import { centred, hasSameRows, tableRow } from "../../layout/table.ts";
import type { View } from "../../layout/view.ts";
import { most, stepsUpTo } from "../../numbers.ts";
import { namesOf } from "./groups.ts";
import { drawValue, valueChrome, valueHeight } from "./value.ts";

function chromeOf(lanes: Lane[]): number {
  return most(lanes, ({ value }) => valueChrome(value));
}

/** What a string, hash, list, set or stream holds, or a key that does not exist. */
export const value: View = {
  arrange(lanes, space) {
    const views = present(lanes, "value");
    const [arrangement, area] = centred(space, most(lanes, valueHeight), chromeOf(lanes));
    return {
      ...arrangement,
      draw: (sketch, lane, key) => lane.value && drawValue(sketch, key, lane.status.type, lane.value, views, area),
    };
  },
  heights: (lanes) => stepsUpTo(chromeOf(lanes) + 2 * tableRow, most(lanes, valueHeight), tableRow),
  values: ({ value }) => (value ? [...value.items.flatMap((item) => [item.label, item.text]), ...namesOf(value)] : []),
  isSettled: hasSameRows,
  page({ value }) {
    const { above = 0, below = 0, items = [] } = value ?? {};
    return { first: above, count: items.length, length: above + items.length + below };
  },
};
