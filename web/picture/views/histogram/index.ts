import type { Lane } from "../../../wire.gen.ts";
import { present } from "../../layout/arrangement.ts";
import { centred } from "../../layout/table.ts";
import type { View } from "../../layout/view.ts";
import { most, stepsUpTo } from "../../numbers.ts";
import { drawHistogram, histogramHeight } from "./histogram.ts";

function heightIn(lanes: Lane[], room: number): number {
  return most(present(lanes, "histogram"), (view) => histogramHeight(view, room));
}

/** A skiplist's towers, counted by height. */
export const histogram: View = {
  arrange(lanes, space) {
    const [arrangement, area] = centred(space, heightIn(lanes, space.h));
    return { ...arrangement, draw: (sketch, lane) => lane.histogram && drawHistogram(sketch, lane.histogram, area) };
  },
  heights: (lanes) => stepsUpTo(heightIn(lanes, 0), heightIn(lanes, Infinity), 20),
  values: () => [],
  isSettled: () => true,
};
