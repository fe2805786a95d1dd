import type { Frame, Lane } from "../wire.gen.ts";

/** The lane whose sentence, listing and status are shown. */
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
