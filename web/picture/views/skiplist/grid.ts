import type { SkiplistView } from "../../../wire.gen.ts";
import type { Rect } from "../../drawing/shapes.ts";
import { clamp } from "../../numbers.ts";
import { placeColumns, type Slot, type Widths } from "./columns.ts";
import { placeRows, type Row } from "./levels.ts";

const cardHeight = 38;
/** From the foot of the towers to the bottom of the ranks. */
export const footHeight = cardHeight + 21;
/** How far a node can float while it is outside the list. */
export const mostLift = 12;

/** The room that a storyboard keeps for its skiplist. */
export interface SkiplistPlan {
  left: number;
  /** Between the header and NULL. */
  room: number;
  widths: Widths;
  levels: number;
  /** The foot of the towers. */
  floor: number;
  /** Of all the levels together. */
  height: number;
}

/** Where the cells and cards of one step's skiplist are. Column and level indexes count from 0. */
export class Grid {
  readonly rows: Row[];
  private readonly slots: Slot[];

  constructor(
    readonly view: SkiplistView,
    readonly plan: SkiplistPlan,
  ) {
    this.slots = placeColumns(view, plan.widths, plan.left, plan.room);
    this.rows = placeRows(view, plan.levels, plan.floor, plan.height);
  }

  /** The top of the levels in use. */
  get top(): number {
    const row = this.row(Math.max(1, this.view.levels) - 1);
    return row.y - row.h / 2;
  }

  row(level: number): Row {
    return this.rows[level] ?? { y: this.plan.floor, h: 0, thin: true };
  }

  isOutside(index: number): boolean {
    const column = this.view.columns[index];
    return column?.kind === "node" && column.rank < 0;
  }

  /** Never so far that the card would cover the links of level 1. */
  lift(index: number): number {
    return this.isOutside(index) ? clamp(this.row(0).h / 2 - 4, 3, mostLift) : 0;
  }

  card(index: number): Rect {
    const slot = this.slots[clamp(index, 0, this.slots.length - 1)] ?? { x: 0, w: 0 };
    return { ...slot, y: this.plan.floor + 3 - this.lift(index), h: cardHeight };
  }

  cell(index: number, level: number): Rect {
    const card = this.card(index);
    const row = this.row(level);
    const { node, gap, span, gutter } = this.plan.widths;
    // Where gaps are too tight for long spans, the cells stay wide and hold them.
    const slim = clamp(node - 41, (gap < 15 || gutter < 30) && span > 30 ? span : 26, 62);
    const kind = this.view.columns[index]?.kind;
    const w = kind === "node" || kind === "header" ? Math.min(card.w, slim) : card.w;
    const h = row.h - clamp(row.h / 9, 1, 4);
    return { x: card.x + (card.w - w) / 2, y: row.y - h / 2 - this.lift(index), w, h };
  }

  /** A column from its top cell to the bottom of its card. */
  tower(index: number): Rect {
    const card = this.card(index);
    const height = this.view.columns[index]?.cells.length ?? 0;
    const y = height ? this.cell(index, height - 1).y : card.y;
    return { ...card, y, h: card.y + card.h - y };
  }
}
