import type { Fit, Lane } from "../../wire.gen.ts";
import type { Rect } from "../drawing/shapes.ts";
import type { Arrangement } from "./arrangement.ts";
import type { Typesetter } from "./sketch.ts";

/** The run of members or items that a picture of a key at rest shows. */
export interface Page {
  first: number;
  count: number;
  length: number;
  /** Where to page on to, if half a page further would show the same again. */
  next?: number;
}

/** One kind of picture. `lanes` are all the steps of a storyboard that are drawn in the same place. */
export interface View {
  /** Pictures of one family name their shapes alike, so that one turns into the other. */
  family?: string;
  arrange(lanes: Lane[], space: Rect, type: Typesetter): Arrangement;
  /** The heights that it can make use of when it shares the stage, from the least to all that it wants. */
  heights(lanes: Lane[], width: number, type: Typesetter): number[];
  /** The members and scores that a shortened label must not be mistaken for. */
  values(lane: Lane): string[];
  /** Whether asking again with this Fit could show nothing more or less. */
  isSettled(lane: Lane, wanted: Fit, asked: Fit): boolean;
  page?(lane: Lane): Page;
}
