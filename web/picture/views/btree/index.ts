import type { Lane, NodeSlot } from "../../../wire.gen.ts";
import type { Rect } from "../../drawing/shapes.ts";
import { type Arrangement, measuredOnce, present } from "../../layout/arrangement.ts";
import { insetValues } from "../../layout/insets.ts";
import { captionHeight, drawUnseen, Levels } from "../../layout/levels.ts";
import type { Typesetter } from "../../layout/sketch.ts";
import { TreeFoot } from "../../layout/tree.ts";
import type { View } from "../../layout/view.ts";
import { most } from "../../numbers.ts";
import { drawTiers } from "./nodes.ts";
import { naturalWidths, nodeHeight, placeTiers, stretched, usedWidth } from "./tiers.ts";

const levels = new Levels(nodeHeight, 14, 44);
const naturalWidthsOf = measuredOnce(naturalWidths);

function tallest(lanes: Lane[]): number {
  return most(present(lanes, "btree"), ({ above, tiers, below }) => above + tiers.length + below);
}

function drawnMembers({ btree }: Lane): NodeSlot[] {
  const leaves = btree?.tiers.find((tier) => tier.leaves)?.nodes ?? [];
  return leaves.flatMap(({ slots }) => slots.filter(({ folded }) => !folded));
}

function isWhole(lane: Lane): boolean {
  return !lane.btree || (drawnMembers(lane).length === lane.status.length && lane.btree.above === 0);
}

function arrange(lanes: Lane[], whole: Rect, type: Typesetter): Arrangement {
  const foot = new TreeFoot(lanes, whole.h);
  const space = { ...whole, h: whole.h - foot.height };
  const views = present(lanes, "btree");
  const natural = naturalWidthsOf(views, type);
  const used = usedWidth(views, natural);
  const widths = stretched(views, natural, space.w);
  const rows = most(views, (view) => view.tiers.length);
  const caption = rows < tallest(lanes) ? captionHeight : 0;
  const pitch = levels.pitch(rows, space.h - caption);
  const height = caption + nodeHeight + Math.max(0, rows - 1) * pitch;
  const top = space.y + Math.max(0, space.h - height) / 2;
  const allFit = levels.count(space.h) >= tallest(lanes);
  return {
    width: Math.max(space.w, used),
    height: height + foot.height,
    spills: height > space.h + 0.5,
    cramped: levels.count(space.h) < Math.min(tallest(lanes), 4),
    crowded: used > space.w,
    folded: !lanes.every(isWhole),
    fit: {
      width: Math.floor(space.w),
      node: natural.slot,
      fold: natural.fold,
      tiers: Math.max(2, levels.count(allFit ? space.h : space.h - captionHeight)),
    },
    draw(sketch, lane) {
      const { btree } = lane;
      if (!btree) return;
      // The leaves stay where they are while the tree grows or loses a root.
      const y = top + caption + (rows - btree.tiers.length) * pitch;
      const tiers = placeTiers(btree, widths, { ...space, y }, pitch);
      drawTiers(sketch, btree, tiers);
      const items = btree.below ? [] : (tiers.at(-1)?.flatMap(({ slots }) => slots) ?? []);
      const places = new Map(items.flatMap(({ slot, rect }) => (slot.folded ? [] : [[slot.rank, rect] as const])));
      foot.draw(sketch, lane, places, { ...space, y: top + height });
      drawUnseen(sketch, btree.above, btree.below, { ...space, y: y - captionHeight }, space.x + space.w / 2);
    },
  };
}

/** A B+ tree, level by level. */
export const btree: View = {
  family: "encoding",
  arrange,
  heights: (lanes) => levels.heights(2, tallest(lanes), tallest(lanes) > 2 ? captionHeight : 0),
  values: (lane) => [
    ...(lane.btree?.tiers ?? []).flatMap(({ nodes }) =>
      nodes.flatMap(({ slots }) => slots.flatMap((s) => [s.member, s.score])),
    ),
    ...insetValues(lane),
  ],
  isSettled: (lane, wanted) => isWhole(lane) && (lane.btree?.tiers.length ?? 0) <= wanted.tiers,
  page(lane) {
    const members = drawnMembers(lane);
    return { first: members[0]?.rank ?? 0, count: members.length, length: lane.status.length };
  },
};
