import type { Cell, Column, Stroke } from "../../../wire.gen.ts";
import type { Ink, Point, Rect } from "../../drawing/shapes.ts";
import {
  along,
  around,
  type BoxStyle,
  boldDigits,
  centre,
  digits,
  type LineStyle,
  type NoteId,
  type Sketch,
} from "../../layout/sketch.ts";
import { clamp, grouped } from "../../numbers.ts";
import type { Grid } from "./grid.ts";

interface LinkLook {
  line: LineStyle;
  pill?: BoxStyle;
  text: Ink;
  about: NoteId;
}

const linkLooks: Record<Stroke, LinkLook> = {
  idle: { line: { tip: "arrow" }, text: "muted", about: "aboutLink" },
  taken: {
    line: { tip: "arrow", layer: "lit", stroke: "accent", weight: 2.6 },
    pill: { fill: "accent" },
    text: "on-strong",
    about: "aboutTaken",
  },
  walked: { line: { tip: "arrow", layer: "lit", stroke: "accent", weight: 2.6 }, text: "accent", about: "aboutWalked" },
  refused: {
    line: { tip: "bar", layer: "lit", stroke: "refused", weight: 1.8, dashed: true },
    pill: { fill: "refused-soft", stroke: "refused" },
    text: "refused",
    about: "aboutRefused",
  },
  written: {
    line: { tip: "arrow", stroke: "added", weight: 2.4 },
    pill: { fill: "added" },
    text: "on-strong",
    about: "aboutWritten",
  },
};

function linkEnd(grid: Grid, cell: Cell, level: number): Point {
  const target = grid.cell(cell.to, level);
  const { y } = centre(target);
  if (grid.view.columns[cell.to]?.kind === "fold") {
    return { x: target.x + clamp(target.w / 2, Math.min(target.w - 3, grid.plan.widths.span - 4), 110), y };
  }
  return { x: target.x - (cell.stroke === "refused" ? 3 : 0.5), y };
}

/** Where a label must end: at the link's tip, or at a tower that the link passes behind. */
function clearUntil(grid: Grid, index: number, level: number, cell: Cell, end: Point): number {
  const blocker = grid.view.columns.findIndex(
    (column, other) =>
      other > index &&
      other < cell.to &&
      column.kind === "node" &&
      column.cells.length + Number(grid.isOutside(other)) > level,
  );
  return blocker < 0 ? end.x - 6 : grid.tower(blocker).x - 4;
}

function wordings(sketch: Sketch, cell: Cell, toNull: boolean): string[] {
  const span = grouped(cell.span);
  if (cell.stroke === "taken") return [`+${span}`];
  if (cell.stroke === "refused")
    return toNull ? ["✕ NULL", "✕"] : [sketch.words("spanTooFar", span), sketch.words("tooFar"), "✕"];
  return toNull && cell.span === 0 && cell.stroke !== "written" ? [] : [span];
}

/** Draws a forward link with its span, and returns whether the span had to be written over its own cell. */
export function drawLink(sketch: Sketch, grid: Grid, index: number, level: number, cell: Cell): boolean {
  const column = grid.view.columns[index];
  if (!column || cell.to <= index) return false;
  const own = grid.cell(index, level);
  const start = { x: own.x + own.w, y: centre(own).y };
  const end = linkEnd(grid, cell, level);
  const look = linkLooks[cell.stroke];
  const key = `link:${column.id}:${level}`;
  const row = grid.row(level);
  const draw = (gap = 0, gapAt = 0): void => {
    const thin = row.thin && { tip: undefined, weight: cell.stroke === "idle" ? 0.4 : 0.8 };
    const shared = { gap, gapAt, from: { w: 0, h: 0 }, ...thin };
    const tried = look.line.layer === "lit";
    // A link that a search tries shoots out from its cell, over the idle link, which fades.
    if (tried) sketch.line(key, start, end, { ...linkLooks.idle.line, ...shared, opacity: 0 });
    sketch.line(tried ? `${key}:${cell.stroke}` : key, start, end, { ...look.line, ...shared });
  };
  const toNull = cell.to === grid.view.columns.length;
  const choices = wordings(sketch, cell, toNull);
  const about = toNull && cell.stroke === "idle" ? "aboutLastLink" : look.about;
  sketch.explain(along(start, end, Math.min(9, row.h / 2)), about, level + 1, cell.span);

  if (row.thin || choices.length === 0) {
    draw();
    return false;
  }

  const font = cell.stroke === "idle" ? digits : boldDigits;
  const limit = clearUntil(grid, index, level, cell, end);
  const free = limit - start.x;
  const text = sketch.type.choose(choices, font, free - 8);
  const bare = sketch.type.width(text, font);
  const w = bare + clamp(free - bare - 4, 2, look.pill ? 12 : 6);
  const inCell = w > free + 2;
  // A span stands between the towers or inside its own cell. With room in neither, it is left to the tooltip.
  if (inCell && (column.kind === "fold" || cell.mark === "cursor" || bare + 2 > own.w)) {
    draw();
    return false;
  }
  const x = inCell ? centre(own).x : Math.min(start.x + free / 2, limit - w / 2 + 1);
  const y = start.y + (end.y - start.y) * clamp((x - start.x) / (end.x - start.x), 0, 1);
  const pill: Rect = around({ x, y }, inCell ? Math.min(own.w, bare + 8) : w, clamp(row.h - 2, 15, 20));

  draw(inCell ? 0 : w, x - start.x);
  if (look.pill)
    sketch.box(`${key}:pill`, pill, { layer: "tag", radius: 10, from: { x, y, w: 0, h: 0 }, ...look.pill });
  sketch.label(`${key}:span`, text, { x, y }, { ...font, fill: look.text, count: cell.span });
  return inCell;
}

/** Where the path comes out of a fold, the hop that led there has no cell to start from. */
export function drawArrival(sketch: Sketch, grid: Grid, index: number, column: Column): void {
  const { columns } = grid.view;
  const onPath = ({ mark }: Cell): boolean => mark === "path" || mark === "cursor";
  const level = column.cells.findLastIndex(onPath);
  if (level < 0 || columns[index - 1]?.kind !== "fold" || !columns[0]?.cells.some(onPath)) return;
  if (columns.some((other) => other.cells[level]?.to === index)) return;
  const [fold, cell] = [grid.card(index - 1), grid.cell(index, level)];
  const { y } = centre(cell);
  const line = { ...linkLooks.taken.line, dashed: true };
  sketch.line(`arrival:${column.id}`, { x: fold.x + fold.w - 2, y }, { x: cell.x - 0.5, y }, line);
  sketch.explain(along({ x: fold.x + fold.w - 2, y }, { x: cell.x, y }), "aboutArrival");
}

export function drawBackward(sketch: Sketch, grid: Grid, index: number, column: Column): void {
  if (column.back < 0 || column.back >= index) return;
  const [own, target] = [grid.card(index), grid.card(column.back)];
  // A link that skips a lifted node passes underneath it.
  const drop = index - column.back > 1 ? own.h - 5 : own.h / 2;
  const style: LineStyle = column.backWritten
    ? { stroke: column.role === "picked" ? "accent" : "added", weight: 2.2 }
    : {};
  const end = { x: target.x + target.w + 0.5, y: target.y + drop };
  sketch.explain(along({ x: own.x, y: own.y + drop }, end, 5), "aboutBackward");
  sketch.line(`back:${column.id}`, { x: own.x, y: own.y + drop }, end, {
    tip: "arrow",
    from: { w: 0, h: 0 },
    ...style,
  });
}
