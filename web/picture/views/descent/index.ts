import type { DescentView, Lane } from "../../../wire.gen.ts";
import { present } from "../../layout/arrangement.ts";
import { centred } from "../../layout/table.ts";
import type { View } from "../../layout/view.ts";
import { clamp, most, stepsUpTo } from "../../numbers.ts";
import { chrome, drawDescent, planColumns } from "./descent.ts";

/** Rows are packed tighter than the least pitch only where they would otherwise have to scroll. */
const [tightPitch, leastPitch, roomyPitch, mostPitch] = [14, 16, 22, 46];

const levelsIn = (lanes: Lane[]): number => most(present(lanes, "descent"), (view) => view.levels.length);

/** Under a freak tower, many levels neither move nor narrow the gap. They can go without changing what the others show. */
function withoutIdleLevels(view: DescentView): DescentView {
  const levels = view.levels.filter(({ hops, refused }, index) => {
    const idle = hops.length === 0 && refused?.from === 0 && refused.to === 1000;
    return !idle || index === view.levels.length - 1;
  });
  return { ...view, levels };
}

/** A whole search: one row for each level, zoomed into the gap that the level above left. */
export const descent: View = {
  arrange(lanes, space, type) {
    const fits = chrome + levelsIn(lanes) * leastPitch <= space.h;
    const shown = (view: DescentView): DescentView => (fits ? view : withoutIdleLevels(view));
    const levels = most(present(lanes, "descent"), (view) => shown(view).levels.length);
    const pitch = clamp((space.h - chrome) / levels, tightPitch, mostPitch);
    const [arrangement, area] = centred(space, Math.floor(chrome + levels * pitch));
    const plan = { area, pitch, levels, whole: fits, ...planColumns(present(lanes, "descent"), area, type) };
    return {
      ...arrangement,
      cramped: !fits || pitch < roomyPitch || plan.track.w < 160,
      draw: (sketch, lane) => lane.descent && drawDescent(sketch, shown(lane.descent), plan),
    };
  },
  heights: (lanes) => stepsUpTo(chrome + levelsIn(lanes) * tightPitch, chrome + levelsIn(lanes) * 30, 16),
  values: ({ descent }) => (descent ? [descent.at] : []),
  isSettled: () => true,
};
