import { clamp } from "../numbers.ts";
import type { Box, Ink, Label, Line, Point } from "./shapes.ts";

/** Path data with its paint. The page, SVG files and bitmaps all draw these. */
export interface Outline {
  path: string;
  fill?: Ink;
  stroke?: Ink;
  weight: number;
  dashes: number[];
}

export function round(value: number): number {
  return Math.round(value * 100) / 100;
}

export function baseline(label: Label): number {
  return label.y + label.size * 0.35;
}

function at({ x, y }: Point): string {
  return `${round(x)} ${round(y)}`;
}

function dashesOf({ dashed, weight }: Box | Line): number[] {
  return dashed ? [round(2.5 + weight * 1.5), round(2 + weight)] : [];
}

function flaredPath({ x, y, w, h, flareLeft = 0, flareRight = 0 }: Box): string {
  return `M${at({ x, y })}h${round(w)}l${at({ x: flareRight, y: h })}H${round(x - flareLeft)}z`;
}

function boxOutline(box: Box): Outline {
  const r = round(clamp(box.radius, 0, Math.min(box.w, box.h) / 2));
  const [w, h] = [round(box.w - 2 * r), round(box.h - 2 * r)];
  const corner = (dx: number, dy: number): string => (r ? `a${r} ${r} 0 0 1 ${dx * r} ${dy * r}` : "");
  const sides = `h${w}${corner(1, 1)}v${h}${corner(-1, 1)}h${-w}${corner(-1, -1)}v${-h}${corner(1, -1)}`;
  const path = box.flareLeft !== undefined ? flaredPath(box) : `M${at({ x: box.x + r, y: box.y })}${sides}z`;
  return { path, fill: box.fill, stroke: box.stroke, weight: box.weight, dashes: dashesOf(box) };
}

function lineOutlines(line: Line): Outline[] {
  const length = Math.hypot(line.w, line.h) || 1;
  const [dx, dy] = line.curved ? [0, Math.sign(line.h)] : [line.w / length, line.h / length];
  const beforeEnd = (back: number, side = 0): string =>
    at({ x: line.x + line.w - dx * back - dy * side, y: line.y + line.h - dy * back + dx * side });

  const head = Math.min(length, 4 + line.weight * 1.9);
  const stop = line.tip === "arrow" ? head - 0.5 : 0;
  let shaft = `M${at(line)}L${beforeEnd(stop)}`;
  if (line.curved) {
    const bend = line.h * 0.7;
    shaft = `M${at(line)}C${at({ x: line.x, y: line.y + bend })} ${beforeEnd(Math.abs(bend) + stop)} ${beforeEnd(stop)}`;
  } else if (line.gap > 0) {
    const edge = (side: number): string => beforeEnd(clamp(length - line.gapAt - (side * line.gap) / 2, stop, length));
    shaft = `M${at(line)}L${edge(-1)}M${edge(1)}L${beforeEnd(stop)}`;
  }

  const [depth, half] = [line.weight * 1.3, head * (line.tip === "bar" ? 0.85 : 0.5)];
  const tips = {
    arrow: `M${beforeEnd(0)}L${beforeEnd(head, half)}L${beforeEnd(head, -half)}z`,
    bar: `M${beforeEnd(0, half)}L${beforeEnd(depth, half)}L${beforeEnd(depth, -half)}L${beforeEnd(0, -half)}z`,
  };
  return [
    { path: shaft, stroke: line.stroke, weight: line.weight, dashes: dashesOf(line) },
    { path: line.tip ? tips[line.tip] : "", fill: line.stroke, weight: 0, dashes: [] },
  ];
}

export function outlines(shape: Box | Line): Outline[] {
  return shape.kind === "box" ? [boxOutline(shape)] : lineOutlines(shape);
}
