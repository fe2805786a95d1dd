import type { DescentHop, DescentLevel, DescentView } from "../../../wire.gen.ts";
import type { Point, Rect } from "../../drawing/shapes.ts";
import { measuredOnce } from "../../layout/arrangement.ts";
import {
  along,
  around,
  boldDigits,
  digits,
  type LabelStyle,
  type NoteId,
  name,
  type Sketch,
  small,
  type Typesetter,
} from "../../layout/sketch.ts";
import { clamp, grouped, most } from "../../numbers.ts";

const [headHeight, footHeight] = [18, 14];
/** The column heads, and the name under the lowest level. */
export const chrome = headHeight + footHeight;

type Head = "inViewHead" | "addedHead" | "passedHead" | "afterHead";

/** The right ends of the columns of numbers, and the track between them. */
interface Columns {
  inView: number | undefined;
  track: { x: number; w: number };
  added: number;
  total: number;
}

interface Plan extends Columns {
  area: Rect;
  pitch: number;
  levels: number;
  /** Every level has its row, so the rows to come are known. */
  whole: boolean;
}

const columnWidths = measuredOnce((views: DescentView[], type) => {
  const levels = views.flatMap((view) => view.levels);
  const width = (head: Head, count: "total" | "inView" | "added", sign = ""): number =>
    Math.max(
      type.width(type.words(head), small),
      type.width(sign + grouped(most(levels, (level) => level[count])), boldDigits),
    );
  return {
    total: width("passedHead", "total"),
    inView: width("inViewHead", "inView"),
    added: width("addedHead", "added", "+"),
  };
});

/** A phone leaves out how many members each level has in view. */
export function planColumns(views: DescentView[], area: Rect, type: Typesetter): Columns {
  const widths = columnWidths(views, type);
  const wide = area.w >= 520;
  const gap = wide ? 20 : 8;
  const total = area.x + area.w;
  const added = total - gap - widths.total;
  const inView = wide ? area.x + 22 + gap + widths.inView : undefined;
  const x = (inView ?? area.x + 20) + 16;
  return { inView, added, total, track: { x, w: added - gap - widths.added - 6 - x } };
}

const addedText = ({ added }: DescentLevel): string => (added ? `+${grouped(added)}` : "–");

export function drawDescent(sketch: Sketch, view: DescentView, plan: Plan): void {
  const { area, pitch, track } = plan;
  const at = (place: number): number => track.x + (track.w * place) / 1000;
  // A climb grows from the bottom up.
  const firstRow = view.climbs ? plan.levels - view.levels.length : 0;
  const yOf = (index: number): number => area.y + headHeight + (firstRow + index + 0.5) * pitch;
  const latest = view.climbs ? 0 : view.levels.length - 1;

  drawHeads(sketch, view, plan);
  // The levels that are still to come stand ready, so that a search does not begin on an empty stage.
  const ahead = plan.whole && !view.climbs ? plan.levels - view.levels.length : 0;
  for (let down = 1; down <= ahead; down++) {
    const [level, y] = [(view.levels[latest]?.level ?? 0) - down, yOf(latest + down)];
    if (level < 1) break;
    drawLevelName(sketch, level, y, plan);
    // The cursor's name hangs over the next row.
    if (down > 1 || pitch > 28)
      sketch.line(
        `level:${level}`,
        { x: track.x, y },
        { x: at(1000), y },
        { layer: "band", stroke: "border", dashed: true },
      );
    sketch.explain({ ...track, y: y - 7, h: 14 }, "aboutLevel", level);
  }
  view.levels.forEach((level, index) => {
    const [key, y] = [`level:${level.level}`, yOf(index)];
    drawNumbers(sketch, level, y, index === latest, plan);
    if (index < view.levels.length - 1) {
      const [from, to] = view.climbs
        ? [0, level.hops[0]?.from ?? 0]
        : [level.refused?.from ?? 0, level.refused?.to ?? 0];
      const gap = { x: at(from), y, w: at(to) - at(from), h: pitch };
      const flare = { flareLeft: gap.x - track.x, flareRight: at(1000) - at(to) };
      sketch.box(`${key}:zoom`, gap, {
        layer: "backdrop",
        fill: "accent-soft",
        opacity: 0.7,
        ...flare,
        from: { h: 0 },
      });
      sketch.explain({ ...track, y, h: pitch }, view.climbs ? "aboutZoomOut" : "aboutZoom");
    }
    sketch.line(key, { x: track.x, y }, { x: at(1000), y }, { layer: "band", stroke: "border" });
    sketch.explain({ x: track.x - 5, y: y - 5, w: track.w + 10, h: 10 }, "aboutLevelInView", level.level, level.inView);
    const node = (id: string, place: number, passed: boolean): void => {
      const style = { radius: 5, fill: "surface", stroke: passed ? "accent" : "line", weight: 1.5 } as const;
      sketch.box(`${key}:node:${id}`, around({ x: at(place), y }, 9, 9), {
        ...style,
        layer: passed ? "detail" : "box",
      });
    };
    node("first", 0, true);
    if (!view.climbs) node("last", 1000, false);
    else if (level.hops[0]?.from) node("start", level.hops[0].from, true);
    level.hops.forEach((hop, count) => {
      drawHop(sketch, `${key}:hop:${count}`, hop, level.level, {
        x: at(hop.from),
        y,
        w: at(hop.to) - at(hop.from),
        h: pitch,
      });
      node(`${count}`, hop.to, true);
    });
    if (level.refused) {
      const { from, to, span } = level.refused;
      const [start, end] = [
        { x: at(from), y },
        { x: at(to), y },
      ];
      sketch.line(`${key}:refused`, start, end, { stroke: "refused", weight: 1.8, dashed: true, from: { w: 0 } });
      sketch.explain(along(start, end, 4), "aboutRefused", level.level, span);
      node("refused", to, false);
    }
    if (index === latest) drawCursor(sketch, view, { x: at(level.hops.at(-1)?.to ?? 0), y }, level.level, plan);
  });
}

function drawHeads(sketch: Sketch, view: DescentView, { area, inView, added, total, track }: Plan): void {
  const y = area.y + 7;
  const head = (id: Head, x: number, about: NoteId): void => {
    const w = sketch.label(id, sketch.words(id), { x, y }, { ...small, fill: "muted", anchor: "end" });
    sketch.explain({ x: x - w, y: y - 8, w, h: 16 }, about);
  };
  if (inView !== undefined) head("inViewHead", inView, "aboutInView");
  head("addedHead", added, "aboutAdded");
  head(view.climbs ? "afterHead" : "passedHead", total, "aboutTotal");
  if (view.start === 0) return;
  const text = sketch.words("alreadyPassed", view.start);
  const w = sketch.label(
    "start",
    text,
    { x: track.x, y },
    { ...small, fill: "accent", anchor: "start", room: track.w },
  );
  sketch.explain({ x: track.x, y: y - 8, w, h: 16 }, "aboutTotal");
}

function drawLevelName(sketch: Sketch, level: number, y: number, { area: { x } }: Plan): void {
  const w = sketch.label(`level:${level}:name`, `L${level}`, { x, y }, { ...digits, fill: "muted", anchor: "start" });
  sketch.explain({ x, y: y - 8, w, h: 16 }, "aboutLevel", level);
}

function drawNumbers(sketch: Sketch, level: DescentLevel, y: number, latest: boolean, plan: Plan): void {
  const key = `level:${level.level}`;
  const cell = (id: string, text: string, x: number, style: LabelStyle): Rect => {
    const w = sketch.label(`${key}:${id}`, text, { x, y }, { anchor: "end", ...style });
    return { x: x - w, y: y - 8, w, h: 16 };
  };
  drawLevelName(sketch, level.level, y, plan);
  if (plan.inView !== undefined)
    sketch.explain(cell("inView", grouped(level.inView), plan.inView, digits), "aboutInView");
  const added = level.added ? ({ ...boldDigits, fill: "accent" } as const) : ({ ...digits, fill: "muted" } as const);
  sketch.explain(cell("added", addedText(level), plan.added, added), "aboutAdded");
  sketch.explain(cell("total", grouped(level.total), plan.total, latest ? boldDigits : digits), "aboutTotal");
}

/** `room` starts at the middle of the row. The span is written on the link where it fits. */
function drawHop(sketch: Sketch, key: string, hop: DescentHop, level: number, room: Rect): void {
  const { x, y, w } = room;
  sketch.line(key, { x, y }, { x: x + w, y }, { layer: "lit", stroke: "accent", weight: 3, from: { w: 0 } });
  sketch.explain(along({ x, y }, { x: x + w, y }, 4), "aboutTaken", level, hop.span);
  const text = `+${grouped(hop.span)}`;
  const pill = around({ x: x + w / 2, y }, sketch.type.width(text, boldDigits) + 10, clamp(room.h - 2, 15, 19));
  if (pill.w + 12 > w) return;
  sketch.tag(
    `${key}:span`,
    text,
    pill,
    { layer: "tag", radius: 10, fill: "accent" },
    { ...boldDigits, fill: "on-strong" },
  );
  sketch.explain(pill, "aboutTaken", level, hop.span);
}

function drawCursor(sketch: Sketch, view: DescentView, at: Point, level: number, plan: Plan): void {
  const dot = around(at, 13, 13);
  sketch.focus = at;
  sketch.box("cursor", dot, { layer: "cursor", radius: 7, fill: "cursor" });
  sketch.explain(dot, "aboutCursor", level);
  const { x, w } = plan.track;
  const half = Math.min(sketch.type.width(view.at, name), w / 2) / 2;
  // The name stands on the side that the search has yet to reach.
  const place = { x: clamp(at.x, x + half - 6, x + w - half), y: at.y + (view.climbs ? -15 : 17) };
  sketch.label("cursor:name", view.at, place, { ...name, fill: "cursor", room: w / 2 });
  if (view.at) sketch.explain(around(place, 2 * half, 16), "aboutCursor", level);
}
