import type { Cell, CellMark, Column } from "../../../wire.gen.ts";
import type { Point } from "../../drawing/shapes.ts";
import { looks } from "../../layout/roles.ts";
import {
  around,
  type BoxStyle,
  centre,
  digits,
  grown,
  type Inspection,
  type NoteId,
  name,
  type Sketch,
  small,
  smallBold,
} from "../../layout/sketch.ts";
import { grouped } from "../../numbers.ts";
import type { Words } from "../../words.ts";
import { footHeight, type Grid } from "./grid.ts";
import { drawLink } from "./links.ts";

const markLooks: Record<CellMark, BoxStyle | undefined> = {
  none: undefined,
  path: { fill: "accent-soft", stroke: "accent" },
  cursor: { fill: "accent-soft", stroke: "accent" },
  update: { fill: "encoding-soft", stroke: "encoding", weight: 1.4 },
};

const markNotes: Record<CellMark, NoteId> = {
  none: "aboutCell",
  path: "aboutPath",
  cursor: "aboutCursor",
  update: "aboutUpdate",
};

function drawCell(sketch: Sketch, grid: Grid, index: number, column: Column, level: number, cell: Cell): void {
  const rect = grid.cell(index, level);
  const { thin } = grid.row(level);
  const key = `cell:${column.id}:${level}`;
  sketch.marks.set(`${column.id}:${level + 1}`, [rect]);
  const covered = drawLink(sketch, grid, index, level, cell) || thin;
  if (column.kind === "fold" && cell.mark !== "cursor") return;

  const written = column.role === "added" || column.role === "leaving" || column.role === "changed";
  const own: BoxStyle = written ? { ...looks[column.role].box, weight: 1.2 } : { fill: "fill", stroke: "line" };
  // A link that passes a cell by shows through it.
  if (cell.to < 0) Object.assign(own, { fill: undefined, dashed: true });
  const from = column.role === "added" ? { y: rect.y + rect.h, h: 0 } : undefined;
  sketch.box(key, rect, {
    radius: 4,
    from,
    ...(markLooks[cell.mark] ?? own),
    ...(thin && { weight: 0.6, dashed: false }),
  });

  sketch.explain(rect, cell.to < 0 && cell.mark === "none" ? "aboutLooseCell" : markNotes[cell.mark], level + 1);

  const middle = centre(rect);
  if (cell.mark === "cursor") {
    sketch.focus = middle;
    sketch.box("cursor", rect, { layer: "cursor", radius: 4, fill: "cursor", stroke: "cursor" });
    const text = sketch.type.choose([sketch.words("here"), "●"], smallBold, rect.w - 3);
    if (!covered) sketch.label("cursor:text", text, middle, { ...smallBold, fill: "on-strong" });
  } else if (cell.mark === "update" && !covered) {
    const text = sketch.type.choose(["update", "upd", "u"], small, rect.w - 4);
    sketch.label(`${key}:mark`, text, middle, { ...small, fill: "encoding" });
  } else if (cell.mark === "path" && !covered && (column.cells[level - 1]?.mark ?? "none") !== "none") {
    const reach = Math.min(7, rect.h / 2 - 2);
    const [top, bottom] = [middle.y - reach, middle.y + reach];
    const style = { layer: "detail", stroke: "accent", weight: 1.6, tip: "arrow" } as const;
    sketch.line(`${key}:drop`, { x: middle.x, y: top }, { x: middle.x, y: bottom }, style);
  }
}

function inspect({ member, memberArg, score, rank, cells }: Column, words: Words): Inspection {
  const span = (cell: Cell, level: number): string => `L${level + 1}\u00a0${cell.to < 0 ? "–" : grouped(cell.span)}`;
  const fields: Inspection["fields"] = () => [
    [words("score"), score],
    [words("rank"), rank < 0 ? words("outside") : grouped(rank)],
    [words("height"), `${cells.length}`],
    [words("spans"), cells.map(span).join(" · ")],
  ];
  return { member, memberArg, fields };
}

/** `origin` is where the node's member and score come from, if they were on stage before. */
function drawNode(sketch: Sketch, grid: Grid, index: number, column: Column, origin: Point | undefined): void {
  const card = grid.card(index);
  const { x, y } = centre(card);
  const key = `node:${column.id}`;
  const look = looks[column.role];
  const from = (dx: number, dy: number): Point | undefined => origin && { x: origin.x + dx, y: origin.y + dy };
  if (look.strong) sketch.focus ??= { x, y };
  sketch.box(key, card, { ...look.box, radius: 7, from: from(-card.w / 2, -card.h / 2) });
  const room = card.w - 5;
  sketch.label(`${key}:member`, column.member, { x, y: y - 8 }, { ...name, room, from: from(0, -8) });
  sketch.label(`${key}:score`, column.score, { x, y: y + 9 }, { ...digits, room, fill: "muted", from: from(0, 9) });
  if (column.rank >= 0 && !sketch.concealed) {
    const style = { ...digits, fill: look.strong ? look.text : "muted", count: column.rank } as const;
    const below = { x, y: card.y + card.h + 11 };
    sketch.label(`${key}:rank`, `#${grouped(column.rank)}`, below, { ...style, room: card.w + 6 });
    sketch.explain(around(below, card.w, 16), "aboutRank", column.rank);
  }
  sketch.explain(grid.tower(index), "aboutNode", column.member, column.score, column.cells.length);
  const spoken = sketch.words("nodeName", column.member, column.score);
  sketch.spot(key, grid.tower(index), spoken, { kind: "member", ...inspect(column, sketch.words) });
}

let compact: Intl.NumberFormat | undefined;

function roughly(count: number): string {
  compact ??= new Intl.NumberFormat("en", { notation: "compact" });
  return `≈${compact.format(count)}`;
}

function drawFold(sketch: Sketch, grid: Grid, index: number, column: Column): void {
  const card = grid.card(index);
  const key = `fold:${column.id}`;
  const look = looks[column.role];
  const count = grouped(column.count);
  const caption = sketch.words("folded");
  const wide = Math.max(sketch.type.width(count, digits), sketch.type.width(caption, small)) + 4 <= card.w;
  const band = { ...card, y: grid.top, h: grid.plan.floor - grid.top };
  sketch.box(`${key}:band`, band, { layer: "backdrop", fill: "fill", radius: 7, opacity: sketch.opacity * 0.55 });

  const fill = look.strong ? look.text : "muted";
  const outline: BoxStyle = { ...look.box, weight: 1, dashed: true, radius: 7 };
  if (wide) {
    const { x, y } = centre(card);
    sketch.box(key, card, outline);
    sketch.label(`${key}:count`, count, { x, y: y - 8 }, { ...digits, fill, count: column.count });
    sketch.label(`${key}:caption`, caption, { x, y: y + 9 }, { ...small, fill });
  } else {
    const tall = { ...card, h: footHeight - 4 };
    const text = sketch.type.width(count, small) <= tall.h - 2 ? count : roughly(column.count);
    const upright = sketch.type.width(text, small) > card.w - 3;
    const exact = text === count ? { count: column.count } : { full: count };
    sketch.box(key, upright ? tall : card, outline);
    sketch.label(`${key}:slim`, text, centre(upright ? tall : card), { ...small, fill, upright, ...exact });
  }
  const subject = { kind: "fold", rank: column.rank, count: column.count } as const;
  const whole = { ...band, h: card.y + card.h - band.y };
  for (const place of [whole, { ...card, h: wide ? card.h : footHeight }])
    sketch.explain(place, "aboutFold", column.count);
  sketch.spot(key, whole, sketch.words("foldName", column.count), subject);
}

export function drawColumn(sketch: Sketch, grid: Grid, index: number, column: Column, origin?: Point): void {
  column.cells.slice(0, grid.rows.length).forEach((cell, level) => {
    drawCell(sketch, grid, index, column, level, cell);
  });
  sketch.marks.set(column.id, [grid.card(index), grid.tower(index)]);
  if (column.kind === "fold") drawFold(sketch, grid, index, column);
  if (column.kind === "node") {
    // In a dark skiplist, the node that the dict leads to is still lit.
    const { opacity } = sketch;
    if (column.role !== "plain") sketch.opacity = 1;
    drawNode(sketch, grid, index, column, origin);
    sketch.opacity = opacity;
  }
  if (column.kind === "header") {
    const box: BoxStyle = { fill: "surface-soft", stroke: "line", radius: 7 };
    sketch.explain(grid.card(index), "aboutHeader");
    sketch.tag("header", sketch.words("header"), grid.card(index), box, { ...small, fill: "muted" });
  }
  if (grid.isOutside(index)) {
    const { stroke } = looks[column.role].box;
    const halo: BoxStyle = { layer: "band", stroke, dashed: true, radius: 10 };
    sketch.box(`halo:${column.id}`, grown(grid.tower(index), 3.5), halo);
  }
}
