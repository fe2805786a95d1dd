import type { Role } from "../../wire.gen.ts";
import type { Ink } from "../drawing/shapes.ts";

export interface Look {
  box: { fill: Ink; stroke: Ink; weight: number; dashed?: boolean };
  text: Ink;
  /** The part that the step is about. */
  strong: boolean;
}

function look(fill: Ink, stroke: Ink, text: Ink, weight: number, dashed = false): Look {
  return { box: { fill, stroke, weight, dashed }, text, strong: weight > 1.5 };
}

export const looks: Record<Role, Look> = {
  plain: look("surface", "line", "text", 1),
  visited: look("surface", "accent", "accent", 1),
  current: look("refused-soft", "refused", "refused", 2),
  target: look("cursor-soft", "cursor", "cursor", 2),
  picked: look("accent-soft", "accent", "accent", 2),
  added: look("added-soft", "added", "added", 2),
  changed: look("encoding-soft", "encoding", "encoding", 2),
  leaving: look("cursor-soft", "cursor", "cursor", 2, true),
  shifted: look("surface", "encoding", "encoding", 1.4, true),
  faded: look("surface", "border", "muted", 1),
};
