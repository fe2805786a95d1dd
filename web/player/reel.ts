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
  const fit = draft.fit(openingFit(room));
  const reelFor = async (bytes: number): Promise<Reel> => {
    const frames = (await source({ ...fit, bytes: Math.floor(bytes) }))?.frames ?? previewed;
    return { frames, plan: new Plan(frames, room, ruler, words, draft.scale) };
  };
  let reel = await reelFor(fit.bytes);
  // How a listpack's rows break is only known afterwards.
  for (const share of [0.85, 0.7, 0.5]) {
    const spills = reel.plan.size.height > room.height && reel.frames.some((frame) => frame.listpack);
    if (spills) reel = await reelFor(fit.bytes * share);
  }
  return reel;
}
