import type { MemberRow, MembersView } from "../../../wire.gen.ts";
import type { Ink } from "../../drawing/shapes.ts";
import { along, around, centre, type NoteId, type Sketch, small } from "../../layout/sketch.ts";
import type { Words } from "../../words.ts";
import { timeSpan, xOf } from "./axis.ts";
import { lookOf } from "./looks.ts";
import { rowRect, type Slot, type Table } from "./table.ts";

/** A few words beside a row. */
interface Remark {
  /** The fullest first. */
  wordings: string[];
  ink: Ink;
  about: NoteId;
}

function remarkOn({ note, dot, was, score }: MemberRow, words: Words): Remark | undefined {
  const when = (later: number): string =>
    later === 0 ? words("now") : words(later < 0 ? "ago" : "ahead", timeSpan(later, words));
  if (note === "skipped")
    return { wordings: [words("skippedByLimit"), words("skipped")], ink: "refused", about: "aboutSkippedRow" };
  if (note === "leftOut") {
    const wordings = [...(dot ? [words("itselfLeftOut", score)] : []), words("leftOut")];
    return { wordings, ink: "refused", about: "aboutLeftOut" };
  }
  if (dot?.timed) return { wordings: [when(dot.later)], ink: "muted", about: "aboutTime" };
  if (was) return { wordings: [`${was.text} → ${score}`, words("was", was.text)], ink: "encoding", about: "aboutWas" };
  return note === "tie"
    ? { wordings: [words("tieDecided"), words("tie")], ink: "muted", about: "aboutTiedRow" }
    : undefined;
}

/** Draws a remark on either side of `beside`, within `room`, and clear of the posts if it can. Returns its place. */
function drawRemark(
  sketch: Sketch,
  row: MemberRow,
  y: number,
  beside: Slot,
  room: Slot,
  posts: number[],
): Slot | undefined {
  const remark = remarkOn(row, sketch.words);
  if (!remark) return undefined;
  const places = remark.wordings
    .flatMap((text) => {
      const w = sketch.type.width(text, small);
      return [beside.x + beside.w + 5, beside.x - w - 5].map((x) => ({ text, x, w }));
    })
    .filter(({ x, w }) => x >= room.x && x + w <= room.x + room.w);
  const clear = places.find(({ x, w }) => posts.every((post) => post < x - 2 || post > x + w + 2));
  const place = clear ?? places[0];
  if (!place) return undefined;
  const backing = { x: place.x - 3, y: y - 8, w: place.w + 6, h: 16 };
  if (!clear) sketch.box(`${row.id}:backing`, backing, { layer: "detail", fill: "surface", opacity: 0.9, radius: 8 });
  sketch.label(`${row.id}:remark`, place.text, { x: place.x, y }, { ...small, fill: remark.ink, anchor: "start" });
  sketch.explain(backing, remark.about, row.member, row.score);
  return place;
}

/** Without an axis, a remark stands next to its row, and ends before `limit`. */
export function drawBareRemark(sketch: Sketch, row: MemberRow, index: number, table: Table, limit: number): void {
  const { x } = table.plot;
  drawRemark(sketch, row, centre(rowRect(table, index)).y, { x, w: 3 }, { x, w: limit - x - 3 }, []);
}

/** A row's score as a dot on a stem, with the way that it has come if it has changed. */
export function drawDot(sketch: Sketch, row: MemberRow, index: number, view: MembersView, table: Table): void {
  const { id, dot, was } = row;
  if (!dot) return;
  const { plot } = table;
  const { y } = centre(rowRect(table, index));
  const look = lookOf(row, view);
  const size = look.strong ? 13 : 11;
  const x = xOf(table, dot.at);
  const old = was ? xOf(table, was.at) : x;
  const both = { x: Math.min(x, old) - size / 2, w: Math.abs(x - old) + size };

  const marks = [view.axis?.now, view.band?.low.mark, view.band?.high.mark];
  const posts = marks.flatMap((mark) => (mark ? [xOf(table, mark.at)] : []));
  const remark = drawRemark(sketch, row, y, both, { x: plot.x + 5, w: plot.w - 5 }, posts);
  const gap = remark && remark.x < x ? { gap: remark.w + 8, gapAt: remark.x + remark.w / 2 - plot.x } : {};
  const lit = look.strong && !look.hollow;
  const stem = { stroke: lit ? look.ink : "border", weight: lit && !was ? 1.6 : 1.1, ...gap, from: { w: 0 } } as const;
  const end = { x: Math.min(x, old), y };
  sketch.line(`${id}:stem`, { x: plot.x, y }, end, was ? { ...stem, stroke: "border" } : stem);
  sketch.explain(along({ x: plot.x, y }, end, 4), "aboutDot", row.member, row.score);

  if (was && Math.abs(x - old) > size) {
    const ghost = around({ x: old, y }, 9, 9);
    const way = Math.sign(x - old);
    const [start, tip] = [
      { x: old + way * 4.5, y },
      { x: x - way * (size / 2 + 1), y },
    ];
    sketch.box(`${id}:was`, ghost, { layer: "detail", fill: "surface", stroke: look.ink, weight: 1.2, radius: 5 });
    sketch.line(`${id}:way`, start, tip, { layer: "lit", stroke: look.ink, weight: 1.8, tip: "arrow" });
    for (const part of [ghost, along(start, tip)]) sketch.explain(part, "aboutWas", row.member, row.score);
  }
  const rect = around({ x, y }, size, size);
  const paint = look.hollow ? ({ fill: "surface", stroke: look.ink, weight: 1.8 } as const) : { fill: look.ink };
  sketch.box(`${id}:dot`, rect, { layer: "cursor", radius: 7, from: { x: plot.x }, ...paint });
  sketch.explain(rect, "aboutDot", row.member, row.score);
}
