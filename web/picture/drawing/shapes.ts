/** The theme's colours that the picture uses. Each is the variable `--zset-NAME`. */
export const inks = [
  "surface",
  "surface-soft",
  "fill",
  "border",
  "line",
  "text",
  "muted",
  "on-strong",
  "accent",
  "accent-soft",
  "cursor",
  "cursor-soft",
  "refused",
  "refused-soft",
  "added",
  "added-soft",
  "encoding",
  "encoding-soft",
  "console",
  "console-text",
] as const;

export type Ink = (typeof inks)[number];

/** From back to front. Shapes within one layer may be painted in any order. */
export const layers = ["backdrop", "band", "link", "lit", "box", "detail", "cursor", "tag", "text"] as const;

export type Layer = (typeof layers)[number];

export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  w: number;
  h: number;
}

export interface Font {
  size: number;
  bold?: boolean;
  mono?: boolean;
}

interface Common extends Point {
  /** Shapes with the same key in two frames are one thing that moves. */
  key: string;
  layer: Layer;
  opacity: number;
  /** Where the shape comes from when it first appears. Without this it fades in. */
  from?: Partial<Rect>;
}

export interface Stroked {
  stroke?: Ink;
  weight: number;
  dashed?: boolean;
}

export interface Box extends Common, Rect, Stroked {
  kind: "box";
  radius: number;
  fill?: Ink;
  /** How far the bottom edge reaches past the top one, in a box with square corners. */
  flareLeft?: number;
  flareRight?: number;
}

/** Runs from (x, y) to (x + w, y + h). */
export interface Line extends Common, Rect, Stroked {
  kind: "line";
  stroke: Ink;
  tip?: "arrow" | "bar";
  /** Leaves and arrives vertically. */
  curved?: boolean;
  /** A break for a label: its width, and its centre's distance from the start. */
  gap: number;
  gapAt: number;
}

/** One line of text, with y at its middle. */
export interface Label extends Common, Font {
  kind: "label";
  text: string;
  /** As measured. */
  w: number;
  fill: Ink;
  anchor: "start" | "middle" | "end";
  /** Reads from bottom to top. */
  upright?: boolean;
  /** The number in the text, which counts up or down when it changes. */
  count?: number;
  /** The whole value, when the text is shortened. */
  full?: string;
}

export type Shape = Box | Line | Label;

/** The fields of a shape that are lengths. */
export const lengths = [
  "x",
  "y",
  "w",
  "h",
  "radius",
  "weight",
  "size",
  "gap",
  "gapAt",
  "flareLeft",
  "flareRight",
] as const;

export type Lengths = Partial<Record<(typeof lengths)[number], number>>;

export function scaled<T extends Lengths & { from?: Partial<Rect> }>(shape: T, scale: number): T {
  const copy: T = { ...shape, from: shape.from && scaled(shape.from, scale) };
  const fields: Lengths = copy;
  for (const name of lengths) {
    const value = fields[name];
    if (value !== undefined) fields[name] = value * scale;
  }
  return copy;
}

export function backToFront(shapes: Shape[]): Shape[] {
  return shapes.filter((shape) => shape.opacity > 0).sort((a, b) => layers.indexOf(a.layer) - layers.indexOf(b.layer));
}
