import type { Fit, Lane } from "../../wire.gen.ts";
import type { Sketch, Typesetter } from "./sketch.ts";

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

/** Works a measure out once for each list of steps, since a plan tries the same list at several scales and heights. */
export function measuredOnce<Steps extends object, Measure>(
  measure: (steps: Steps, type: Typesetter) => Measure,
): typeof measure {
  const known = new WeakMap<Steps, { type: Typesetter; measure: Measure }>();
  return (steps, type) => {
    const before = known.get(steps);
    if (before?.type.words === type.words && before.type.ruler === type.ruler) return before.measure;
    const fresh = { type, measure: measure(steps, type) };
    known.set(steps, fresh);
    return fresh.measure;
  };
}

const viewLists = new WeakMap<Lane[], Partial<Record<keyof Lane, unknown[]>>>();

/** The views of one kind in these steps of a lane. It is the same list each time. */
export function present<Kind extends keyof Lane>(lanes: Lane[], kind: Kind): NonNullable<Lane[Kind]>[] {
  const lists = viewLists.get(lanes) ?? {};
  viewLists.set(lanes, lists);
  lists[kind] ??= lanes.map((lane) => lane[kind]).filter(Boolean);
  return lists[kind] as NonNullable<Lane[Kind]>[];
}
