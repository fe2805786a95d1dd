import type { Lane, Meter, Sum } from "../../wire.gen.ts";
import type { Rect } from "../drawing/shapes.ts";
import { grouped } from "../numbers.ts";
import type { Words } from "../words.ts";
import { boldDigits, type Sketch, small, smallBold } from "./sketch.ts";
import { centred } from "./table.ts";
import type { View } from "./view.ts";

const line = 15;
const panel = { w: 196, h: 6 * line, gap: 14 };
const stripHeight = 2 * line + 2;
const counters = ["visited", "comparisons", "writes", "bytes"] as const;

/** Height is what two lanes lack most, so a wide stage has its meters at the side. */
function isBeside(width: number): boolean {
  return width >= 700;
}

function titleOf({ status, btree }: Lane, words: Words): string {
  if (btree) return btree.fanout === 61 ? words("valkeyTree") : words("smallerTree", btree.fanout);
  return words(status.encoding === "rbtree" ? "redBlackTree" : "redisList");
}

/** The lane's own arithmetic as one line, from the most terms to the fewest. */
function wordings(ledger: Sum[]): string[] {
  const [row, before] = ledger.filter(({ terms }) => terms.length > 1).reverse();
  if (!row) return [];
  const goesOn = before && before.total === row.terms[0]?.value;
  const all = goesOn ? [...before.terms, ...row.terms.slice(1)] : row.terms;
  const terms = all.map(({ sign, value }) => `${sign} ${value}`.trim());
  return terms.map((_, from) => `${from ? "… " : ""}${terms.slice(from).join(" ")} = ${row.total}`);
}

function drawSum(sketch: Sketch, lane: Lane, right: number, y: number, room: number): void {
  const text = sketch.type.choose([...wordings(lane.ledger), ""], boldDigits, room);
  sketch.label("meter:sum", text, { x: right, y }, { ...boldDigits, fill: "accent", anchor: "end" });
}

function drawPanel(sketch: Sketch, lane: Lane, meter: Meter, area: Rect): void {
  const { x, w } = area;
  const top = area.y + (area.h - panel.h) / 2;
  const y = (row: number): number => top + (row + 0.5) * line;
  sketch.explain({ x, y: top, w, h: panel.h }, "aboutMeter");
  sketch.label("meter:title", titleOf(lane, sketch.words), { x, y: y(0) }, { ...smallBold, anchor: "start", room: w });
  counters.forEach((name, index) => {
    const [at, count] = [y(index + 1), meter[name]];
    sketch.explain({ x, y: at - line / 2, w, h: line }, `aboutCounter_${name}`);
    const style = { ...small, fill: "muted", anchor: "start" } as const;
    sketch.label(`meter:${name}`, sketch.words(`counter_${name}`), { x, y: at }, style);
    sketch.label(`meter:${name}:count`, grouped(count), { x: x + w, y: at }, { ...boldDigits, anchor: "end", count });
  });
  drawSum(sketch, lane, x + w, y(5), w);
}

function drawStrip(sketch: Sketch, lane: Lane, meter: Meter, { x, y, w }: Rect): void {
  const { words, type } = sketch;
  sketch.explain({ x, y, w, h: 2 * line }, "aboutMeter");
  const middle = y + line / 2;
  const style = { ...smallBold, anchor: "start", room: w } as const;
  const title = sketch.label("meter:title", titleOf(lane, words), { x, y: middle }, style);
  drawSum(sketch, lane, x + w, middle, w - title - 12);
  const work = words("work", meter.visited, meter.comparisons, meter.writes);
  const text = type.choose([`${work} · ${grouped(meter.bytes)} B`, work], small, w);
  sketch.label("meter:work", text, { x, y: middle + line }, { ...small, fill: "muted", anchor: "start", room: w });
}

/** Gives an index's picture its name and its counters, while it is being compared with another. */
export function metered(view: View): View {
  const compared = (lanes: Lane[]): boolean => lanes.some((lane) => lane.meter);
  const taken = (width: number): [w: number, h: number] =>
    isBeside(width) ? [panel.w + panel.gap, 0] : [0, stripHeight];
  return {
    ...view,
    heights(lanes, width, type) {
      if (!compared(lanes)) return view.heights(lanes, width, type);
      const [w, h] = taken(width);
      return view.heights(lanes, width - w, type).map((height) => Math.max(height + h, w && panel.h));
    },
    arrange(lanes, space, type) {
      if (!compared(lanes)) return view.arrange(lanes, space, type);
      const [w, h] = taken(space.w);
      const inner = view.arrange(lanes, { ...space, y: space.y + h, w: space.w - w, h: space.h - h }, type);
      const height = Math.max(inner.height + h, w && panel.h);
      const beside = { x: space.x + space.w - panel.w, y: space.y, w: panel.w, h: Math.max(height, space.h) };
      return {
        ...inner,
        width: inner.width + w,
        height,
        draw(sketch, lane, key) {
          inner.draw(sketch, lane, key);
          if (lane.meter && w) drawPanel(sketch, lane, lane.meter, beside);
          else if (lane.meter) drawStrip(sketch, lane, lane.meter, space);
        },
      };
    },
  };
}

function drawLine(sketch: Sketch, lane: Lane, meter: Meter, { x, y, w }: Rect): void {
  const { words, type } = sketch;
  const work = words("work", meter.visited, meter.comparisons, meter.writes);
  const [title, name] = [
    titleOf(lane, words),
    words(`index_${lane.btree ? "btree" : lane.rbtree ? "rbtree" : "skiplist"}`),
  ];
  const text = type.choose([`${title}: ${work} · ${grouped(meter.bytes)} B`, `${name}: ${work}`], small, w);
  sketch.label("meter:waiting", text, { x, y: y + line / 2 }, { ...small, fill: "muted", anchor: "start", room: w });
  sketch.explain({ x, y, w, h: line }, "aboutMeter");
}

/** An index that waits for its turn on a stage with room for only one. */
export const countersAlone: View = {
  arrange(_, space) {
    const [arrangement, area] = centred(space, line);
    return { ...arrangement, draw: (sketch, lane) => lane.meter && drawLine(sketch, lane, lane.meter, area) };
  },
  heights: () => [line],
  values: () => [],
  isSettled: () => true,
};
