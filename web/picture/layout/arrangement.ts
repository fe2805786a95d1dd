import type { Fit, Lane } from "../../wire.gen.ts";
import type { Sketch } from "./sketch.ts";

/** The layout of one picture, with room for every step that it has to show. */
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
  fit: Partial<Omit<Fit, "picture" | "lanes" | "practice">>;
  draw(sketch: Sketch, lane: Lane, key: string): void;
}

/** The views of one kind in these steps of a lane. */
export function present<Kind extends keyof Lane>(lanes: Lane[], kind: Kind): NonNullable<Lane[Kind]>[] {
  return lanes.flatMap((lane) => (lane[kind] ? [lane[kind]] : []));
}
