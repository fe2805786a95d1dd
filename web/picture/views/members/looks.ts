import type { MemberRow, MembersView } from "../../../wire.gen.ts";
import type { Ink } from "../../drawing/shapes.ts";
import { type Look, looks } from "../../layout/roles.ts";
import type { NoteId } from "../../layout/sketch.ts";

export interface RowLook extends Look {
  /** Of the dot, and of the stem of a row that is lit. */
  ink: Ink;
  /** The dot of a member that is passed over or gone. */
  hollow: boolean;
  about: NoteId;
}

const notes: Partial<Record<MemberRow["role"], NoteId>> = {
  picked: "aboutPickedRow",
  added: "aboutAddedRow",
  changed: "aboutChangedRow",
  leaving: "aboutLeavingRow",
};

export function lookOf(row: MemberRow, view: MembersView): RowLook {
  const about = notes[row.role] ?? "aboutRow";
  const skipped =
    row.note === "skipped" || (row.role === "visited" && view.rows.some(({ note }) => note === "skipped"));
  if (skipped) {
    const box = { fill: "surface", stroke: "refused", weight: 1, dashed: true } as const;
    return { box, text: "muted", strong: false, ink: "refused", hollow: true, about: "aboutSkippedRow" };
  }
  if (row.role === "plain") {
    // Dots give up their colour to the rows that a command singles out.
    const quiet = view.rows.some(({ role }) => role !== "plain" && role !== "leaving") || view.band?.removes === false;
    const box = { fill: "surface-soft", stroke: "border", weight: 1 } as const;
    return { box, text: "muted", strong: false, ink: quiet ? "line" : "accent", hollow: row.note === "leftOut", about };
  }
  // Red is for one member, or for a removal. A whole range that is about to be cut by LIMIT is neither.
  const inRange =
    row.role === "target" && (view.band !== null || view.rows.filter(({ role }) => role === "target").length > 1);
  const look = looks[inRange ? "picked" : row.role];
  const box = { ...look.box, weight: Math.min(look.box.weight, 1.4) };
  return { ...look, box, ink: look.text, hollow: row.rank < 0, about };
}
