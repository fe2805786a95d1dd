import type { MapCell, MapView } from "../../../wire.gen.ts";
import type { Rect } from "../../drawing/shapes.ts";
import { looks } from "../../layout/roles.ts";
import { boldDigits, centre, digits, type Sketch, small, smallBold } from "../../layout/sketch.ts";
import { grouped } from "../../numbers.ts";

/** The height of what stands under the plot on a narrow stage. */
export const stripHeight = 58;
export const rowHeight = 20;
const titleHeight = 20;
const muted = { ...small, fill: "muted" } as const;

function rangeBox(sketch: Sketch, cell: MapCell, rect: Rect): void {
  sketch.box(`range:${cell.number}`, rect, { ...looks[cell.role].box, radius: 4 });
  sketch.explain(rect, "aboutMapRange", cell.number, cell.from, cell.to, cell.skipped);
}

/** The sorted set from its lowest score down the page, with only the cells' ranges opened. */
export function drawRangeRows(sketch: Sketch, { cells }: MapView, space: Rect): void {
  const { words, type } = sketch;
  if (cells.length === 0) return;
  const pitch = Math.min(30, (space.h - titleHeight) / cells.length);
  const top = space.y + (space.h - titleHeight - pitch * cells.length) / 2;
  const skippedWidth = 110;
  const x = space.x + skippedWidth;
  const w = space.w - skippedWidth;
  sketch.label("ranges", words("rangesInOrder"), { x, y: top + 8 }, { ...muted, anchor: "start", room: w });
  sketch.explain({ x: space.x, y: top, w: space.w, h: titleHeight + pitch * cells.length }, "aboutMapRanges");
  cells.forEach((cell, index) => {
    const key = `range:${cell.number}`;
    const rect = { x, y: top + titleHeight + index * pitch, w, h: pitch - 3 };
    const [{ y }, { text: fill }] = [centre(rect), looks[cell.role]];
    rangeBox(sketch, cell, rect);
    sketch.label(`${key}:number`, `${cell.number}`, { x: x + 12, y }, { ...smallBold, fill });
    const tally = cell.measured < 0 ? "" : cell.measured === 0 ? "0" : words("keptOf", cell.kept, cell.measured);
    const taken = sketch.label(`${key}:tally`, tally, { x: x + w - 8, y }, { ...smallBold, fill, anchor: "end" });
    const scores = type.choose([`${cell.from} – ${cell.to}`, `${cell.from} –`, ""], digits, w - 44 - taken);
    sketch.label(`${key}:scores`, scores, { x: x + 26, y }, { ...digits, anchor: "start" });
    if (!cell.skipped) return;
    const skipped = type.choose([words("passedOver", cell.skipped), grouped(cell.skipped)], small, skippedWidth - 8);
    sketch.label(`${key}:skipped`, skipped, { x: x - 6, y: rect.y - 1.5 }, { ...muted, anchor: "end" });
  });
}

/** The same from left to right, with counts and no scores. */
export function drawRangeStrip(sketch: Sketch, { cells }: MapView, space: Rect): void {
  if (cells.length === 0) return;
  const pitch = Math.min(84, space.w / cells.length);
  const left = space.x + (space.w - pitch * cells.length) / 2;
  sketch.label(
    "ranges",
    sketch.words("rangesInOrder"),
    { x: centre(space).x, y: space.y + 9 },
    { ...muted, room: space.w },
  );
  sketch.explain(space, "aboutMapRanges");
  cells.forEach((cell, index) => {
    const key = `range:${cell.number}`;
    const rect = { x: left + index * pitch + 1.5, y: space.y + titleHeight, w: pitch - 3, h: 35 };
    const [{ x, y }, { text: fill }] = [centre(rect), looks[cell.role]];
    rangeBox(sketch, cell, rect);
    sketch.label(`${key}:number`, `${cell.number}`, { x, y: y - 7.5 }, { ...smallBold, fill });
    if (cell.measured < 0) return;
    const tally = sketch.type.choose([`${cell.kept}/${cell.measured}`, `${cell.kept}`, ""], small, rect.w - 3);
    sketch.label(`${key}:tally`, tally, { x, y: y + 7.5 }, muted);
  });
}

/** A score's bits in two rows that interlock, so that they read from left to right in turn. */
export function drawBits(sketch: Sketch, { bits, score }: MapView, space: Rect): void {
  const gutter = 36;
  const pitch = Math.min(10, (space.w - gutter) / 53);
  const left = space.x + (space.w - gutter - 53 * pitch) / 2;
  const top = centre(space).y - stripHeight / 2 + 10;
  const rows = [
    ["longitudeBits", "accent"],
    ["latitudeBits", "encoding"],
  ] as const;
  rows.forEach(([name, fill], row) => {
    const y = top + row * 17;
    sketch.label(name, sketch.words(name), { x: left, y }, { ...small, fill, anchor: "start" });
    for (let bit = row; bit < 52; bit += 2) {
      const style = bits[bit]
        ? { ...boldDigits, size: pitch > 9 ? 16 : 12, fill }
        : ({ ...digits, fill: "muted" } as const);
      sketch.label(`bit:${bit}`, bits[bit] ?? "·", { x: left + gutter + (bit + 1) * pitch, y }, style);
    }
  });
  const place = { x: centre(space).x, y: top + 38 };
  if (score)
    sketch.label("score", `${sketch.words("score")} = ${score}`, place, { ...boldDigits, size: 13, fill: "added" });
  sketch.explain({ ...space, y: top - 10, h: stripHeight }, "aboutBits");
}
