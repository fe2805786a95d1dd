import type { Lane } from "../../../wire.gen.ts";
import { present } from "../../layout/arrangement.ts";
import { centred } from "../../layout/table.ts";
import type { View } from "../../layout/view.ts";
import { clamp } from "../../numbers.ts";
import { bucketsIn, dictHeight, drawDict, longestChain, planDict } from "./dict.ts";

/** The height for each number of chain links under a bucket. */
function heights(lanes: Lane[]): number[] {
  const views = present(lanes, "dict");
  return Array.from({ length: clamp(longestChain(views), 1, 5) + 1 }, (_, depth) => dictHeight(views, depth));
}

/** A dict by itself, for a command that does not touch the tree beside it. */
export const dict: View = {
  arrange(lanes, space, type) {
    const choices = heights(lanes);
    const depth = Math.max(
      0,
      choices.findLastIndex((height) => height <= space.h),
    );
    const plan = planDict(present(lanes, "dict"), depth, type);
    const [arrangement, area] = centred(space, choices[depth] ?? 0);
    return {
      ...arrangement,
      fit: { buckets: bucketsIn(space.w, plan) },
      draw: (sketch, lane) => lane.dict && drawDict(sketch, lane.dict, { ...space, y: area.y }, plan),
    };
  },
  heights,
  values: ({ dict }) =>
    dict?.tables.flatMap(({ buckets }) => buckets.flatMap(({ chain }) => chain.map((link) => link.member))) ?? [],
  isSettled: ({ dict }, wanted) =>
    !dict?.tables.some(({ size, buckets }) => buckets.length < size || size > wanted.buckets),
};
