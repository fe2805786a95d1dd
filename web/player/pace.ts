import type { Locale } from "../messages/catalogue.ts";
import { clamp } from "../picture/numbers.ts";
import type { Frame } from "../wire.gen.ts";
import { sentenceLength } from "./caption.ts";

export const speeds = [0.5, 1, 2, 4];

/** Milliseconds at normal speed. */
export interface Pace {
  /** To move into the frame. */
  move: number;
  /** From the start of that move to the next. */
  stay: number;
}

/** A step stays about as long as it takes to glance at its sentence. */
export function paceOf(frame: Frame, locale: Locale): Pace {
  if (frame.quick) return { move: 300, stay: 420 };
  return { move: 560, stay: clamp(600 + 14 * sentenceLength(frame, locale), 1200, 2600) };
}
