import { openingFit, Plan, type Size } from "../picture/layout/plan.ts";
import { most, sum } from "../picture/numbers.ts";
import type { Ruler } from "../picture/scene/ruler.ts";
import type { Words } from "../picture/words.ts";
import type { Fit, Frame, Storyboard } from "../wire.gen.ts";
import { unlessEngineFails } from "./source.ts";

/** Gives the same command folded to any Fit, or null when there is nothing to show. */
export type StoryboardSource = (fit: Fit) => Promise<Storyboard | null>;

/** Frames that were folded for a stage, with their layout on it. */
export interface Reel {
  frames: Frame[];
  plan: Plan;
  fit: Fit;
}

/** A storyboard's source with a first look at it, from which its labels and its height are known. */
export interface Film {
  source: StoryboardSource;
  frames: Frame[];
  fit: Fit;
}

/** No node is drawn as narrow as this. */
const sliver = 24;

/** A set this large fills the stage at any scale, so one command on it needs about the same Fit as the next. */
function isLarge(frames: Frame[], room: Size): boolean {
  return frames.every(({ skiplist }) => (skiplist?.position?.length ?? 0) > room.width / sliver);
}

/** Tries the Fit of the reel before where that is likely to be right, since large storyboards are the slow ones. */
export async function preview(source: StoryboardSource, room: Size, before: Reel | undefined): Promise<Film> {
  const guess = before && isLarge(before.frames, room) ? before.fit : undefined;
  const fit = guess ?? openingFit(room);
  const frames = (await source(fit))?.frames ?? [];
  return guess && !isLarge(frames, room) ? preview(source, room, undefined) : { source, frames, fit };
}

/** The layout absorbs a few pixels. */
function isClose(a: Fit, b: Fit): boolean {
  const near = (["width", "node", "fold"] as const).every((name) => Math.abs(a[name] - b[name]) <= 3);
  return near && a.buckets === b.buckets && a.bytes === b.bytes && a.rows === b.rows;
}

/** Keeps what was asked where that is only a little too cautious, so that a large set's commands settle on one Fit. */
function steadied(wanted: Fit, asked: Fit): Fit {
  const keep = (name: keyof Fit, least: number, most: number): number =>
    asked[name] >= least && asked[name] <= most ? asked[name] : wanted[name];
  const { node, buckets } = wanted;
  return { ...wanted, node: keep("node", node, node + 8), buckets: keep("buckets", buckets - 1, buckets) };
}

const nearlyWhole = 4;
/** In byte cells, since long entries are elided. */
const widestPair = 32;

/** The most pairs of a listpack that any frame folds away. */
function foldedPairs(frames: Frame[]): number {
  return most(frames, ({ listpack }) => sum(listpack?.entries.map(({ folded }) => folded) ?? []));
}

/** Nothing of the set is folded away and there is room for all of it, so another Fit has nothing to change. */
function showsAll({ frames, fit: asked }: Film, plan: Plan, fit: Fit): boolean {
  const isWhole = ({ skiplist, listpack, dict }: Frame): boolean =>
    !(skiplist && listpack) &&
    !skiplist?.columns.some(({ kind }) => kind === "fold") &&
    !dict?.tables.some(({ size, buckets }) => buckets.length < size || size > fit.buckets);
  return fit.rows === asked.rows && !plan.spills && !plan.crowded && foldedPairs(frames) === 0 && frames.every(isWhole);
}

/** Asks for the storyboard again, if its first frames call for another Fit. */
export async function fitReel(film: Film, room: Size, ruler: Ruler, words: Words): Promise<Reel> {
  const draft = new Plan(film.frames, room, ruler, words);
  const wanted = draft.fit(film.fit);
  const fit = isLarge(film.frames, room) ? steadied(wanted, film.fit) : wanted;
  if (showsAll(film, draft, fit)) return { frames: film.frames, fit, plan: draft };
  const reelFor = async (bytes: number): Promise<Reel> => {
    const asked = { ...fit, bytes: Math.floor(bytes) };
    const answer = isClose(asked, film.fit) ? film : await film.source(asked).catch(unlessEngineFails);
    const { frames } = answer?.frames.length ? answer : film;
    return { frames, fit, plan: frames === film.frames ? draft : new Plan(frames, room, ruler, words, draft.scale) };
  };
  let reel = await reelFor(fit.bytes);
  // How a listpack's rows break is only known afterwards, so one that nearly fits may yet fit whole.
  const hidden = foldedPairs(reel.frames);
  if (hidden > 0 && hidden <= nearlyWhole) {
    const whole = await reelFor(fit.bytes + hidden * widestPair);
    // Members matter more than the size and count fields, but a conversion needs all that it shows.
    const converts = whole.frames.some((frame) => frame.skiplist);
    const fits = converts ? !whole.plan.spills : whole.plan.size.height <= room.height;
    if (fits && foldedPairs(whole.frames) === 0) return whole;
  }
  for (const share of [0.85, 0.7, 0.5]) {
    const spills = reel.plan.spills && reel.frames.some((frame) => frame.listpack);
    if (spills) reel = await reelFor(fit.bytes * share);
  }
  return reel;
}
