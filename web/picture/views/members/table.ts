import type { MembersView } from "../../../wire.gen.ts";
import type { Rect } from "../../drawing/shapes.ts";
import { digits, name, small, smallBold, type Typesetter } from "../../layout/sketch.ts";
import { clamp, grouped, most, sum } from "../../numbers.ts";

export const headHeight = 23;
export const footHeight = 25;
export const scoreFont = { ...digits, size: 13 };

const leastPlot = 128;
const widestPicture = 1160;

export interface Slot {
  x: number;
  w: number;
}

/** Where the columns of a storyboard's rows are. A column that is left out has no width. */
export interface Columns {
  place: Slot;
  rank: Slot;
  fromTop: Slot;
  member: Slot;
  score: Slot;
  /** From the first rank to the score. */
  card: Slot;
  /** The rest: the axis, or a range of bytes. */
  plot: Slot;
}

/** The columns and the rows, in one lane's place on the stage. */
export interface Table extends Columns {
  /** Of the first row. */
  top: number;
  /** Of the last row that any step has. */
  bottom: number;
  pitch: number;
}

export function rowRect({ card, top, pitch }: Table, index: number): Rect {
  const gap = pitch < 24 ? 2 : 4;
  return { ...card, y: top + index * pitch + gap / 2, h: pitch - gap };
}

/** Widths grow in steps, so that the columns seldom move between one command and the next. */
function stepped(width: number, least: number): number {
  return Math.max(least, Math.ceil(width / 12) * 12);
}

/** A narrow stage keeps only the rank by which the command counts, and shortens members and scores to keep an axis. */
export function planColumns(views: MembersView[], space: Rect, type: Typesetter): Columns {
  const rows = views.flatMap((view) => view.rows);
  const narrow = space.w < 540;
  const pad = narrow ? 8 : 22;
  const ranks = type.width(grouped(most(views, (view) => view.length)), digits);
  const rankWidth = (heading: "rank" | "fromTop"): number =>
    Math.max(ranks, type.width(type.words(heading), smallBold)) + pad;
  const reverse = views.some((view) => view.reverse);
  const places = most(rows, (row) => row.place);
  const badge = type.width(grouped(places), smallBold) + 16;

  const place = narrow ? places && badge : Math.max(badge, type.width(type.words("replyPlace"), small) + 10);
  const rank = narrow && reverse ? 0 : rankWidth("rank");
  const fromTop = narrow && !reverse ? 0 : rankWidth("fromTop");
  const names =
    Math.max(
      type.width(type.words("member"), small),
      most(rows, (row) => type.width(row.member, name)),
    ) + pad;
  const wantedMember = stepped(names, narrow ? 66 : 132);
  const wantedScore = stepped(most(rows, (row) => type.width(row.score, scoreFont)) + pad, narrow ? 48 : 72);

  const width = Math.min(space.w, widestPicture);
  const free = width - Math.max(leastPlot, width * 0.34) - place - rank - fromTop;
  const score = Math.min(wantedScore, Math.max(free - names, free * 0.6));
  const member = clamp(wantedMember, 0, Math.min(free - score, 300));
  const widths = [place, rank, fromTop, member, score];
  const plot = Math.min(width - sum(widths), views.some((view) => view.axis) ? Infinity : 340);
  const left = space.x + (space.w - sum(widths) - plot) / 2;
  const slot = (first: number, end = first + 1): Slot => ({
    x: left + sum(widths.slice(0, first)),
    w: sum(widths.slice(first, end)),
  });
  return {
    place: slot(0),
    rank: slot(1),
    fromTop: slot(2),
    member: slot(3),
    score: slot(4),
    card: slot(1, 5),
    plot: { x: slot(5).x, w: plot },
  };
}
