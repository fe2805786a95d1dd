import type { Frame, Lane } from "../wire.gen.ts";

/** The lane whose sentence and listing are shown. */
export function leadOf({ lanes, lead }: Frame): Lane {
  return lanes[lead] as Lane;
}

export function lanesIn(frames: Frame[]): Lane[] {
  return frames.flatMap((frame) => frame.lanes);
}

/** The step that shows a moment: the last that does not come after it. */
export function stepAt(frames: Frame[], moment: number): number {
  return Math.max(
    0,
    frames.findLastIndex((frame) => frame.moment <= moment),
  );
}

/** The lane whose status is shown. A second index is not how the key is stored, even while it speaks. */
export function storedIn(frame: Frame): Lane {
  return leadOf(frame).meter ? (frame.lanes[0] as Lane) : leadOf(frame);
}
