import { present } from "../../layout/arrangement.ts";
import { centred, hasSameRows, tableRow } from "../../layout/table.ts";
import type { View } from "../../layout/view.ts";
import { most, stepsUpTo } from "../../numbers.ts";
import { drawValue, valueChrome, valueHeight } from "./value.ts";

/** What a string, hash, list or set holds, or a key that does not exist. */
export const value: View = {
  arrange(lanes, space) {
    const views = present(lanes, "value");
    const [arrangement, area] = centred(space, most(lanes, valueHeight), valueChrome);
    return {
      ...arrangement,
      draw: (sketch, lane, key) => lane.value && drawValue(sketch, key, lane.status.type, lane.value, views, area),
    };
  },
  heights: (lanes) => stepsUpTo(valueChrome + 2 * tableRow, most(lanes, valueHeight), tableRow),
  values: ({ value }) => value?.items.flatMap((item) => [item.label, item.text]) ?? [],
  isSettled: hasSameRows,
  page({ value }) {
    const { above = 0, below = 0, items = [] } = value ?? {};
    return { first: above, count: items.length, length: above + items.length + below };
  },
};
