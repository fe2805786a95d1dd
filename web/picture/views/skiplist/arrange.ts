import type { Lane } from "../../../wire.gen.ts";
import type { Rect } from "../../drawing/shapes.ts";
import { type Arrangement, measuredOnce, present } from "../../layout/arrangement.ts";
import { boundHeight } from "../../layout/bounds.ts";
import { bandGap, drawInset, hasInset, insetHeight, insetWidth } from "../../layout/insets.ts";
import type { Sketch, Typesetter } from "../../layout/sketch.ts";
import { clamp, most } from "../../numbers.ts";
import { bucketsIn, drawDict, isAboutDict, planDict } from "../dict/dict.ts";
import { innerWidth, lettering, naturalWidths, stretched, usedWidth } from "./columns.ts";
import { footHeight, Grid, mostLift } from "./grid.ts";
import { leastHeight, leastPitch } from "./levels.ts";
import { drawPosition } from "./position.ts";
import { chooseShelves, positionOf } from "./shelves.ts";
import { type Arrival, drawPointer, drawSkiplist } from "./skiplist.ts";

const tallestLevel = 36;
const letteringOf = measuredOnce(lettering);

/** A picture above the towers, from which their members come. */
export interface Source {
  height: number;
  /** There is no room for shelves under the towers. */
  tight: boolean;
  draw(sketch: Sketch, lane: Lane, top: number): Arrival | undefined;
}

/** Between a source and the towers. */
export const flowGap = 18;

export function levelsIn(lanes: Lane[]): number {
  return most(present(lanes, "skiplist"), (view) => Math.max(1, view.levels));
}

/** Lays out a skiplist, with its dict, position bar and insets on shelves under it. */
export function arrangeTowers(lanes: Lane[], space: Rect, type: Typesetter, source?: Source): Arrangement {
  const lists = present(lanes, "skiplist");
  const levels = levelsIn(lanes);
  const above = source?.height ?? 0;

  const natural = naturalWidths(letteringOf(lists, type), space.w);
  const folded = lists.some((view) => view.position);
  const spare = !folded && usedWidth(lists, natural) <= innerWidth(natural, space.w - insetWidth - 20);
  // A conversion shows its draws and its dict in the same step, so it gives up columns for both.
  const beside = levels > 0 && space.w >= 800 && lanes.some(hasInset) && (spare || above > 0);
  const listWidth = space.w - (beside ? insetWidth + 20 : 0);
  const inner = innerWidth(natural, listWidth);
  const widths = stretched(lists, natural, inner);
  const room = Math.max(usedWidth(lists, widths), folded ? inner : Math.min(inner, 160));
  const left = space.x + Math.max(0, inner - room) / 2;

  const lifted = lists.some((view) => view.columns.some((column) => column.kind === "node" && column.rank < 0));
  const headroom = Math.max(
    lists.some((view) => view.bounds.length > 0) ? boundHeight : 0,
    lifted ? mostLift : 0,
    above && levels && flowGap,
  );
  const fixed = above + (levels && headroom + footHeight);
  const shelves = chooseShelves(source?.tight ? [] : lanes, beside, space.h - fixed, levels);
  const towers = clamp(space.h - fixed - shelves.height, leastHeight(levels), levels * tallestLevel);
  const height = fixed + towers + shelves.height;
  const top = space.y + Math.max(0, space.h - height) / 2;
  const floor = top + above + headroom + towers;
  const dictPlan = planDict(present(lanes, "dict"), shelves.depth, type);

  const shelf = (offset: number): Rect => {
    const y = top + fixed + towers + bandGap + (shelves.shared ? 0 : offset);
    return { ...space, y, h: insetHeight };
  };
  const insetTop = Math.min(floor - towers, floor + footHeight - 130);
  const insetArea = beside
    ? { x: left + listWidth - inner + room + 20, y: Math.max(top + above, insetTop), w: insetWidth, h: 0 }
    : shelf(shelves.position);
  if (beside) insetArea.h = Math.max(100, floor + footHeight - insetArea.y);

  function draw(sketch: Sketch, lane: Lane): void {
    const { skiplist, dict } = lane;
    const position = positionOf(lane);
    const arrival = source?.draw(sketch, lane, top);
    const grid = skiplist && new Grid(skiplist, { left, room, widths, levels, floor, height: towers });
    if (grid) drawSkiplist(sketch, grid, arrival);
    const wanted = [
      !beside && hasInset(lane) && "inset",
      dict && (isAboutDict(lane, lanes[lanes.indexOf(lane) - 1]) || !position) && "dict",
      position && "position",
    ];
    const first = wanted.find(Boolean);
    const shows = (band: string): boolean =>
      shelves.height > 0 && (shelves.shared ? first === band : band !== "dict" || first !== "inset");
    if (beside || shows("inset")) drawInset(sketch, lane, insetArea);
    if (position && shows("position")) drawPosition(sketch, position, shelf(0));
    const entry = dict && shows("dict") && drawDict(sketch, dict, shelf(shelves.position), dictPlan);
    if (entry && grid) drawPointer(sketch, grid, dict.member, entry);
  }

  return {
    width: space.w + (levels && Math.max(0, room - inner)),
    height,
    spills: height > space.h,
    cramped:
      height > space.h || towers < levels * (leastPitch + 3) || (shelves.dict > 0 && shelves.depth === 0 && !folded),
    crowded: levels > 0 && usedWidth(lists, natural) > inner,
    folded,
    fit: {
      ...(levels > 0 && { width: Math.floor(inner), node: natural.node, fold: Math.ceil(natural.fold) }),
      ...(shelves.dict > 0 && { buckets: bucketsIn(space.w, dictPlan) }),
    },
    draw,
  };
}
