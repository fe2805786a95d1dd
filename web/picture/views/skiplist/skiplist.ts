import type { BoundMark } from "../../../wire.gen.ts";
import type { Point } from "../../drawing/shapes.ts";
import { drawBounds, type Post } from "../../layout/bounds.ts";
import { looks } from "../../layout/roles.ts";
import { along, boldDigits, centre, digits, grown, type Sketch, small } from "../../layout/sketch.ts";
import type { Grid } from "./grid.ts";
import { drawArrival, drawBackward } from "./links.ts";
import { drawColumn } from "./towers.ts";

/** The column that a listpack pair is becoming, and where that pair is. */
export interface Arrival {
  id: string;
  origin: Point;
}

const darkness = 0.38;

function drawLevels(sketch: Sketch, grid: Grid): void {
  const { left, widths } = grid.plan;
  const end = grid.card(grid.view.columns.length);
  grid.rows.slice(0, grid.view.levels).forEach((row, level) => {
    const lit = level + 1 === grid.view.level;
    if (lit) {
      const band = { x: left - 3, y: row.y - row.h / 2, w: end.x + end.w - left + 6, h: row.h };
      sketch.box("level", band, { layer: "band", fill: "cursor-soft", opacity: 0.6 });
      sketch.explain(band, "aboutLevel", level + 1);
    }
    sketch.explain({ x: left, y: row.y - row.h / 2, w: widths.gutter, h: row.h }, "aboutLevel", level + 1);
    if (row.thin) return;
    const text = widths.gutter < 30 ? `${level + 1}` : `L${level + 1}`;
    const style = lit ? ({ ...boldDigits, fill: "cursor" } as const) : ({ ...digits, fill: "muted" } as const);
    sketch.label(`level:${level}`, text, { x: left + widths.gutter / 2 - 2, y: row.y }, style);
  });
}

function drawEnd(sketch: Sketch, grid: Grid): void {
  const { columns, tail } = grid.view;
  const card = grid.card(columns.length);
  const upright = card.w < 36;
  const wall = { ...card, y: grid.top + 1, h: grid.plan.floor - grid.top - 2 };
  sketch.box("null", wall, { fill: "surface", stroke: "line", dashed: true });
  sketch.explain(wall, "aboutNull");
  sketch.marks.set("null", [wall]);
  const text = sketch.type.choose(["NULL", "∅"], digits, upright ? wall.h - 2 : wall.w);
  sketch.label("null:text", text, centre(wall), { ...digits, fill: "muted", upright: upright && text === "NULL" });
  if (tail < 0) return;
  const target = grid.card(tail);
  const { y } = centre(card);
  sketch.label("tail", sketch.words("tail"), centre(card), {
    ...small,
    fill: "muted",
    upright: upright && sketch.words("tail").length > 1,
  });
  const start = { x: card.x + (upright ? 2 : 4), y };
  sketch.explain(card, "aboutTail");
  sketch.explain(along(start, { x: target.x + target.w, y }), "aboutTail");
  sketch.line("tail:link", start, { x: target.x + target.w + 0.5, y: centre(target).y }, { tip: "arrow" });
}

function post(grid: Grid, mark: BoundMark): Post {
  const [before, after] = [grid.card(mark.before - 1), grid.card(mark.before)];
  const inset = Math.min(4, (after.x - before.x - before.w) / 3);
  const x = mark.upper ? before.x + before.w + inset : after.x - inset;
  return { mark, x, top: grid.top, bottom: grid.plan.floor + after.h + 5 };
}

/** The dict's pointer to a member's node. */
export function drawPointer(sketch: Sketch, grid: Grid, member: string, entry: Point): void {
  const index = grid.view.columns.findIndex((column) => column.kind === "node" && column.member === member);
  const column = grid.view.columns[index];
  if (!column) return;
  const card = grid.card(index);
  // It lands beside the rank, which is under the card's middle.
  const x = entry.x < centre(card).x ? card.x + 5 : card.x + card.w - 5;
  const style = { stroke: looks[column.role].box.stroke, weight: 1.6, curved: true, tip: "arrow" } as const;
  sketch.explain(grown(along(entry, { x, y: card.y + card.h }), 1), "aboutPointer");
  sketch.line(
    `pointer:${column.id}`,
    entry,
    { x, y: card.y + card.h + 1 },
    { ...style, layer: "lit", from: { w: 0, h: 0 } },
  );
}

export function drawSkiplist(sketch: Sketch, grid: Grid, arrival: Arrival | undefined): void {
  const { view, plan } = grid;
  sketch.opacity = view.dark ? darkness : 1;
  drawLevels(sketch, grid);
  drawEnd(sketch, grid);
  view.columns.forEach((column, index) => {
    const origin = column.id === arrival?.id ? arrival.origin : undefined;
    drawColumn(sketch, grid, index, column, origin);
    drawBackward(sketch, grid, index, column);
    drawArrival(sketch, grid, index, column);
    if (origin) {
      const tower = grid.tower(index);
      const style = { layer: "lit", stroke: "added", weight: 2, dashed: true, curved: true, tip: "arrow" } as const;
      const end = { x: centre(tower).x, y: tower.y - 3 };
      sketch.explain(grown(along(origin, end), 3), "aboutFlow");
      sketch.line(`flow:${column.id}`, origin, end, { ...style, from: { w: 0, h: 0 } });
    }
  });
  sketch.opacity = 1;
  const end = grid.card(view.columns.length);
  const posts = view.bounds.map((mark) => post(grid, mark));
  drawBounds(sketch, posts, plan.left, end.x + end.w);
}
