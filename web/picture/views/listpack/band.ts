import type { Lane } from "../../../wire.gen.ts";
import type { Point, Rect } from "../../drawing/shapes.ts";
import { type Arrangement, present } from "../../layout/arrangement.ts";
import { byteWidth, Sketch, type Typesetter } from "../../layout/sketch.ts";
import { clamp, most } from "../../numbers.ts";
import { drawGauges, gaugesHeight } from "./gauges.ts";
import { drawListpack, headBytes, packRows, rowHeight, rowWidth } from "./listpack.ts";

/** What a listpack leaves out to avoid scrolling: its size, count and end fields, or also gauges and insets. */
export type Omitted = "none" | "fields" | "extras";

export interface BandOptions {
  /** Leaves out the size, count and end fields. */
  bare: boolean;
  gauges: boolean;
  mostRows: number;
}

/** The room kept for a listpack's gauges and bytes. */
export interface PackBand {
  x: number;
  w: number;
  height: number;
  /** How many bytes to ask for. */
  bytes: number;
  /** Returns the point under the pair that is being read. */
  draw(sketch: Sketch, lane: Lane, top: number): Point | undefined;
}

export function packRowHeight(lanes: Lane[]): number {
  return rowHeight(present(lanes, "listpack").some((view) => view.bounds.length > 0));
}

export function planBand(lanes: Lane[], space: Rect, type: Typesetter, options: BandOptions): PackBand {
  const { bare, mostRows } = options;
  const views = present(lanes, "listpack");
  const bounded = views.some((view) => view.bounds.length > 0);
  const gauges = options.gauges ? gaugesHeight(space.w) : 0;
  const layouts = views.map((view) => packRows(new Sketch(type), view, space.w, bare));
  const used = most(layouts.flat(), rowWidth);
  const w = Math.max(used, Math.min(space.w, 760));
  const x = space.x + (space.w - w) / 2;
  const height = gauges + most(layouts, (rows) => rows.length) * rowHeight(bounded);
  const rows = clamp(Math.floor((space.h - gauges) / rowHeight(bounded)), 1, mostRows);
  // A row loses the gaps between entries, and the end that the next pair does not fit in.
  const perRow = (space.w / byteWidth) * 0.92 - (rows > 1 ? 4 : 0);
  const bytes = Math.floor(rows * perRow) - (bare ? 0 : headBytes + 1);

  function draw(sketch: Sketch, { listpack, status }: Lane, top: number): Point | undefined {
    if (!listpack) return undefined;
    if (gauges) drawGauges(sketch, status, { x, y: top, w, h: gauges });
    const area = { x, y: top + gauges, w, h: height };
    return drawListpack(sketch, listpack, { area, indent: (w - used) / 2, bounded, bare, width: space.w });
  }
  return { x, w, height, bytes, draw };
}

/** Leaves out as little as it must. The result still says that it spills, so that fewer bytes are asked for. */
export function sparingly(arrange: (omitted: Omitted) => Arrangement): Arrangement {
  const whole = arrange("none");
  if (!whole.spills) return whole;
  const bare = arrange("fields");
  const { height, draw } = bare.spills ? arrange("extras") : bare;
  return { ...whole, height, draw };
}
