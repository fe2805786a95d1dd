import type { Band, BandEnd, MembersView } from "../../../wire.gen.ts";
import type { Rect } from "../../drawing/shapes.ts";
import { along, boldDigits, type LineStyle, type Sketch } from "../../layout/sketch.ts";
import { clamp } from "../../numbers.ts";
import { signedTime, timeSpan, xOf } from "./axis.ts";
import { headHeight, type Table } from "./table.ts";

const flagHeight = 18;

interface Flag {
  key: string;
  end: BandEnd;
  text: string;
  rect: Rect;
}

function inkOf(band: Band): "cursor" | "accent" {
  return band.removes ? "cursor" : "accent";
}

function postStyle(band: Band, end: BandEnd): LineStyle {
  return { layer: "lit", stroke: inkOf(band), weight: 1.7, dashed: end.open };
}

function wordings({ words }: Sketch, { sign, text, mark }: BandEnd): string[] {
  if (!mark?.timed) return [`${sign} ${text}`];
  if (mark.later === 0) return [`${sign} ${words("now")}`];
  const long = `${sign} ${words("now")} ${mark.later < 0 ? "−" : "+"} ${timeSpan(mark.later, words)}`;
  return [long, `${sign} ${signedTime(mark, words)}`];
}

/** A flag for each of the ends, which share some room. They have yet to be placed. */
function flagsFor(sketch: Sketch, band: Band, shown: (end: BandEnd) => boolean, room: number): Flag[] {
  const ends = (["low", "high"] as const).filter((side) => shown(band[side]));
  const most = Math.min(220, room / ends.length - 3);
  return ends.map((side) => {
    const text = sketch.type.choose(wordings(sketch, band[side]), boldDigits, most - 10);
    const w = Math.min(most, sketch.type.width(text, boldDigits) + 14);
    return { key: `range:${side}`, end: band[side], text, rect: { x: 0, y: 0, w, h: flagHeight } };
  });
}

/** A closed end is a solid post with a solid flag; an open one is dashed and hollow. */
function drawFlag(sketch: Sketch, band: Band, { key, end, text, rect }: Flag, post: Rect): void {
  const ink = inkOf(band);
  const box = { layer: "tag", stroke: ink, weight: 1.2, fill: end.open ? "surface" : ink, radius: 9 } as const;
  const far = { x: post.x + post.w, y: post.y + post.h };
  sketch.line(`${key}:post`, post, far, postStyle(band, end));
  sketch.tag(key, text, rect, box, { ...boldDigits, fill: end.open ? ink : "on-strong" });
  for (const part of [rect, along(post, far, 3)]) {
    sketch.explain(part, end.open ? "aboutOpenBound" : "aboutClosedBound", `${end.sign} ${end.text}`);
  }
}

function drawFill(sketch: Sketch, band: Band, rect: Rect, from: Partial<Rect>): void {
  if (rect.w <= 0 || rect.h <= 0) return;
  sketch.box("range", rect, { layer: "band", fill: `${inkOf(band)}-soft`, opacity: 0.75, radius: 0, from });
  sketch.explain(rect, band.removes ? "aboutRemovedRange" : "aboutRange");
}

/** A range of scores, as a band over the axis. */
export function drawScoreRange(sketch: Sketch, band: Band, table: Table): void {
  const { plot, top } = table;
  const [left, right] = [plot.x + 6, plot.x + plot.w];
  const at = ({ mark, text }: BandEnd): number => (mark ? xOf(table, mark.at) : /^[-−]/.test(text) ? left : right);
  const h = table.bottom + 3 - top;
  drawFill(sketch, band, { x: at(band.low), y: top, w: at(band.high) - at(band.low), h }, { w: 0 });

  const flags = flagsFor(sketch, band, (end) => end.mark !== null, plot.w).sort((a, b) => at(a.end) - at(b.end));
  for (const { end, rect } of flags) {
    [rect.x, rect.y] = [clamp(at(end) - rect.w / 2, plot.x, right - rect.w), top - headHeight + 2];
  }
  const [first, second] = flags;
  if (first && second && first.rect.x + first.rect.w + 3 > second.rect.x) {
    const meeting = (at(first.end) + at(second.end)) / 2;
    first.rect.x = clamp(meeting - first.rect.w - 1.5, plot.x, right - first.rect.w - second.rect.w - 3);
    second.rect.x = first.rect.x + first.rect.w + 3;
  }
  for (const flag of flags) {
    const y = flag.rect.y + flagHeight;
    drawFlag(sketch, band, flag, { x: at(flag.end), y, w: 0, h: top + h - y });
  }
}

/** A range of members, as a band across the rows. Returns where its flags begin. */
export function drawMemberRange(sketch: Sketch, band: Band, view: MembersView, table: Table): number {
  const { plot, card } = table;
  const right = plot.x + plot.w;
  const at = ({ before }: BandEnd): number => table.top + clamp(before, 0, view.rows.length) * table.pitch;
  if (band.low.before >= 0 && band.high.before >= 0) {
    drawFill(sketch, band, { ...plot, y: at(band.low), h: at(band.high) - at(band.low) }, { h: 0 });
  }
  const meet = Math.abs(at(band.high) - at(band.low)) < flagHeight + 1;
  const flags = flagsFor(sketch, band, (end) => !end.infinite && end.before >= 0, meet ? plot.w - 6 : Infinity);
  let start = right;
  for (const flag of flags.reverse()) {
    const { rect, end } = flag;
    rect.w = Math.min(rect.w, plot.w - 8);
    [rect.x, rect.y] = [(meet && start < right ? start - 3 : right) - rect.w, at(end) - flagHeight / 2];
    start = Math.min(start, rect.x);
    drawFlag(sketch, band, flag, { x: card.x, y: at(end), w: rect.x - card.x, h: 0 });
  }
  return start;
}
