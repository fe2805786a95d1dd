import type { Lane } from "../../../wire.gen.ts";
import type { Rect } from "../../drawing/shapes.ts";
import { type Arrangement, present } from "../../layout/arrangement.ts";
import { insetValues } from "../../layout/insets.ts";
import { captionHeight, drawUnseen, Levels } from "../../layout/levels.ts";
import type { Typesetter } from "../../layout/sketch.ts";
import { TreeFoot } from "../../layout/tree.ts";
import type { View } from "../../layout/view.ts";
import { clamp, most } from "../../numbers.ts";
import { drawNodes, type NodeSize, nodeSize, stubHeight } from "./nodes.ts";

const gap = 6;
const pageLength = 8;

function isWhole({ rbtree, status }: Lane): boolean {
  return !rbtree || rbtree.nodes.length === status.length;
}

function rowsIn(lanes: Lane[]): number {
  return most(present(lanes, "rbtree"), ({ nodes }) => most(nodes, ({ row }) => row + 1));
}

/** The levels that the tree would like: all of a small one, and enough of a large one to follow a repair. */
function rowsWanted(lanes: Lane[]): number {
  const balanced = Math.ceil(Math.log2(most(lanes, ({ status }) => status.length) + 1));
  return lanes.every(isWhole) ? rowsIn(lanes) : clamp(balanced + 2, 3, 8);
}

function levelsOf({ h }: NodeSize): Levels {
  return new Levels(h, 7, 26);
}

function arrange(lanes: Lane[], whole: Rect, type: Typesetter): Arrangement {
  const foot = new TreeFoot(lanes, whole.h);
  const space = { ...whole, h: whole.h - foot.height };
  const views = present(lanes, "rbtree");
  const size = nodeSize(views, space.w, type);
  const [levels, rows, folded] = [levelsOf(size), rowsIn(lanes), !lanes.every(isWhole)];
  const [caption, stubs] = folded ? [captionHeight, stubHeight] : [0, 0];
  const pitch = levels.pitch(rows, space.h - caption - stubs);
  const height = caption + size.h + Math.max(0, rows - 1) * pitch + stubs;
  const top = space.y + Math.max(0, space.h - height) / 2 + caption;

  // Neighbours in order are never on one level, so their columns may overlap by half.
  const steps = Math.max(1, most(views, ({ nodes }) => nodes.length) - 1);
  const leastStep = (size.w + gap) / 2;
  const step = clamp((space.w - size.w) / steps, leastStep, size.w * 0.9);
  const used = size.w + steps * step;
  const allFit = !folded && levels.count(space.h) >= rows;
  return {
    width: Math.max(space.w, used),
    height: height + foot.height,
    spills: height > space.h + 0.5,
    cramped: levels.count(space.h - caption - stubs) < Math.min(rowsWanted(lanes), 6),
    crowded: used > space.w + 0.5,
    folded,
    fit: {
      branches: Math.max(1, Math.floor((space.w - size.w) / leastStep) + 1),
      depth: Math.max(2, levels.count(allFit ? space.h : space.h - captionHeight - stubHeight)),
    },
    draw(sketch, lane) {
      const { rbtree } = lane;
      if (!rbtree) return;
      const left = space.x + Math.max(0, space.w - size.w - (rbtree.nodes.length - 1) * step) / 2;
      const rects = rbtree.nodes.map(({ row }, at) => ({ x: left + at * step, y: top + row * pitch, ...size }));
      drawNodes(sketch, rbtree, rects, size);
      const places = new Map(rbtree.nodes.map(({ rank }, at) => [rank, rects[at] as Rect]));
      foot.draw(sketch, lane, places, { ...space, y: top - caption + height });
      const root = rects[rbtree.nodes.findIndex(({ parent }) => parent < 0)];
      drawUnseen(sketch, rbtree.above, 0, { ...space, y: top - caption }, (root?.x ?? 0) + size.w / 2);
    },
  };
}

/** A red-black tree, with its members in order from left to right. */
export const rbtree: View = {
  family: "encoding",
  arrange,
  heights: (lanes, width, type) =>
    levelsOf(nodeSize(present(lanes, "rbtree"), width, type)).heights(3, rowsWanted(lanes), captionHeight + stubHeight),
  values: (lane) => [
    ...(lane.rbtree?.nodes ?? []).flatMap(({ member, score }) => [member, score]),
    ...insetValues(lane),
  ],
  isSettled: (lane, wanted) => isWhole(lane) && rowsIn([lane]) <= wanted.depth,
  page(lane) {
    const { length } = lane.status;
    return isWhole(lane)
      ? { first: 0, count: length, length }
      : { first: lane.rbtree?.centre ?? 0, count: Math.min(pageLength, length - 1), length };
  },
};
