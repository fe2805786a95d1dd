import type { Fit, Frame } from "../../wire.gen.ts";
import type { Sketch } from "./sketch.ts";

/** One arrangement of the stage, with room for every frame that shows the same kinds of view. */
export interface Arrangement {
  /** The size that it takes, which is more than was offered when nothing else helps. */
  width: number;
  height: number;
  /** It is too tall, or would be with nothing left out. */
  spills: boolean;
  /** It has too little height to look its best. */
  cramped: boolean;
  /** It has more columns than fit, and should be folded further. */
  crowded: boolean;
  /** It hides members that a smaller scale would not bring back. */
  folded?: boolean;
  /** What the engine may put in it. */
  fit: Partial<Fit>;
  draw(sketch: Sketch, frame: Frame): void;
}

/** The views of one kind in these frames. */
export function present<Kind extends keyof Frame>(frames: Frame[], kind: Kind): NonNullable<Frame[Kind]>[] {
  return frames.flatMap((frame) => (frame[kind] ? [frame[kind]] : []));
}
