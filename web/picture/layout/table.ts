import type { Fit, Lane } from "../../wire.gen.ts";
import type { Rect } from "../drawing/shapes.ts";
import { clamp } from "../numbers.ts";
import type { Arrangement } from "./arrangement.ts";

export const tableRow = 28;

/** Room for a block of a fixed height. With `chrome`, the height that is not rows, it asks for the rows that fit. */
export function centred(space: Rect, height: number, chrome?: number): [Omit<Arrangement, "draw">, Rect] {
  const fit = chrome ? { rows: clamp(Math.floor((space.h - chrome) / tableRow), 2, 16) } : {};
  const area = { ...space, y: space.y + Math.max(0, space.h - height) / 2, h: height };
  return [{ width: space.w, height, spills: height > space.h, cramped: height > space.h, crowded: false, fit }, area];
}

export function hasSameRows(_: Lane, wanted: Fit, asked: Fit): boolean {
  return wanted.rows === asked.rows;
}
