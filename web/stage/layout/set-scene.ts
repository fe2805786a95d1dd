import type { Frame, Position } from "../../wire.gen.ts";
import { clamp, most, type Rect } from "../scene/shapes.ts";
import { boundHeight } from "./bounds.ts";
import { innerWidth, naturalWidths, stretched, usedWidth } from "./columns.ts";
import { bucketsIn, dictHeight, drawDict, isAboutDict, longestChain, planDict } from "./dict.ts";
import { drawGauges, gaugesHeight } from "./gauges.ts";
import { footHeight, Grid, mostLift } from "./grid.ts";
import { drawInset, hasInset, insetHeight, insetWidth } from "./insets.ts";
import { leastHeight, leastPitch } from "./levels.ts";
import { byteWidth, drawListpack, headBytes, packRows, rowHeight, rowWidth } from "./listpack.ts";
import { drawPosition, positionHeight } from "./position.ts";
import { present, type Scene } from "./scene.ts";
import { Sketch, type Typesetter } from "./sketch.ts";
import { drawPointer, drawSkiplist } from "./skiplist.ts";

const bandGap = 8;
const flowGap = 18;
const tallestLevel = 36;

/** The bands under the towers. An inset always borrows the dict's; when `shared`, so does the position bar. */
interface Shelves {
  depth: number;
  shared: boolean;
  position: number;
  inset: number;
  dict: number;
  height: number;
}

function positionOf({ skiplist }: Frame): Position | null {
  return skiplist && !skiplist.dark ? skiplist.position : null;
}

/** The most generous shelves that leave the towers a fair height. */
function chooseShelves(frames: Frame[], insetBeside: boolean, room: number, levels: number): Shelves {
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

function planListpack(frames: Frame[], space: Rect, type: Typesetter, levels: number) {
  const aboveTowers = levels > 0;
  const views = present(frames, "listpack");
  const bounded = views.some((view) => view.bounds.length > 0);
  // Above a growing skiplist, a small stage has room for the pairs only.
  const bare = aboveTowers && space.w < 540;
  const towers = flowGap + leastHeight(levels) + footHeight + insetHeight + bandGap;
  const others = aboveTowers ? towers : frames.some(hasInset) ? insetHeight + bandGap : 0;
  const roomy = space.h >= others + rowHeight(bounded) + gaugesHeight(space.w) + (aboveTowers ? 40 : 0);
  const gauges = views.length && roomy && !bare ? gaugesHeight(space.w) : 0;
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

/** Lays out frames that show a sorted set: its listpack, its skiplist and dict, or both during a conversion. */
export function setScene(frames: Frame[], space: Rect, type: Typesetter): Scene {
  const lists = present(frames, "skiplist");
  const levels = most(lists, (view) => Math.max(1, view.levels));
  const pack = planListpack(frames, space, type, levels);

  const natural = naturalWidths(lists, space.w, type);
  const folded = lists.some((view) => view.position);
  const spare = !folded && usedWidth(lists, natural) <= innerWidth(natural, space.w - insetWidth - 20);
  // A conversion shows its draws and its dict in the same step, so it gives up columns for both.
  const beside = levels > 0 && space.w >= 800 && frames.some(hasInset) && (spare || pack.height > 0);
  const listWidth = space.w - (beside ? insetWidth + 20 : 0);
  const inner = innerWidth(natural, listWidth);
  const widths = stretched(lists, natural, inner);
  const room = Math.max(usedWidth(lists, widths), folded ? inner : Math.min(inner, 160));
  const left = space.x + Math.max(0, inner - room) / 2;

  const lifted = lists.some((view) => view.columns.some((column) => column.kind === "node" && column.rank < 0));
  const headroom = Math.max(
    lists.some((view) => view.bounds.length > 0) ? boundHeight : 0,
    lifted ? mostLift : 0,
    pack.height && levels && flowGap,
  );
  const fixed = pack.height + (levels && headroom + footHeight);
  const shelves = chooseShelves(frames, beside, space.h - fixed, levels);
  const towers = clamp(space.h - fixed - shelves.height, leastHeight(levels), levels * tallestLevel);
  const height = fixed + towers + shelves.height;
  const top = space.y + Math.max(0, space.h - height) / 2;
  const floor = top + pack.height + headroom + towers;
  const dictPlan = planDict(present(frames, "dict"), shelves.depth, type);

  const shelf = (above: number): Rect => {
    const y = top + fixed + towers + bandGap + (shelves.shared ? 0 : above);
    return { ...(levels ? space : pack), y, h: insetHeight };
  };
  const insetTop = Math.min(floor - towers, floor + footHeight - 130);
  const insetArea = beside
    ? { x: left + listWidth - inner + room + 20, y: Math.max(top + pack.height, insetTop), w: insetWidth, h: 0 }
    : shelf(shelves.position);
  if (beside) insetArea.h = Math.max(100, floor + footHeight - insetArea.y);

  const dictSteps = new Set(frames.filter((frame, step) => isAboutDict(frame, frames[step - 1])));

  function draw(sketch: Sketch, frame: Frame): void {
    const { listpack, skiplist, dict } = frame;
    const position = positionOf(frame);
    if (listpack && pack.gauges) drawGauges(sketch, frame.status, { ...pack, y: top, h: pack.gauges });
    const area = { ...pack, y: top + pack.gauges, h: pack.height };
    const origin = listpack ? drawListpack(sketch, listpack, { ...pack, area, width: space.w }) : undefined;
    const grid = skiplist && new Grid(skiplist, { left, room, widths, levels, floor, height: towers });
    if (grid) drawSkiplist(sketch, grid, origin && listpack?.flow ? { id: listpack.flow, origin } : undefined);
    const wanted = [
      !beside && hasInset(frame) && "inset",
      dict && (dictSteps.has(frame) || !position) && "dict",
      position && "position",
    ];
    const first = wanted.find(Boolean);
    const shows = (band: string): boolean => (shelves.shared ? first === band : band !== "dict" || first !== "inset");
    if (beside || shows("inset")) drawInset(sketch, frame, insetArea);
    if (position && shows("position")) drawPosition(sketch, position, shelf(0));
    const entry = dict && shows("dict") && drawDict(sketch, dict, shelf(shelves.position), dictPlan);
    if (entry && grid) drawPointer(sketch, grid, dict.member, entry);
  }

  return {
    width: space.w + (levels && Math.max(0, room - inner)),
    height,
    cramped:
      height > space.h || towers < levels * (leastPitch + 3) || (shelves.dict > 0 && shelves.depth === 0 && !folded),
    crowded: levels > 0 && usedWidth(lists, natural) > inner,
    fit: {
      ...(levels > 0 && { width: Math.floor(inner), node: natural.node, fold: Math.ceil(natural.fold) }),
      ...(shelves.dict > 0 && { buckets: bucketsIn(space.w, dictPlan) }),
      ...(pack.bytes !== undefined && { bytes: pack.bytes }),
    },
    draw,
  };
}
