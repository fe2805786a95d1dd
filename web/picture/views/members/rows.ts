import type { MemberRow, MembersView } from "../../../wire.gen.ts";
import type { Rect } from "../../drawing/shapes.ts";
import {
  around,
  type BoxStyle,
  centre,
  digits,
  type Inspection,
  type NoteId,
  name,
  type Sketch,
  small,
  smallBold,
} from "../../layout/sketch.ts";
import { grouped } from "../../numbers.ts";
import type { Words } from "../../words.ts";
import { lookOf } from "./looks.ts";
import { headHeight, rowRect, type Slot, scoreFont, type Table } from "./table.ts";

function inset({ card }: Table): number {
  return card.w < 300 ? 5 : 12;
}

function fromTop(row: MemberRow, view: MembersView): number {
  return row.rank < 0 ? -1 : view.length - 1 - row.rank;
}

export function drawHeadings(sketch: Sketch, view: MembersView, table: Table): void {
  const y = table.top - headHeight / 2;
  const heading = (
    id: Parameters<Words>[0],
    slot: Slot,
    about: NoteId,
    anchor: "start" | "middle" | "end" = "middle",
  ): void => {
    if (slot.w === 0) return;
    const x = { start: slot.x + inset(table) / 2, middle: slot.x + slot.w / 2, end: slot.x + slot.w - inset(table) }[
      anchor
    ];
    const counts = id === (view.reverse ? "fromTop" : "rank");
    const style = counts ? smallBold : { ...small, fill: "muted" as const };
    sketch.label(`heading:${id}`, sketch.words(id), { x, y }, { ...style, anchor, room: slot.w - 4 });
    sketch.explain({ ...slot, y: table.top - headHeight, h: headHeight }, about);
  };
  const numbered = view.rows.some((row) => row.place > 0);
  if (numbered && table.place.w > sketch.type.width(sketch.words("replyPlace"), small) + 4)
    heading("replyPlace", table.place, "aboutPlaces");
  heading("rank", table.rank, "aboutRanks");
  heading("fromTop", table.fromTop, "aboutFromTop");
  heading("member", table.member, "aboutMembers", "start");
  heading("score", table.score, "aboutScores", "end");
}

function inspect(row: MemberRow, view: MembersView, words: Words): Inspection {
  const rank = (value: number): string => (value < 0 ? words("removed") : grouped(value));
  const fields: Inspection["fields"] = () => [
    [words("score"), row.score],
    [words("rank"), rank(row.rank)],
    [words("fromTop"), rank(fromTop(row, view))],
  ];
  return { member: row.member, memberArg: row.memberArg, fields };
}

function drawFold(sketch: Sketch, row: MemberRow, view: MembersView, card: Rect): void {
  const { box, text, strong } = lookOf(row, view);
  const outline: BoxStyle = {
    ...box,
    ...(row.role === "plain" && { fill: "surface", stroke: "line" }),
    weight: 1,
    dashed: true,
  };
  const wording = `⋯ ${sketch.words("members", row.folded)} ⋯`;
  sketch.tag(
    row.id,
    wording,
    card,
    { ...outline, radius: 6 },
    { ...small, bold: strong, fill: text, count: row.folded },
  );
  sketch.explain(card, "aboutFold", row.folded);
  const subject = { kind: "fold", rank: Math.max(0, row.rank), count: row.folded } as const;
  sketch.spot(row.id, card, sketch.words("foldName", row.folded), subject);
}

export function drawRow(sketch: Sketch, row: MemberRow, index: number, view: MembersView, table: Table): void {
  const card = rowRect(table, index);
  if (row.folded) {
    drawFold(sketch, row, view, card);
    return;
  }
  const { id } = row;
  const { y } = centre(card);
  const look = lookOf(row, view);
  const pad = inset(table);
  if (look.strong) sketch.focus ??= centre(card);
  // A row that moves slides over the others.
  sketch.box(id, card, { ...look.box, radius: 6, layer: row.role === "changed" ? "tag" : "box" });

  const rank = (key: string, slot: Slot, value: number, counts: boolean): void => {
    const style = { ...digits, fill: look.text, bold: counts && look.strong, count: value < 0 ? undefined : value };
    if (slot.w) sketch.label(`${id}:${key}`, value < 0 ? "–" : grouped(value), { x: slot.x + slot.w / 2, y }, style);
  };
  rank("rank", table.rank, row.rank, !view.reverse);
  rank("fromTop", table.fromTop, fromTop(row, view), view.reverse);

  const start = { x: table.member.x + pad / 2, y };
  const fill = row.rank < 0 ? look.text : "text";
  const width = sketch.label(`${id}:member`, row.member, start, {
    ...name,
    fill,
    anchor: "start",
    room: table.member.w - pad,
  });
  if (row.rank < 0) {
    sketch.line(
      `${id}:struck`,
      start,
      { x: start.x + width, y },
      { layer: "detail", stroke: look.text, from: { w: 0 } },
    );
  }
  const score = {
    ...scoreFont,
    fill: look.strong ? look.text : "text",
    anchor: "end",
    room: table.score.w - pad - 2,
  } as const;
  sketch.label(`${id}:score`, row.score, { x: card.x + card.w - pad, y }, score);

  if (row.place > 0) {
    const text = grouped(row.place);
    const badge = around(
      { x: table.place.x + table.place.w / 2 - 2, y },
      Math.max(18, sketch.type.width(text, smallBold) + 9),
      18,
    );
    sketch.tag(`${id}:place`, text, badge, { fill: "text", radius: 9 }, { ...smallBold, fill: "surface" });
    sketch.explain(badge, "aboutPlace", row.place);
  }
  sketch.explain(card, look.about, row.member, row.score);
  const subject = { kind: "member", ...inspect(row, view, sketch.words) } as const;
  sketch.spot(id, card, sketch.words("nodeName", row.member, row.score), subject);
}
