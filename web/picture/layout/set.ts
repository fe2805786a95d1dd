import type { Frame } from "../../wire.gen.ts";
import type { Rect } from "../drawing/shapes.ts";
import { clamp, most } from "../numbers.ts";
import { type Arrangement, present } from "./arrangement.ts";
import { bandGap, chooseShelves, flowGap, type Omitted, planListpack, positionOf } from "./bands.ts";
import { boundHeight } from "./bounds.ts";
import { innerWidth, type Lettering, lettering, naturalWidths, stretched, usedWidth } from "./columns.ts";
import { bucketsIn, drawDict, isAboutDict, planDict } from "./dict.ts";
import { drawGauges } from "./gauges.ts";
import { footHeight, Grid, mostLift } from "./grid.ts";
import { drawInset, hasInset, insetHeight, insetWidth } from "./insets.ts";
import { leastHeight, leastPitch } from "./levels.ts";
import { drawListpack } from "./listpack.ts";
import { drawPosition } from "./position.ts";
import type { Sketch, Typesetter } from "./sketch.ts";
import { drawPointer, drawSkiplist } from "./skiplist.ts";

const tallestLevel = 36;
/** A plan tries each of its own lists of frames at several scales. */
const letterings = new WeakMap<Frame[], Lettering>();

/** Lays out frames that show a sorted set: its listpack, its skiplist and dict, or both during a conversion. */
export function arrangeSet(frames: Frame[], space: Rect, type: Typesetter): Arrangement {
  const whole = arrange(frames, space, type, "none");
  if (!whole.spills || !frames.some((frame) => frame.listpack)) return whole;
  const bare = arrange(frames, space, type, "fields");
  const { height, draw } = bare.spills ? arrange(frames, space, type, "extras") : bare;
  return { ...whole, height, draw };
}

function arrange(frames: Frame[], space: Rect, type: Typesetter, omitted: Omitted): Arrangement {
  const lists = present(frames, "skiplist");
  const levels = most(lists, (view) => Math.max(1, view.levels));
  const pack = planListpack(frames, space, type, levels, omitted);

  const letters = letterings.get(frames) ?? lettering(lists, type);
  letterings.set(frames, letters);
  const natural = naturalWidths(letters, space.w);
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
  const shelves = chooseShelves(omitted === "extras" ? [] : frames, beside, space.h - fixed, levels);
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
    const shows = (band: string): boolean =>
      shelves.height > 0 && (shelves.shared ? first === band : band !== "dict" || first !== "inset");
    if (beside || shows("inset")) drawInset(sketch, frame, insetArea);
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
    fit: {
      ...(levels > 0 && { width: Math.floor(inner), node: natural.node, fold: Math.ceil(natural.fold) }),
      ...(shelves.dict > 0 && { buckets: bucketsIn(space.w, dictPlan) }),
      ...(pack.bytes !== undefined && { bytes: pack.bytes }),
    },
    draw,
  };
}
