import type { Ruler } from "../picture/drawing/ruler.ts";
import { lanesIn } from "../picture/lanes.ts";
import { openingFit, Plan, type Size } from "../picture/layout/plan.ts";
import { most } from "../picture/numbers.ts";
import { views } from "../picture/views/index.ts";
import { foldedPairs } from "../picture/views/listpack/index.ts";
import type { Words } from "../picture/words.ts";
import type { Fit, Frame, PictureChoice, Storyboard } from "../wire.gen.ts";
import { unlessEngineFails } from "./source.ts";

/** Gives the same command folded to any Fit, or null when there is nothing to show. */
export type StoryboardSource = (fit: Fit) => Promise<Storyboard | null>;

/** Frames that were folded for a stage, with their layout on it. */
export interface Fitted {
  frames: Frame[];
  plan: Plan;
  fit: Fit;
}

/** A storyboard's source with a first look at it, from which its labels and its height are known. */
export interface Draft {
  source: StoryboardSource;
  frames: Frame[];
  fit: Fit;
  /** Set if its Fit is the one that the storyboard before had, at this scale. */
  guessedAt?: number;
  /** The same with the other number of lanes, once a stage has called for that. */
  other?: Draft;
}

/** No node is drawn as narrow as this. */
const sliver = 24;

/** A key this large fills the stage at any scale, so one command on it needs about the same Fit as the next. */
function isLarge(frames: Frame[], room: Size): boolean {
  return frames.length > 0 && lanesIn(frames).every(({ status }) => status.length > room.width / sliver);
}

function guideFor(room: Size, picture: PictureChoice, before?: Fitted): Fitted | undefined {
  return before?.fit.picture === picture && isLarge(before.frames, room) ? before : undefined;
}

/** Is the Fit of the storyboard before where that is likely to be right, since large storyboards are the slow ones. */
export function firstFit(room: Size, picture: PictureChoice, before?: Fitted): Fit {
  const opening = openingFit(room, picture);
  return { ...(guideFor(room, picture, before)?.fit ?? opening), lanes: opening.lanes };
}

/** Adds, once each, the other Fits of those storyboards that began with this one. */
export function withSequels(first: Fit, asked: Fit[][]): Fit[] {
  const name = JSON.stringify;
  const fits = [first, ...asked.filter((fits) => name(fits[0]) === name(first)).flat()];
  return [...new Map(fits.map((fit) => [name(fit), fit])).values()];
}

export async function preview(
  source: StoryboardSource,
  room: Size,
  picture: PictureChoice,
  before?: Fitted,
): Promise<Draft> {
  const [guide, fit] = [guideFor(room, picture, before), firstFit(room, picture, before)];
  const frames = (await source(fit))?.frames ?? [];
  if (guide && !isLarge(frames, room)) return preview(source, room, picture);
  return { source, frames, fit, guessedAt: guide?.plan.scale };
}

async function withLanes(draft: Draft, lanes: number): Promise<Draft> {
  if (draft.fit.lanes === lanes) return draft;
  if (!draft.other) {
    const fit = { ...draft.fit, lanes };
    const frames = (await draft.source(fit).catch(unlessEngineFails))?.frames ?? [];
    if (frames.length > 0) draft.other = { source: draft.source, frames, fit };
  }
  return draft.other ?? draft;
}

/** The layout absorbs a few pixels. */
function isClose(a: Fit, b: Fit): boolean {
  const slack: Partial<Record<keyof Fit, number>> = { width: 3, node: 3, fold: 3 };
  const names = Object.keys(a) as (keyof Fit)[];
  return names.every(
    (name) => a[name] === b[name] || Math.abs(Number(a[name]) - Number(b[name])) <= (slack[name] ?? 0),
  );
}

/** Keeps what was asked where that is only a little too cautious, so that a large set's commands settle on one Fit. */
function steadied(wanted: Fit, asked: Fit): Fit {
  const keep = (name: "node" | "fold" | "buckets", least: number, most: number): number =>
    asked[name] >= least && asked[name] <= most ? asked[name] : wanted[name];
  const { node, fold, buckets } = wanted;
  return {
    ...wanted,
    node: keep("node", node, node + 8),
    fold: keep("fold", fold, fold + 8),
    buckets: keep("buckets", buckets - 1, buckets),
  };
}

const nearlyWhole = 4;
/** In byte cells, since long entries are elided. */
const widestPair = 32;

/** Nothing of the set is folded away and there is room for all of it, so another Fit has nothing to change. */
function showsAll({ frames, fit: asked }: Draft, plan: Plan, fit: Fit): boolean {
  return (
    !plan.spills && !plan.crowded && lanesIn(frames).every((lane) => views[lane.picture].isSettled(lane, fit, asked))
  );
}

const noticeablyLarger = 1.25;

/** Lays a storyboard out with as many lanes as there is room for. */
export async function fitToRoom(draft: Draft, room: Size, ruler: Ruler, words: Words): Promise<Fitted> {
  const planOf: Planner = (frames, scale) => new Plan(frames, room, ruler, words, scale);
  const stacked = await withLanes(draft, openingFit(room, draft.fit.picture).lanes);
  const stackedPlan = planOf(stacked.frames);
  const chosen = stackedPlan.overfull ? await withLanes(draft, 1) : stacked;
  const plan = chosen === stacked ? stackedPlan : planOf(chosen.frames);
  const { guessedAt = Infinity } = draft;
  if (plan.scale <= guessedAt) return fold(chosen, plan, room, planOf);
  // A guess that leaves something out could be drawn larger, and would then confirm itself.
  if (plan.scale < guessedAt * noticeablyLarger) return fold(chosen, planOf(chosen.frames, guessedAt), room, planOf);
  const fresh = await preview(draft.source, room, draft.fit.picture).catch(unlessEngineFails);
  return fresh?.frames.length ? fitToRoom(fresh, room, ruler, words) : fold(chosen, plan, room, planOf);
}

type Planner = (frames: Frame[], scale?: number) => Plan;

/** Asks for the storyboard again, if its first frames call for another Fit. */
async function fold(draft: Draft, first: Plan, room: Size, planOf: Planner): Promise<Fitted> {
  const wanted = first.fit(draft.fit);
  const fit = isLarge(draft.frames, room) ? steadied(wanted, draft.fit) : wanted;
  if (showsAll(draft, first, fit)) return { frames: draft.frames, fit, plan: first };
  const fittedTo = async (bytes: number): Promise<Fitted> => {
    const asked = { ...fit, bytes: Math.floor(bytes) };
    const answer = isClose(asked, draft.fit) ? draft : await draft.source(asked).catch(unlessEngineFails);
    const { frames } = answer?.frames.length ? answer : draft;
    return { frames, fit, plan: frames === draft.frames ? first : planOf(frames, first.scale) };
  };
  let fitted = await fittedTo(fit.bytes);
  // How a listpack's rows break is only known afterwards, so one that nearly fits may yet fit whole.
  const hidden = most(lanesIn(fitted.frames), foldedPairs);
  if (hidden > 0 && hidden <= nearlyWhole) {
    const whole = await fittedTo(fit.bytes + hidden * widestPair);
    // Members matter more than the size and count fields, but a conversion needs all that it shows.
    const converts = lanesIn(whole.frames).some((lane) => lane.skiplist);
    const fits = converts ? !whole.plan.spills : whole.plan.size.height <= room.height;
    if (fits && most(lanesIn(whole.frames), foldedPairs) === 0) return whole;
  }
  for (const share of [0.85, 0.7, 0.5]) {
    const spills = fitted.plan.spills && lanesIn(fitted.frames).some((lane) => lane.listpack);
    if (spills) fitted = await fittedTo(fit.bytes * share);
  }
  return fitted;
}
