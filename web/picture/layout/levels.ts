import type { Rect } from "../drawing/shapes.ts";
import { clamp, stepsUpTo } from "../numbers.ts";
import { type Sketch, small } from "./sketch.ts";

/** The height of a line that counts the levels which are not drawn. */
export const captionHeight = 15;

/** How a tree's levels are spaced. */
export class Levels {
  constructor(
    private readonly row: number,
    private readonly leastGap: number,
    private readonly mostGap: number,
  ) {}

  /** How many fit in a height. */
  count(height: number): number {
    return Math.floor((height + this.leastGap) / (this.row + this.leastGap));
  }

  least(count: number): number {
    return count * this.row + Math.max(0, count - 1) * this.leastGap;
  }

  /** The heights that a tree can use, from that of its fewest levels to that of all, well spaced. */
  heights(fewest: number, all: number, extra: number): number[] {
    const roomy = this.least(all) + Math.max(0, all - 1) * this.leastGap;
    return stepsUpTo(Math.min(this.least(fewest) + extra, roomy), roomy + extra, 12);
  }

  /** From the top of one level to the top of the next. */
  pitch(count: number, height: number): number {
    return this.row + clamp((height - count * this.row) / Math.max(1, count - 1), this.leastGap, this.mostGap);
  }
}

/** One line, centred on `middle` as far as the area allows. */
export function drawUnseen(sketch: Sketch, above: number, below: number, area: Rect, middle: number): void {
  const { words, type } = sketch;
  const text = [above && words("levelsAbove", above), below && words("levelsBelow", below)].filter(Boolean).join(" · ");
  if (!text) return;
  const w = type.width(text, small);
  const x = clamp(middle - w / 2, area.x, area.x + area.w - w);
  sketch.label("unseen", text, { x, y: area.y + 6 }, { ...small, fill: "muted", anchor: "start" });
  sketch.explain({ x, y: area.y, w, h: captionHeight }, "aboutUnseenLevels");
}
