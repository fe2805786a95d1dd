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

let measuring: CanvasRenderingContext2D | undefined;
let measuringFont = "";

/** Measures on a canvas, which neither a scaled slide nor a hidden one can mislead. */
export class Ruler {
  /** Widths at size 1, for each of regular and bold in each family. */
  private readonly known = Array.from({ length: 4 }, () => new Map<string, number>());

  constructor(readonly families: Families) {}

  /** How many widths it knows. */
  size = 0;

  width(text: string, font: Font): number {
    const known = this.known[(font.bold ? 2 : 0) + (font.mono ? 1 : 0)] as Map<string, number>;
    let width = known.get(text);
    if (width === undefined) {
      measuring ??= canvasContext(1, 1);
      const wanted = cssFont({ ...font, size: 16 }, this.families);
      // Setting it costs more than measuring.
      if (wanted !== measuringFont) measuring.font = measuringFont = wanted;
      width = measuring.measureText(text).width / 16;
      known.set(text, width);
      this.size++;
    }
    return width * font.size;
  }
}

const mostKnown = 10_000;
let latest: Ruler | undefined;

/** One command's labels are much like the last one's, so the page keeps a ruler until its fonts change. */
export function rulerFor(families: Families): Ruler {
  if (latest?.families.sans === families.sans && latest.families.mono === families.mono && latest.size < mostKnown)
    return latest;
  document.fonts.addEventListener("loadingdone", forgetRuler);
  latest = new Ruler(families);
  return latest;
}

function forgetRuler(): void {
  latest = undefined;
}
