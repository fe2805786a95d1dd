import type { SkiplistView } from "../../../wire.gen.ts";
import { clamp } from "../../numbers.ts";

/** One level's place. A thin row has no room for text. */
export interface Row {
  y: number;
  h: number;
  thin: boolean;
}

export const leastPitch = 17;
const thinPitch = 3;
const leastFullRows = 4;

/** The least height in which so many levels can be drawn. */
export function leastHeight(levels: number): number {
  const full = Math.min(levels, leastFullRows);
  return full * leastPitch + (levels - full) * thinPitch;
}

/**
 * Shares a height among the levels, from the floor up, with y at each row's middle.
 * When they cannot all hold text, those far from the lit level become thin.
 */
export function placeRows(view: SkiplistView, levels: number, floor: number, height: number): Row[] {
  const crowded = height < levels * leastPitch;
  const full = crowded ? Math.floor((height - levels * thinPitch) / (leastPitch - thinPitch) + 0.001) : levels;
  const pitch = crowded ? leastPitch : height / levels;
  const thin = crowded ? (height - full * pitch) / (levels - full) : 0;
  const first = clamp(view.level - Math.ceil(full * 0.7), 0, Math.max(0, view.levels - full));
  let y = floor;
  return Array.from({ length: levels }, (_, level) => {
    const isThin = level < first || level >= first + full;
    const h = isThin ? thin : pitch;
    y -= h;
    return { y: y + h / 2, h, thin: isThin };
  });
}
