import type { Frame, Position } from "../../wire.gen.ts";
import type { Rect } from "../drawing/shapes.ts";
import { clamp, most } from "../numbers.ts";
import { present } from "./arrangement.ts";
import { dictHeight, longestChain } from "./dict.ts";
import { gaugesHeight } from "./gauges.ts";
import { footHeight } from "./grid.ts";
import { hasInset, insetHeight } from "./insets.ts";
import { leastHeight, leastPitch } from "./levels.ts";
import { byteWidth, headBytes, packRows, rowHeight, rowWidth } from "./listpack.ts";
import { positionHeight } from "./position.ts";
import { Sketch, type Typesetter } from "./sketch.ts";

export const bandGap = 8;
/** Between a listpack and the towers that it is becoming. */
export const flowGap = 18;

/** What a listpack's arrangement leaves out to avoid scrolling: its size, count and end fields, or also gauges and shelves. */
export type Omitted = "none" | "fields" | "extras";

/** The bands under the towers. An inset always borrows the dict's; when `shared`, so does the position bar. */
interface Shelves {
  depth: number;
  shared: boolean;
  position: number;
  inset: number;
  dict: number;
  height: number;
}

export function positionOf({ skiplist }: Frame): Position | null {
  return skiplist && !skiplist.dark ? skiplist.position : null;
}

/** The most generous shelves that leave the towers a fair height. */
export function chooseShelves(frames: Frame[], insetBeside: boolean, room: number, levels: number): Shelves {
  const dicts = present(frames, "dict");
  const band = (height: number): number => height && height + bandGap;
  const position = band(frames.some(positionOf) ? positionHeight : 0);
  const inset = band(!insetBeside && frames.some(hasInset) ? insetHeight : 0);
  const shelves = (depth: number, shared: boolean): Shelves => {
    const dict = band(dictHeight(dicts, depth));
    const height = shared ? Math.max(position, inset, dict) : position + Math.max(inset, dict);
    return { depth, shared, position, inset, dict, height };
  };
  const dictLeads = frames.every((frame) => frame.skiplist?.dark ?? true);
  for (let depth = clamp(longestChain(dicts), 1, 4); depth > 0; depth--) {
    const towers = dictLeads ? Math.min(levels * leastPitch, leastHeight(levels) + 30) : levels * 30;
    if (shelves(depth, false).height + towers <= room) return shelves(depth, false);
  }
  return shelves(0, shelves(0, false).height + levels * (leastPitch + 1) > room);
}

/** The room kept for a listpack, and how many of its bytes to ask for. */
interface PackBand {
  x: number;
  w: number;
  height: number;
  indent: number;
  gauges: number;
  bounded: boolean;
  bare: boolean;
  bytes: number | undefined;
}

export function planListpack(
  frames: Frame[],
  space: Rect,
  type: Typesetter,
  levels: number,
  omitted: Omitted,
): PackBand {
  const aboveTowers = levels > 0;
  const views = present(frames, "listpack");
  const bounded = views.some((view) => view.bounds.length > 0);
  // Above a growing skiplist, a small stage has room for the pairs only.
  const bare = omitted !== "none" || (aboveTowers && space.w < 540);
  const towers = flowGap + leastHeight(levels) + footHeight + insetHeight + bandGap;
  const others = aboveTowers ? towers : frames.some(hasInset) ? insetHeight + bandGap : 0;
  const roomy = space.h >= others + rowHeight(bounded) + gaugesHeight(space.w) + (aboveTowers ? 40 : 0);
  const gauges = views.length && roomy && omitted !== "extras" && !(aboveTowers && bare) ? gaugesHeight(space.w) : 0;
  const layouts = views.map((view) => packRows(new Sketch(type), view, space.w, bare));
  const used = most(layouts.flat(), rowWidth);
  const w = Math.max(used, Math.min(space.w, 760));
  const height = gauges + most(layouts, (rows) => rows.length) * rowHeight(bounded);
  const free = space.h - gauges - others;
  const rows = clamp(Math.floor(free / rowHeight(bounded)), 1, aboveTowers ? 2 : 6);
  // A row loses the gaps between entries, and the end that the next pair does not fit in.
  const perRow = (space.w / byteWidth) * 0.92 - (rows > 1 ? 4 : 0);
  const bytes = views.length ? Math.floor(rows * perRow) - (bare ? 0 : headBytes + 1) : undefined;
  return { bounded, bare, gauges, bytes, x: space.x + (space.w - w) / 2, w, indent: (w - used) / 2, height };
}
