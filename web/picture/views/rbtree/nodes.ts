import type { ColouredNode, RbtreeView } from "../../../wire.gen.ts";
import type { Rect } from "../../drawing/shapes.ts";
import { looks } from "../../layout/roles.ts";
import type { Typesetter } from "../../layout/sketch.ts";
import { along, boldDigits, centre, digits, grown, type Sketch, smallBold } from "../../layout/sketch.ts";
import { drawBranch, offerMember } from "../../layout/tree.ts";
import { clamp, grouped, most } from "../../numbers.ts";

export const stubHeight = 7;
const padding = 6;

/** A node's box, with the widths of its three labels. On two lines, the member stands above its score. */
export interface NodeSize {
  w: number;
  h: number;
  member: number;
  score: number;
  badge: number;
  twoLines: boolean;
}

export function nodeSize(views: RbtreeView[], room: number, type: Typesetter): NodeSize {
  const nodes = views.flatMap((view) => view.nodes);
  const widest = (text: (node: ColouredNode) => string, font = digits): number =>
    Math.ceil(most(nodes, (node) => type.width(text(node), font)));
  const badge = Math.max(18, widest(({ size }) => grouped(size), boldDigits) + 8);
  const longest = clamp(room / 2.6 - badge - 20, 44, 100);
  const member = clamp(
    widest((node) => node.member, smallBold),
    12,
    longest,
  );
  const score = clamp(
    widest((node) => node.score),
    8,
    longest,
  );
  const oneLine = member + score + badge + 3 * padding;
  const twoLines = oneLine > room / 4.2;
  const w = Math.ceil(twoLines ? Math.max(member, score) + badge + 2 * padding : oneLine);
  return { w, h: twoLines ? 32 : 22, member, score, badge, twoLines };
}

function drawNode(sketch: Sketch, node: ColouredNode, rect: Rect, size: NodeSize): void {
  const { id, member, score, red, role } = node;
  // Red must mean only the node's colour here.
  const look = looks[role === "target" || role === "leaving" ? "changed" : role];
  const { y } = centre(rect);
  sketch.box(id, rect, { ...look.box, dashed: role === "leaving", radius: red ? 11 : 3 });
  if (look.strong) sketch.focus = centre(rect);

  const x = rect.x + padding;
  const memberAt = { x, y: size.twoLines ? y - 7 : y };
  const scoreAt = size.twoLines ? { x, y: y + 7 } : { x: x + size.member + padding - 1, y };
  sketch.label(`${id}:member`, member, memberAt, { ...smallBold, fill: look.text, anchor: "start", room: size.member });
  sketch.label(`${id}:score`, score, scoreAt, { ...digits, fill: "muted", anchor: "start", room: size.score });

  const badge = { x: rect.x + rect.w - size.badge - 2, y: rect.y + 2, w: size.badge, h: rect.h - 4 };
  const colour = red
    ? ({ fill: "cursor", radius: 9 } as const)
    : ({ fill: "console", stroke: "muted", radius: 2 } as const);
  sketch.box(`${id}:colour`, badge, { ...colour, layer: "detail" });
  const ink = red ? "on-strong" : "console-text";
  sketch.label(`${id}:size`, grouped(node.size), centre(badge), { ...boldDigits, fill: ink, count: node.size });
  if (node.counted) {
    sketch.box(`${id}:counted`, grown(badge, 3), {
      layer: "cursor",
      stroke: "accent",
      weight: 2.2,
      radius: red ? 12 : 4,
    });
  }

  sketch.explain(rect, red ? "aboutRedNode" : "aboutBlackNode");
  sketch.explain(badge, "aboutSubtreeSize", node.size);
  const { words } = sketch;
  offerMember(sketch, node, rect, [
    [words("colour"), words(red ? "red" : "black")],
    [words("subtree"), grouped(node.size)],
  ]);
}

/** A subtree that is not drawn is a short dashed link. */
function drawStub(sketch: Sketch, id: string, rect: Rect, side: number, hidden: number): void {
  if (!hidden) return;
  const start = { x: centre(rect).x + side * 8, y: rect.y + rect.h };
  const end = { x: start.x + side * 14, y: start.y + stubHeight - 1 };
  sketch.line(`${id}:stub:${side}`, start, end, { stroke: "muted", dashed: true });
  sketch.explain(along(start, end, 4), "aboutHiddenSubtree", hidden);
}

export function drawNodes(sketch: Sketch, view: RbtreeView, rects: Rect[], size: NodeSize): void {
  view.nodes.forEach((node, index) => {
    const [rect, parent] = [rects[index] as Rect, rects[node.parent]];
    drawNode(sketch, node, rect, size);
    drawStub(sketch, node.id, rect, -1, node.hiddenLeft);
    drawStub(sketch, node.id, rect, 1, node.hiddenRight);
    if (!parent) return;
    const start = { x: centre(parent).x + Math.sign(index - node.parent) * 8, y: parent.y + parent.h };
    const end = { x: centre(rect).x, y: rect.y };
    drawBranch(sketch, `up:${node.id}`, start, end, node.taken, "aboutBranch");
  });
}
