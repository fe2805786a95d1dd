import { seededDraw } from "../random.ts";
import { byHand, encoding, step } from "./inside.ts";
import { type Question, shuffled } from "./question.ts";
import { replies, writes } from "./using.ts";

/** The ten questions of a test. Links name a test by its seed, so a seed must keep its questions. */
export function paperOf(seed: number): Question[] {
  const draw = seededDraw(seed);
  const [reply, write] = [shuffled(draw, replies), shuffled(draw, writes)];
  const using = [reply[0], write[0], reply[1], write[1], reply[2]].flatMap((make) => make?.(draw) ?? []);
  const inside = [
    step(draw, "path", "hops"),
    encoding(draw),
    step(draw, "bucket", "bytes", "shift"),
    step(draw, "span"),
    byHand(draw),
  ];
  return using.flatMap((question, index) => [question, inside[index] as Question]);
}
