import type { Lane } from "../../../wire.gen.ts";
import type { Rect } from "../../drawing/shapes.ts";
import type { Arrangement } from "../../layout/arrangement.ts";
import { bandGap, insetHeight } from "../../layout/insets.ts";
import type { Typesetter } from "../../layout/sketch.ts";
import type { View } from "../../layout/view.ts";
import { stepsUpTo } from "../../numbers.ts";
import { type Omitted, packRowHeight, planBand, sparingly } from "../listpack/band.ts";
import { gaugesHeight } from "../listpack/gauges.ts";
import { listpack } from "../listpack/index.ts";
import { arrangeTowers, flowGap, levelsIn } from "../skiplist/arrange.ts";
import { footHeight } from "../skiplist/grid.ts";
import { skiplist } from "../skiplist/index.ts";
import { leastHeight } from "../skiplist/levels.ts";
import { arrangeAboveTree, treeIn } from "./tree.ts";

function towersHeight(lanes: Lane[]): number {
  return flowGap + leastHeight(levelsIn(lanes)) + footHeight + insetHeight + bandGap;
}

function arrange(lanes: Lane[], space: Rect, type: Typesetter, omitted: Omitted): Arrangement {
  const h = space.h - towersHeight(lanes);
  // A small stage has room for the pairs only.
  const bare = omitted !== "none" || space.w < 540;
  const gauges = !bare && h >= packRowHeight(lanes) + gaugesHeight(space.w) + 40;
  const band = planBand(lanes, { ...space, h }, type, { bare, gauges, mostRows: 2 });
  const towers = arrangeTowers(lanes, space, type, {
    height: band.height,
    tight: omitted === "extras",
    draw(sketch, lane, top) {
      const origin = band.draw(sketch, lane, top);
      return origin && lane.listpack?.flow ? { id: lane.listpack.flow, origin } : undefined;
    },
  });
  return { ...towers, fit: { ...towers.fit, bytes: band.bytes } };
}

/** A listpack above the index that its pairs are becoming. */
export const conversion: View = {
  family: "encoding",
  arrange(lanes, space, type) {
    const tree = treeIn(lanes);
    return tree
      ? arrangeAboveTree(tree, lanes, space, type)
      : sparingly((omitted) => arrange(lanes, space, type, omitted));
  },
  heights(lanes, w, type) {
    const tree = treeIn(lanes);
    if (tree) return tree.heights(lanes, w, type).map((height) => height + packRowHeight(lanes) + bandGap);
    const { height } = arrange(lanes, { x: 0, y: 0, w, h: 600 }, type, "none");
    return stepsUpTo(towersHeight(lanes) + packRowHeight(lanes), height, 16);
  },
  values: (lane) => [...listpack.values(lane), ...(treeIn([lane]) ?? skiplist).values(lane)],
  isSettled: () => false,
};
