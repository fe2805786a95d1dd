import type { Bar, HistogramView } from "../../../wire.gen.ts";
import type { Rect } from "../../drawing/shapes.ts";
import { boldDigits, digits, type Sketch, smallBold } from "../../layout/sketch.ts";
import { clamp, grouped, most } from "../../numbers.ts";

const headHeight = 24;
const leastRow = 16;

/** A run of heights that no tower has is left out. */
function shownBars(view: HistogramView): Bar[] {
  return view.bars.filter((bar) => bar.count > 0 || bar.expected >= 100);
}

export function histogramHeight(view: HistogramView, room: number): number {
  const rows = shownBars(view).length;
  return clamp(room, headHeight + rows * leastRow, headHeight + rows * 36);
}

function percent(hundredths: number, some: boolean): string {
  return hundredths === 0 && some ? "<0.01%" : `${(hundredths / 100).toFixed(2)}%`;
}

/** One row to a height, tallest on top as in the skiplist, with the expected share as a thin bar under it. */
export function drawHistogram(sketch: Sketch, view: HistogramView, space: Rect): void {
  const { words, type } = sketch;
  const bars = shownBars(view).reverse();
  const w = Math.min(space.w, 860);
  const area = { ...space, x: space.x + (space.w - w) / 2, w };
  const pitch = (area.h - headHeight) / Math.max(1, bars.length);
  const heading = most([words("share"), words("expected")], (text) => type.width(text, smallBold));
  const column = Math.max(clamp(w / 9, 60, 84), heading + 8);
  const counts = Math.max(column, most(bars, (bar) => type.width(grouped(bar.count), digits)) + 8);
  const right = area.x + w;
  const [shareX, countX] = [right - column, right - 2 * column];
  const left = area.x + 46;
  const scale =
    (countX - counts - left) /
    Math.max(
      1,
      most(bars, (bar) => Math.max(bar.share, bar.expected)),
    );

  sketch.explain({ ...area, h: headHeight }, "aboutBars", view.chance);
  const head = { ...smallBold, fill: "muted", anchor: "end" } as const;
  const y = area.y + 9;
  sketch.label("bars:height", words("height"), { x: area.x, y }, { ...head, anchor: "start" });
  sketch.label("bars:count", words("towers"), { x: countX, y }, head);
  sketch.label("bars:share", words("share"), { x: shareX, y }, { ...head, fill: "accent" });
  sketch.label("bars:expected", words("expected"), { x: right, y }, { ...head, fill: "cursor" });

  bars.forEach((bar, index) => {
    const key = `bar:${bar.height}`;
    const middle = area.y + headHeight + (index + 0.5) * pitch;
    sketch.explain({ ...area, y: middle - pitch / 2, h: pitch }, "aboutBar", bar.height, bar.count);
    const h = pitch * 0.5;
    const rect = { x: left, y: middle - pitch * 0.38, w: bar.count && Math.max(2, bar.share * scale), h };
    sketch.box(key, rect, { fill: "accent", radius: 3, from: { w: 0 } });
    const expected = { x: left, y: rect.y + h + 1, w: Math.max(2, bar.expected * scale), h: pitch * 0.2 };
    sketch.box(`${key}:expected`, expected, { fill: "cursor", radius: 2, from: { w: 0 } });
    const cell = { ...digits, anchor: "end" } as const;
    sketch.label(`${key}:height`, `${bar.height}`, { x: left - 14, y: middle }, { ...boldDigits, anchor: "end" });
    sketch.label(`${key}:count`, grouped(bar.count), { x: countX, y: middle }, { ...cell, count: bar.count });
    sketch.label(
      `${key}:share`,
      percent(bar.share, bar.count > 0),
      { x: shareX, y: middle },
      { ...cell, fill: "accent" },
    );
    sketch.label(`${key}:theory`, percent(bar.expected, true), { x: right, y: middle }, { ...cell, fill: "cursor" });
  });
}
