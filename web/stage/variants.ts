import { lanesIn, leadOf } from "../picture/lanes.ts";
import { isAboutDict } from "../picture/views/dict/dict.ts";
import type { Frame } from "../wire.gen.ts";

/** A skiplist at rest as the count of its towers by height. */
export function asHistogram(frame: Frame): Frame {
  const lane = frame.lanes.find(({ histogram }) => histogram);
  return lane ? { ...frame, lead: 0, lanes: [{ ...lane, picture: "histogram", skiplist: null }] } : frame;
}

/** For a first look: the towers without the dict and its steps, unless the dict does the command's work. */
export function withoutDict(frames: Frame[]): Frame[] {
  if (lanesIn(frames).some(({ skiplist }) => skiplist?.dark)) return frames;
  const leads = frames.map(leadOf);
  const dictSteps = leads.map(
    (lane, step) => step > 0 && step < leads.length - 1 && isAboutDict(lane, leads[step - 1]),
  );
  return frames
    .filter((_, step) => !dictSteps[step])
    .map((frame) => ({ ...frame, lanes: frame.lanes.map((lane) => ({ ...lane, dict: null })) }));
}
