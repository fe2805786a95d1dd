import { clamp, most } from "../numbers.ts";
import { type Layer, layers, type Rect, type Shape } from "./shapes.ts";

/** A shape where its move starts and where it ends. It is unseen at an end where it has no opacity. */
export type Path = [start: Shape, end: Shape];

/** Text starts to give way this far from what passes over it. */
const notice = 5;

/** The boxes of the thing that is uppermost rise over the outlines of the others. */
const above: Partial<Record<Layer, Layer>> = { box: "detail", detail: "cursor" };

function areaOf(shape: Shape): Rect {
  if (shape.kind !== "label") return shape;
  const { x, y, w, size, anchor } = shape;
  const before = { start: 0, middle: w / 2, end: w }[anchor];
  return shape.upright
    ? { x: x - size / 2, y: y - w / 2, w: size, h: w }
    : { x: x - before, y: y - size / 2, w, h: size };
}

/** Negative where they overlap. */
function gap(a: Rect, b: Rect): number {
  return Math.max(a.x - b.x - b.w, b.x - a.x - a.w, a.y - b.y - b.h, b.y - a.y - a.h);
}

function swept([a, b]: [Rect, Rect]): Rect {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return { x, y, w: Math.max(a.x + a.w, b.x + b.w) - x, h: Math.max(a.y + a.h, b.y + b.h) - y };
}

function covers(shape: Shape): boolean {
  return (
    shape.kind === "label" ||
    (shape.kind === "box" && !!shape.fill && layers.indexOf(shape.layer) >= layers.indexOf("box"))
  );
}

/** Shapes that move alike are one thing. What goes further passes above, and between equals what has the higher box. */
function heightsOf(paths: Path[]): number[] {
  const moves = paths.map(([start, end]) => [Math.round(end.x - start.x), Math.round(end.y - start.y)] as const);
  const topLayers = new Map<string, number>();
  paths.forEach(([, { kind, layer }], index) => {
    const move = String(moves[index]);
    if (kind === "box") topLayers.set(move, Math.max(topLayers.get(move) ?? 0, layers.indexOf(layer)));
  });
  return moves.map(([x, y]) => (x || y) && Math.hypot(x, y) + (topLayers.get(`${x},${y}`) ?? 0) + (x + 2 * y) / 1e5);
}

/**
 * All text is painted above all boxes, so a moving thing cannot cover the text that it passes. That text fades instead,
 * for as long as it is underneath. Gives the function that does so to the shapes of these paths at any moment.
 */
export function givingWay(paths: Path[]): (shapes: Shape[]) => Shape[] {
  const heights = heightsOf(paths);
  const things = paths.flatMap((path, index) => {
    const areas = path.map(areaOf) as [Rect, Rect];
    return covers(path[1]) ? { index, path, areas, reach: swept(areas), height: heights[index] ?? 0 } : [];
  });
  const movers = things.filter(({ height }) => height > 0);
  const meetings: { under: number; over: number; room: number }[] = [];
  for (const under of things.filter(({ path }) => path[1].kind === "label")) {
    for (const over of movers) {
      if (over.height <= under.height || gap(under.reach, over.reach) > 0) continue;
      const apart = (end: 0 | 1): number =>
        under.path[end].opacity && over.path[end].opacity ? gap(under.areas[end], over.areas[end]) : notice;
      // Text that starts or ends on a box belongs to it.
      const room = Math.min(notice, apart(0), apart(1));
      if (room > 0) meetings.push({ under: under.index, over: over.index, room });
    }
  }
  const top = most(meetings, ({ over }) => heights[over] ?? 0);
  const lifted = top > 0 ? paths.flatMap((_, index) => (heights[index] === top ? index : [])) : [];
  return (shapes) => {
    for (const index of lifted) {
      const shape = shapes[index] as Shape;
      shapes[index] = { ...shape, layer: above[shape.layer] ?? shape.layer };
    }
    for (const { under, over, room } of meetings) {
      const [text, passer] = [shapes[under] as Shape, shapes[over] as Shape];
      const covered = clamp(1 - gap(areaOf(text), areaOf(passer)) / room, 0, 1) * Math.min(1, 2 * passer.opacity);
      if (covered > 0) shapes[under] = { ...text, opacity: text.opacity * (1 - covered) };
    }
    return shapes;
  };
}
