import type { Axis, Mark } from "../../../wire.gen.ts";
import { along, around, digits, type Sketch, smallBold } from "../../layout/sketch.ts";
import { clamp } from "../../numbers.ts";
import { duration, type Words } from "../../words.ts";
import { footHeight, type Slot, type Table } from "./table.ts";

const axisEnd = 1000;

/** The part of the plot that the axis spans. It leaves room for a dot at either end. */
function axisSlot({ plot }: Table): Slot {
  const [before, after] = plot.w < 260 ? [16, 9] : [30, 24];
  return { x: plot.x + before, w: plot.w - before - after };
}

export function xOf(table: Table, at: number): number {
  const { x, w } = axisSlot(table);
  return x + (w * at) / axisEnd;
}

/** Windows and delays of a minute or two are usually given in seconds. */
export function timeSpan(milliseconds: number, words: Words): string {
  const size = Math.abs(milliseconds);
  return size < 180_000 ? words("seconds", size / 1000) : duration(size, words);
}

export function signedTime({ later }: Mark, words: Words): string {
  return `${later < 0 ? "−" : "+"}${timeSpan(later, words)}`;
}

/** Labels keep their order of importance: a later one that would touch an earlier one is left out. */
function labelPlacer({ plot }: Table): (x: number, w: number) => number | undefined {
  const taken: Slot[] = [];
  return (wanted, w) => {
    const x = clamp(wanted - w / 2, plot.x - 14, plot.x + plot.w - w);
    if (w > plot.w || taken.some((other) => x < other.x + other.w + 9 && other.x < x + w + 9)) return undefined;
    taken.push({ x, w });
    return x + w / 2;
  };
}

/** The ends first, and then the ticks that halve what is left, so that those that are kept are evenly spread. */
function byImportance(ticks: Mark[]): Mark[] {
  const weight = (index: number): number => (index === 0 || index === ticks.length - 1 ? Infinity : index & -index);
  return ticks
    .map((tick, index) => ({ tick, weight: weight(index) }))
    .sort((a, b) => Number(b.weight > a.weight) - Number(b.weight < a.weight))
    .map(({ tick }) => tick);
}

export function drawAxis(sketch: Sketch, axis: Axis, table: Table): void {
  const { plot, top } = table;
  const { words, type } = sketch;
  const y = table.bottom + 3;
  const labelY = y + 13;
  const place = labelPlacer(table);
  const about = axis.now ? "aboutTimeAxis" : "aboutAxis";
  sketch.line("axis", { x: plot.x + 6, y }, { x: plot.x + plot.w, y }, { weight: 1 });
  sketch.explain({ x: plot.x - 14, w: plot.w + 14, y: y - 4, h: footHeight + 1 }, about);

  if (axis.now) {
    const x = xOf(table, axis.now.at);
    const w = type.width(words("now"), smallBold) + 14;
    const flag = around({ x: place(x, w) ?? x, y: labelY }, w, 18);
    sketch.line("now:post", { x, y: top }, { x, y: flag.y }, { layer: "lit", stroke: "text", weight: 1.4 });
    sketch.tag("now", words("now"), flag, { fill: "text", radius: 9 }, { ...smallBold, fill: "surface" });
    for (const part of [flag, along({ x, y: top }, { x, y }, 4)]) sketch.explain(part, "aboutNow", axis.now.text);
  }

  for (const tick of byImportance(axis.ticks)) {
    const x = xOf(table, tick.at);
    const text = tick.timed ? signedTime(tick, words) : tick.text;
    const key = `tick:${tick.text}`;
    if (tick.timed && tick.later === 0) continue;
    sketch.line(key, { x, y: top }, { x, y: y + 4 }, { layer: "backdrop", stroke: "border", weight: 0.8 });
    sketch.explain(along({ x, y: top }, { x, y }, 2), about);
    const middle = place(x, type.width(text, digits));
    if (middle !== undefined) sketch.label(`${key}:text`, text, { x: middle, y: labelY }, { ...digits, fill: "muted" });
  }

  axis.breaks.forEach((at, index) => {
    const x = xOf(table, at);
    const key = `break:${index}`;
    sketch.box(key, around({ x, y }, 5, 4), { fill: "surface", radius: 0 });
    for (const side of [-2.5, 2.5]) {
      const slash = { layer: "detail", stroke: "muted", weight: 1.4 } as const;
      sketch.line(`${key}:${side}`, { x: x + side - 2.5, y: y + 5 }, { x: x + side + 2.5, y: y - 6 }, slash);
    }
    sketch.line(`${key}:seam`, { x, y: top }, { x, y: y - 8 }, { layer: "backdrop", weight: 0.8, dashed: true });
    sketch.explain(along({ x, y: top }, { x, y: y + 5 }, 6), "aboutBreak");
  });
}
