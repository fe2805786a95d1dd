import type { Column, SkiplistView } from "../../../wire.gen.ts";
import { boldDigits, digits, name, small, type Typesetter } from "../../layout/sketch.ts";
import { clamp, grouped, most } from "../../numbers.ts";

/** The widths of a skiplist's parts. A node's or fold's includes the gap before it. */
export interface Widths {
  /** For the names of the levels. */
  gutter: number;
  header: number;
  node: number;
  fold: number;
  gap: number;
  end: number;
  /** The widest span label. */
  span: number;
}

export interface Slot {
  x: number;
  w: number;
}

const slimFold = 24;
const leastNode = 48;

/** The widest text of each kind in a storyboard's skiplists. */
export interface Lettering {
  labels: number;
  span: number;
  rank: number;
  count: number;
  header: number;
}

export function lettering(views: SkiplistView[], type: Typesetter): Lettering {
  const columns = views.flatMap((view) => view.columns);
  const nodes = columns.filter((column) => column.kind === "node");
  const widest = (count: (column: Column) => number, among = columns): string => grouped(most(among, count));
  const folded = type.width(type.words("folded"), small);
  const [span, rank, count] = [
    widest(({ cells }) => most(cells, (cell) => cell.span)),
    widest((node) => node.rank, nodes),
    widest((column) => column.count),
  ];
  return {
    labels: most(nodes, (node) => Math.max(type.width(node.member, name), type.width(node.score, digits))),
    span: type.width(`+${span}`, boldDigits) + 4,
    rank: type.width(`#${rank}`, digits),
    count: Math.max(type.width(count, digits), folded),
    header: type.width(type.words("header"), small),
  };
}

/** What the labels would like, on a stage of this width. */
export function naturalWidths({ labels, span, rank, count, header }: Lettering, width: number): Widths {
  const narrow = width < 540;
  const gap = narrow ? 10 : 20;
  const card = clamp(labels + (narrow ? 6 : 12), narrow ? 42 : 58, narrow ? 64 : clamp(width / 9, 84, 112));
  return {
    gutter: narrow ? 18 : 34,
    header: Math.ceil(Math.max(narrow ? span : 0, header + (narrow ? 6 : 16))),
    node: Math.ceil(Math.max(card, rank, span - 8) + gap),
    fold: width < 800 ? slimFold + (gap - 10) : Math.ceil(count + 12 + gap),
    gap,
    end: narrow ? 30 : 66,
    span,
  };
}

/** The part of a width that is left for nodes and folds. */
export function innerWidth(widths: Widths, width: number): number {
  return width - widths.gutter - widths.header - widths.end;
}

function widthOf(column: Column, widths: Widths): number {
  return column.kind === "header" ? 0 : widths[column.kind];
}

/** The room that the fullest step takes between the header and NULL. */
export function usedWidth(views: SkiplistView[], widths: Widths): number {
  return most(views, (view) => view.columns.reduce((used, column) => used + widthOf(column, widths), 0));
}

/** Spreads the columns over spare room, or draws them closer when the engine could fold no further. */
export function stretched(views: SkiplistView[], natural: Widths, room: number): Widths {
  const share = room / Math.max(1, usedWidth(views, natural));
  if (share >= 1) {
    const node = natural.node * Math.min(share, Math.max(1, 140 / natural.node));
    const gap = natural.gap + (node - natural.node) * 0.5;
    return { ...natural, node, gap, fold: natural.fold * (node / natural.node) };
  }
  const tight = { ...natural, gap: Math.min(natural.gap, 10), fold: slimFold };
  const excess = most(views, (view) => {
    const nodes = view.columns.filter((column) => column.kind === "node").length;
    return (usedWidth([view], tight) - room) / Math.max(1, nodes);
  });
  return { ...tight, node: Math.max(Math.min(tight.node, leastNode), tight.node - Math.ceil(excess)) };
}

/** Where each column's card stands, with NULL last. Folds take up the slack, so that NULL stays put. */
export function placeColumns(view: SkiplistView, widths: Widths, left: number, room: number): Slot[] {
  const folds = view.columns.filter((column) => column.kind === "fold").length;
  const slack = folds ? Math.max(0, room - usedWidth([view], widths)) / folds : 0;
  let x = left + widths.gutter + widths.header;
  const end = { x: x + room + widths.end * 0.36, w: widths.end * 0.64 };
  const slots = view.columns.map((column): Slot => {
    if (column.kind === "header") return { x: x - widths.header, w: widths.header };
    const start = x;
    x += widthOf(column, widths) + (column.kind === "fold" ? slack : 0);
    if (column.kind === "node") return { x: start + widths.gap, w: x - start - widths.gap };
    // A slim fold borrows from the gaps on both sides.
    const w = Math.max(18, x - start - widths.gap);
    return { x: start + (x - start + widths.gap - w) / 2, w };
  });
  return [...slots, end];
}
