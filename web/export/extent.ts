import type { Ruler } from "../picture/drawing/ruler.ts";
import type { Rect, Shape } from "../picture/drawing/shapes.ts";
import { around } from "../picture/layout/sketch.ts";

const margin = 10;

function placeOf(shape: Shape, ruler: Ruler): Rect {
  if (shape.kind === "line") return shape;
  if (shape.kind === "box") {
    const [left, right] = [Math.max(0, shape.flareLeft ?? 0), Math.max(0, shape.flareRight ?? 0)];
    return { ...shape, x: shape.x - left, w: shape.w + left + right };
  }
  const w = ruler.width(shape.text, shape);
  const shift = { start: w / 2, middle: 0, end: -w / 2 }[shape.anchor];
  return shape.upright
    ? around({ x: shape.x, y: shape.y - shift }, shape.size, w)
    : around({ x: shape.x + shift, y: shape.y }, w, shape.size);
}

/** The whole pixels that some shapes cover, with a margin. */
export function extentOf(shapes: Shape[], ruler: Ruler): Rect {
  const places = shapes.filter(({ opacity }) => opacity > 0).map((shape) => placeOf(shape, ruler));
  const reach = (ends: number[]): [number, number] => {
    ends.sort((a, b) => a - b);
    const start = Math.floor(ends[0] ?? 0) - margin;
    return [start, Math.ceil(ends.at(-1) ?? 0) + margin - start];
  };
  const [x, w] = reach(places.flatMap(({ x, w }) => [x, x + w]));
  const [y, h] = reach(places.flatMap(({ y, h }) => [y, y + h]));
  return { x, y, w, h };
}
