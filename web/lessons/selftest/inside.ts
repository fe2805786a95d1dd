// Questions on what is inside a sorted set. None holds its answer: the engine runs the script.
import type { Draw } from "../random.ts";
import type { QuizKind } from "../types.ts";
import {
  among,
  type HandQuestion,
  members,
  type ReplyQuestion,
  type StepQuestion,
  shuffled,
  zadd,
} from "./question.ts";

const lessonOf: Record<QuizKind, string> = {
  path: "skiplist",
  hops: "skiplist",
  span: "spans",
  bucket: "dict",
  bytes: "listpack",
  shift: "listpack",
};

export function step(draw: Draw, ...kinds: QuizKind[]): StepQuestion {
  const quiz = kinds[draw(kinds.length)] as QuizKind;
  return { kind: "step", taught: [lessonOf[quiz]], quiz, seed: draw(1_000_000) };
}

/** A set that reaches its limit or passes it, and then shrinks or has a score changed. */
export function encoding(draw: Draw): ReplyQuestion {
  const limit = 3 + draw(2);
  const set = members(draw, limit + 1);
  const [extra, old] = [set.splice(draw(limit), 1), among(draw, set)];
  const script = [
    `CONFIG SET zset-max-listpack-entries ${limit}`,
    zadd("board", set),
    zadd("board", draw(2) ? extra : [{ ...old, score: 99 }]),
    `ZPOPMIN board ${1 + draw(2)}`,
    "OBJECT ENCODING board",
  ];
  return { kind: "reply", taught: ["listpack", 3], script, options: ["listpack", "skiplist"], telling: 2 };
}

export function byHand(draw: Draw): HandQuestion {
  const set = members(draw, 5);
  const extra = set.splice(1 + draw(3), 1);
  const heights = [...shuffled(draw, [1, 1, 2, 3]), 1 + draw(2)];
  const command = [
    // A low tower, so that the search has to go down.
    `ZRANK board ${set[heights.lastIndexOf(1, 3)]?.name}`,
    `ZREM board ${among(draw, set, 1, 2).name}`,
    zadd("board", extra),
  ];
  const setup = ["CONFIG SET zset-max-listpack-entries 0", `:heights ${heights.join(" ")}`, zadd("board", set)];
  return { kind: "hand", taught: ["spans"], script: [...setup, command[draw(3)] as string] };
}
