import type { Lane } from "../../../wire.gen.ts";
import type { Rect } from "../../drawing/shapes.ts";
import type { Arrangement } from "../../layout/arrangement.ts";
import { bandGap } from "../../layout/insets.ts";
import type { Typesetter } from "../../layout/sketch.ts";
import type { View } from "../../layout/view.ts";
import { btree } from "../btree/index.ts";
import { packRowHeight, planBand } from "../listpack/band.ts";
import { rbtree } from "../rbtree/index.ts";

/** The tree that a listpack is becoming, if it is one. */
export function treeIn([lane]: Lane[]): View | undefined {
  return lane?.btree ? btree : lane?.rbtree ? rbtree : undefined;
}

/** One row of pairs above the tree. */
export function arrangeAboveTree(tree: View, lanes: Lane[], space: Rect, type: Typesetter): Arrangement {
  const band = planBand(lanes, { ...space, h: packRowHeight(lanes) }, type, { bare: true, gauges: false, mostRows: 1 });
  const above = band.height + bandGap;
  const below = tree.arrange(lanes, { ...space, y: space.y + above, h: space.h - above }, type);
  return {
    ...below,
    height: above + below.height,
    fit: { ...below.fit, bytes: band.bytes },
    draw(sketch, lane, key) {
      band.draw(sketch, lane, space.y);
      below.draw(sketch, lane, key);
    },
  };
}
