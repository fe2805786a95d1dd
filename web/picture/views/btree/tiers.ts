import type { BtreeView, NodeSlot, Tier, TierNode } from "../../../wire.gen.ts";
import type { Rect } from "../../drawing/shapes.ts";
import { boldDigits, centre, digits, smallBold, type Typesetter } from "../../layout/sketch.ts";
import { clamp, grouped, most, sum } from "../../numbers.ts";

const slotHeight = 34;
const padding = 2;
export const nodeHeight = slotHeight + 2 * padding + 2;
export const atMostWidth = 11;

export interface Widths {
  slot: number;
  fold: number;
  /** Between two nodes. */
  gap: number;
}

export interface PlacedNode {
  node: TierNode;
  frame: Rect;
  slots: { slot: NodeSlot; rect: Rect }[];
}

/** What an inner node's slot says of its largest item. */
export function keyOf({ tied, member, score }: NodeSlot): string {
  return tied ? member : score;
}

export function naturalWidths(views: BtreeView[], type: Typesetter): Widths {
  const greatest = (measure: (slot: NodeSlot, leaves: boolean) => number): number =>
    most(views, ({ tiers }) =>
      most(tiers, ({ nodes, leaves }) => most(nodes, ({ slots }) => most(slots, (slot) => measure(slot, leaves)))),
    );
  const counts = type.width(`+${grouped(greatest((slot, leaves) => (leaves ? 0 : slot.count)))}`, boldDigits);
  const labels = greatest((slot, leaves) =>
    leaves
      ? Math.max(type.width(slot.member, smallBold), type.width(slot.score, digits))
      : type.width(keyOf(slot), digits) + atMostWidth,
  );
  const fold = 2 * Math.ceil(Math.max(40, counts + 12) / 2);
  return { slot: Math.ceil(clamp(labels + 10, Math.max(46, fold), 112)), fold, gap: fold / 2 - 2 * padding };
}

function slotWidth({ folded }: NodeSlot, widths: Widths): number {
  return folded ? widths.fold : widths.slot;
}

function nodeWidth({ slots }: TierNode, widths: Widths): number {
  return 2 * padding + (sum(slots.map((slot) => slotWidth(slot, widths))) || widths.fold);
}

function tierWidth({ nodes }: Tier, widths: Widths): number {
  return sum(nodes.map((node) => nodeWidth(node, widths) + widths.gap)) - widths.gap;
}

export function usedWidth(views: BtreeView[], widths: Widths): number {
  return most(views, ({ tiers }) => most(tiers, (tier) => tierWidth(tier, widths)));
}

/** Spends spare room on wider slots and gaps, up to a point. */
export function stretched(views: BtreeView[], natural: Widths, room: number): Widths {
  const by = clamp(room / usedWidth(views, natural), 1, 1.4);
  return { slot: natural.slot * by, fold: natural.fold * by, gap: natural.gap * by };
}

/** Moves nodes apart, and into the room, as little as it must. */
function spread(frames: Rect[], gap: number, left: number, right: number): void {
  let edge = left;
  for (const frame of frames) {
    frame.x = Math.max(frame.x, edge);
    edge = frame.x + frame.w + gap;
  }
  edge = Math.max(right, left + sum(frames.map(({ w }) => w + gap)) - gap);
  for (const frame of [...frames].reverse()) {
    frame.x = Math.min(frame.x, edge - frame.w);
    edge = frame.x - gap;
  }
}

/** The lowest tier is centred, and each node above stands over its children. */
export function placeTiers(view: BtreeView, widths: Widths, area: Rect, pitch: number): PlacedNode[][] {
  const middles = new Map<string, number>();
  const place = (tier: Tier, row: number): PlacedNode[] => {
    let next = centre(area).x - tierWidth(tier, widths) / 2;
    const placed = tier.nodes.map((node) => {
      const w = nodeWidth(node, widths);
      const children = node.slots.flatMap(({ id }) => middles.get(id) ?? []);
      const x = children.length ? sum(children) / children.length - w / 2 : next;
      next = x + w + widths.gap;
      return { node, frame: { x, y: area.y + row * pitch, w, h: nodeHeight } };
    });
    const frames = placed.map(({ frame }) => frame);
    spread(frames, widths.gap, area.x, area.x + area.w);
    return placed.map(({ node, frame }) => {
      middles.set(node.id, centre(frame).x);
      let x = frame.x + padding;
      const slots = node.slots.map((slot) => {
        const w = slotWidth(slot, widths);
        x += w;
        return { slot, rect: { x: x - w + 1, y: frame.y + padding + 1, w: w - 2, h: slotHeight } };
      });
      return { node, frame, slots };
    });
  };
  return [...view.tiers.entries()]
    .reverse()
    .map(([row, tier]) => place(tier, row))
    .reverse();
}
