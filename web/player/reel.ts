import { openingFit, Plan, type Size } from "../stage/layout/plan.ts";
import type { Ruler } from "../stage/scene/ruler.ts";
import type { Words } from "../stage/words.ts";
import type { Fit, Frame, Storyboard } from "../wire.gen.ts";

/** Gives the same command folded to any Fit, or null when there is nothing to show. */
export type StoryboardSource = (fit: Fit) => Promise<Storyboard | null>;

/** Frames that were folded for a stage, with their layout on it. */
export interface Reel {
  frames: Frame[];
  plan: Plan;
}

/** A first look at a storyboard, to learn its labels and its height. */
export async function preview(source: StoryboardSource, room: Size): Promise<Frame[]> {
  return (await source(openingFit(room)))?.frames ?? [];
}

/** Asks for the storyboard again with the Fit that the previewed frames call for. */
export async function fitReel(
  source: StoryboardSource,
  previewed: Frame[],
  room: Size,
  ruler: Ruler,
  words: Words,
): Promise<Reel> {
  const draft = new Plan(previewed, room, ruler, words);
  const frames = (await source(draft.fit(openingFit(room))))?.frames ?? previewed;
  return { frames, plan: new Plan(frames, room, ruler, words, draft.scale) };
}
