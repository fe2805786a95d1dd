import type { BtreeView, NodeSlot } from "../../../wire.gen.ts";
import type { Rect } from "../../drawing/shapes.ts";
import { looks } from "../../layout/roles.ts";
import { along, around, boldDigits, centre, digits, type Sketch, smallBold } from "../../layout/sketch.ts";
import { drawBranch, offerMember } from "../../layout/tree.ts";
import { grouped } from "../../numbers.ts";
import { atMostWidth, keyOf, type PlacedNode } from "./tiers.ts";

/** From a slot's middle to that of each of its two lines. */
const lineOffset = 8;

function drawItem(sketch: Sketch, slot: NodeSlot, rect: Rect): void {
  const { id, member, score, role } = slot;
  const [{ x, y }, look, room] = [centre(rect), looks[role], rect.w - 6];
  sketch.box(id, rect, { ...look.box, layer: "detail", radius: 4 });
  sketch.label(`${id}:member`, member, { x, y: y - lineOffset + 1 }, { ...smallBold, fill: look.text, room });
  sketch.label(`${id}:score`, score, { x, y: y + lineOffset }, { ...digits, fill: "muted", room });
  sketch.explain(rect, "aboutLeafSlot");
  offerMember(sketch, slot, rect);
}

/** A count that the search has added is drawn like a span that was followed. */
function drawCount(sketch: Sketch, key: string, { count, passed, role }: NodeSlot, rect: Rect): void {
  const at = { x: centre(rect).x, y: centre(rect).y + lineOffset - 1 };
  const text = `${passed ? "+" : ""}${grouped(count)}`;
  const fill = passed ? "on-strong" : role === "plain" ? "muted" : looks[role].text;
  const w = sketch.label(`${key}:count`, text, at, { ...boldDigits, fill, count });
  if (passed) sketch.box(`${key}:added`, around(at, w + 8, 15), { layer: "tag", fill: "accent", radius: 7.5 });
}

function drawChild(sketch: Sketch, slot: NodeSlot, rect: Rect): void {
  const [key, look, { x, y }] = [`slot:${slot.id}`, looks[slot.role], centre(rect)];
  const box = slot.role === "plain" ? ({ fill: "fill", stroke: "line" } as const) : look.box;
  sketch.box(key, rect, { ...box, layer: "detail", radius: 4 });
  const style = { ...digits, fill: look.text, room: rect.w - 6 - atMostWidth };
  const line = y - lineOffset;
  const w = sketch.label(`${key}:key`, keyOf(slot), { x: x + atMostWidth / 2, y: line }, style);
  sketch.label(`${key}:atMost`, "≤", { x: x - w / 2 - 1, y: line }, { ...digits, fill: "muted" });
  drawCount(sketch, key, slot, rect);
  sketch.marks.set(slot.id, [rect]);
  sketch.explain(rect, "aboutChildSlot", slot.count, slot.member, slot.score);
  sketch.spot(key, rect, sketch.words("members", slot.count), { kind: "fold", rank: slot.rank, count: slot.count });
}

function drawFold(sketch: Sketch, slot: NodeSlot, rect: Rect, inLeaf: boolean): void {
  const { id, folded, count, rank, role } = slot;
  const { x, y } = centre(rect);
  sketch.box(id, rect, { ...looks[role].box, weight: 1, dashed: true, layer: "detail", radius: 4 });
  const text = sketch.type.choose([`⋯${folded}`, "⋯"], digits, inLeaf ? 0 : rect.w - 4);
  sketch.label(`${id}:slots`, text, { x, y: y - lineOffset }, { ...digits, fill: "muted" });
  drawCount(sketch, id, slot, rect);
  sketch.explain(rect, "aboutFoldedSlots", folded, count);
  sketch.spot(id, rect, sketch.words("members", count), { kind: "fold", rank, count });
}

/** A child that is not drawn is a short dashed link. */
function drawStub(sketch: Sketch, { id, count }: NodeSlot, rect: Rect): void {
  const start = { x: centre(rect).x, y: rect.y + rect.h + 3 };
  const end = { x: start.x, y: start.y + 10 };
  sketch.line(`stub:${id}`, start, end, { stroke: "muted", dashed: true });
  sketch.explain(along(start, end, 4), "aboutHiddenSubtree", count);
}

function drawChain(sketch: Sketch, { node, frame }: PlacedNode, next: Rect): void {
  const [left, right, { y }] = [frame.x + frame.w + 1, next.x - 1, centre(frame)];
  sketch.line(`next:${node.id}`, { x: left, y: y - 4 }, { x: right, y: y - 4 }, { tip: "arrow" });
  sketch.line(`previous:${node.id}`, { x: right, y: y + 4 }, { x: left, y: y + 4 }, { tip: "arrow" });
  sketch.explain(along({ x: left, y }, { x: right, y }, 9), "aboutLeafChain");
}

export function drawTiers(sketch: Sketch, view: BtreeView, tiers: PlacedNode[][]): void {
  const parents = new Map(tiers.flat().flatMap(({ slots }) => slots.map(({ slot, rect }) => [slot.id, rect] as const)));
  const drawn = new Set(tiers.flat().map(({ node }) => node.id));
  tiers.forEach((tier, row) => {
    const leaves = view.tiers[row]?.leaves ?? false;
    tier.forEach((placed, index) => {
      const { node, frame, slots } = placed;
      const { stroke, weight } = looks[node.role].box;
      sketch.box(node.id, frame, { fill: "surface", stroke, weight, radius: 7, dashed: node.role === "current" });
      sketch.explain(frame, leaves ? "aboutLeaf" : "aboutInnerNode", view.fanout);
      for (const { slot, rect } of slots) {
        if (slot.folded) drawFold(sketch, slot, rect, leaves);
        else if (leaves) drawItem(sketch, slot, rect);
        else drawChild(sketch, slot, rect);
        if (row + 1 < tiers.length && !slot.folded && !drawn.has(slot.id)) drawStub(sketch, slot, rect);
        if (looks[slot.role].strong) sketch.focus = centre(rect);
      }
      const [next, parent] = [tier[index + 1], parents.get(node.id)];
      if (node.chained && next) drawChain(sketch, placed, next.frame);
      if (!parent) return;
      const start = { x: centre(parent).x, y: parent.y + parent.h + 3 };
      const end = { x: centre(frame).x, y: frame.y };
      drawBranch(sketch, `down:${node.id}`, start, end, node.taken, "aboutChildLink");
    });
  });
}
