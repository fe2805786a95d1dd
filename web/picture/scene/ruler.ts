import type { Font } from "./shapes.ts";

export interface Families {
  sans: string;
  mono: string;
}

export function familiesOf(element: Element): Families {
  const style = getComputedStyle(element);
  return { sans: style.getPropertyValue("--zset-font"), mono: style.getPropertyValue("--zset-mono") };
}

export function cssFont(font: Font, families: Families): string {
  return `${font.bold ? 600 : 400} ${font.size}px ${font.mono ? families.mono : families.sans}`;
}

export function canvasContext(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("this browser has no canvas");
  context.textRendering = "geometricPrecision";
  return context;
}

/** Measures on a canvas, which neither a scaled slide nor a hidden one can mislead. */
export class Ruler {
  private readonly context = canvasContext(1, 1);
  private readonly known = new Map<string, number>();

  constructor(readonly families: Families) {}

  width(text: string, font: Font): number {
    const key = `${font.bold ? "b" : "r"}${font.mono ? "m" : "s"}${text}`;
    let width = this.known.get(key);
    if (width === undefined) {
      this.context.font = cssFont({ ...font, size: 16 }, this.families);
      width = this.context.measureText(text).width / 16;
      this.known.set(key, width);
    }
    return width * font.size;
  }
}
