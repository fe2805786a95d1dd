import type { ValueItem } from "../../../wire.gen.ts";
import type { Rect } from "../../drawing/shapes.ts";
import { looks } from "../../layout/roles.ts";
import { centre, digits, type Sketch } from "../../layout/sketch.ts";

/** As RowBits in zset/trace. */
const rowBits = 16;
const byteGap = 6;

function cellOf(row: Rect, index: number): Rect {
  const step = (row.w - byteGap) / rowBits;
  return { ...row, x: row.x + index * step + (index < 8 ? 0 : byteGap), w: step - 2 };
}

/** What to add to a row's offset. Every other number is left out where they would touch. */
export function drawBitRuler(sketch: Sketch, row: Rect): void {
  const stride = sketch.type.width("+15", digits) + 4 <= cellOf(row, 0).w ? 1 : 4;
  for (let index = 0; index < rowBits; index += stride)
    sketch.label(`bit:ruler:${index}`, `+${index}`, centre(cellOf(row, index)), { ...digits, fill: "muted" });
}

export function drawBitRow(sketch: Sketch, item: ValueItem, row: Rect): void {
  const first = Number(item.label.replaceAll(",", ""));
  [...item.text].forEach((bit, index) => {
    const cell = cellOf(row, index);
    const look = { "*": looks.changed, "?": looks.target }[item.marks.charAt(index)];
    const resting = bit === "1" ? looks.visited : looks.faded;
    const box = look?.box ?? { ...resting.box, ...(bit === "1" && { fill: "accent-soft" as const }) };
    const style = { ...digits, size: 13, bold: bit === "1", fill: (look ?? resting).text };
    if (look) sketch.focus ??= centre(cell);
    sketch.explain(cell, "aboutBit", first + index, bit);
    sketch.box(`bit:${first + index}`, cell, { ...box, radius: 3 });
    sketch.label(`bit:${first + index}:text`, bit, centre(cell), style);
  });
}
