import type { ChainView } from "../../../wire.gen.ts";
import type { Rect } from "../../drawing/shapes.ts";
import { looks } from "../../layout/roles.ts";
import { along, centre, grown, type Sketch, small, smallBold } from "../../layout/sketch.ts";
import { clamp, grouped } from "../../numbers.ts";

const nodeHeight = 38;
const linkLength = 18;
const foldWidth = 52;
export const chainHeight = nodeHeight + 16;

/** A quicklist's nodes around the one that is open, between folds for the rest. */
export function drawChain(sketch: Sketch, view: ChainView, area: Rect): void {
  const { words, type } = sketch;
  const nodeWidth = area.w < 540 ? 88 : 112;
  const [pitch, foldPitch] = [nodeWidth + linkLength, foldWidth + linkLength];
  const whole = view.nodes.length === view.length && view.length * pitch - linkLength <= area.w;
  const count = whole
    ? view.length
    : clamp(Math.floor((area.w + linkLength - 2 * foldPitch) / pitch), 1, view.nodes.length);
  const open = view.nodes.findIndex(({ index }) => index === view.open);
  const nodes = view.nodes.slice(clamp(open - Math.floor(count / 2), 0, view.nodes.length - count)).slice(0, count);
  const before = nodes[0]?.index ?? 0;
  const after = view.length - before - count;

  const width = count * pitch + (Math.sign(before) + Math.sign(after)) * foldPitch - linkLength;
  const [left, y] = [area.x + (area.w - width) / 2, area.y + 4];
  let x = left;
  /** Takes the next place in the row, and links it to the one before. */
  function place(key: string, w: number): Rect {
    if (x > left) {
      const [from, to, middle] = [x - linkLength, x, y + nodeHeight / 2];
      sketch.line(`${key}:next`, { x: from, y: middle - 6 }, { x: to, y: middle - 6 }, { tip: "arrow" });
      sketch.line(`${key}:previous`, { x: to, y: middle + 6 }, { x: from, y: middle + 6 }, { tip: "arrow" });
      sketch.explain(along({ x: from, y: middle }, { x: to, y: middle }, 12), "aboutChainLink");
    }
    const rect = { x, y, w, h: nodeHeight };
    x += w + linkLength;
    return rect;
  }
  function fold(key: string, hidden: number): void {
    if (hidden === 0) return;
    const rect = place(key, foldWidth);
    const text = type.choose([words("nodes", hidden), grouped(hidden)], small, foldWidth - 6);
    sketch.tag(key, text, rect, { ...looks.plain.box, dashed: true }, { ...small, fill: "muted", count: hidden });
    sketch.explain(rect, "aboutChainFold", hidden);
  }

  fold("nodes:before", before);
  for (const node of nodes) {
    const key = `node:${node.index}`;
    const [rect, look] = [place(key, nodeWidth), looks[node.role]];
    const middle = centre(rect);
    const room = nodeWidth - 6;
    sketch.box(key, rect, look.box);
    const elements = type.choose([words("elements", node.count), grouped(node.count)], smallBold, room);
    sketch.label(`${key}:count`, elements, { x: middle.x, y: middle.y - 8 }, { ...smallBold, fill: look.text });
    const size = type.choose([words("bytes", node.size), `${grouped(node.size)} B`], small, room);
    sketch.label(`${key}:size`, size, { x: middle.x, y: middle.y + 8 }, { ...small, fill: "muted", room });
    sketch.explain(grown(rect, 3), "aboutChainNode", node.count, node.start, node.size);
    if (node.index === view.open)
      sketch.box("node:open", grown(rect, 3), { layer: "band", stroke: "accent", weight: 1.5, radius: 8 });
    else sketch.spot(key, rect, words("moreItems", node.count), { kind: "fold", rank: node.start, count: 1 });
  }
  fold("nodes:after", after);
}
