import { clamp } from "../picture/numbers.ts";
import type { Entry } from "../session/index.ts";
import type { Frame, Phrase, Sentence } from "../wire.gen.ts";
import { type Draw, seededDraw } from "./random.ts";
import { framesOf, type Runner } from "./runner.ts";
import type { QuizKind } from "./types.ts";

/** A question of the engine's about a command's next step, with the steps at which it is asked and answered. */
export interface Question {
  ask: Sentence;
  /** A number, or "right" or "down". */
  answer: string;
  before: number;
  after: number;
}

interface Quiz {
  /** A skiplist has at most this many nodes. */
  script(draw: Draw, nodes: number): string;
  asks: Phrase[];
}

const names = ["al", "bo", "cy", "dee", "eli", "fay", "gus", "ivy", "jo", "kai", "omar", "zoe"];
const attempts = 50;

/** Pairs with distinct names and rising scores. */
function pairs(draw: Draw, count: number, gap: number): { name: string; text: string }[] {
  const left = [...names];
  return Array.from({ length: count }, (_, rank) => {
    const [name = ""] = left.splice(draw(left.length), 1);
    return { name, text: `${(rank + 1) * gap + draw(gap)} ${name}` };
  });
}

const add = (members: { text: string }[]): string => `ZADD quiz ${members.map(({ text }) => text).join(" ")}`;

/** Towers are taller than chance would make them, so that a set that fits a phone has decisions in it. */
function onSkiplist(last: (draw: Draw, member: string, extra: string) => string): Quiz["script"] {
  return (draw, nodes) => {
    const members = pairs(draw, nodes, 10);
    const extra = members.splice(1 + draw(nodes - 2), 1);
    const heights = members.map(() => [1, 1, 1, 2, 2, 3][draw(6)]).join(" ");
    const command = last(draw, members[members.length - 1 - draw(Math.max(2, nodes - 3))]?.name ?? "", add(extra));
    return `CONFIG SET zset-max-listpack-entries 0\n:heights ${heights}\n${add(members)}\n${command}`;
  };
}

/** Two pairs are as many as a phone shows unfolded. */
function intoListpack(draw: Draw): string {
  const members = pairs(draw, 3, 60);
  const extra = members.splice(draw(2), 1);
  return `${add(members)}\n${add(extra)}`;
}

const rank = onSkiplist((_, member) => `ZRANK quiz ${member}`);

const quizzes: Record<QuizKind, Quiz> = {
  path: { script: rank, asks: ["askPath"] },
  span: {
    script: onSkiplist((draw, member, insert) =>
      draw(2) ? `ZREM quiz ${member}` : `:heights ${1 + draw(3)}\n${insert}`,
    ),
    asks: ["askLink", "askOver"],
  },
  // The picture would show where a member of the set is.
  bucket: { script: onSkiplist((draw) => `ZSCORE quiz guest${draw(1000)}`), asks: ["askBucket"] },
  bytes: { script: intoListpack, asks: ["askBytes"] },
  shift: { script: intoListpack, asks: ["askShift"] },
  hops: { script: rank, asks: ["askHops"] },
};

function questionsIn(frames: Frame[]): Question[] {
  return frames.flatMap(({ lanes }, after) =>
    lanes
      .flatMap(({ questions }) => questions)
      .map(({ ask, answer, before }) => {
        return { ask, answer, before: frames.findIndex(({ moment }) => moment > before) - 1, after };
      }),
  );
}

/** As many as a picture of some width draws unfolded, so that no question is about something out of sight. */
function nodesWithin(width: number): number {
  return clamp(Math.floor((width - 130) / 60), 4, 7);
}

/** Runs a command on a new set, and picks one of its steps to ask about. */
export async function makeQuestion(
  runner: Runner,
  kind: QuizKind,
  seed: number,
  width = Infinity,
): Promise<Question & { entry: Entry }> {
  const { script, asks } = quizzes[kind];
  const draw = seededDraw(seed);
  for (let attempt = 0; attempt < attempts; attempt++) {
    const text = script(draw, nodesWithin(width));
    await runner.load("", draw(1_000_000));
    const entry = await runner.runAfterSetUp(text);
    const questions = questionsIn(await framesOf(runner.session, entry)).filter(({ ask }) => asks.includes(ask.id));
    // By answer first, or else "right" would be the safe guess.
    const answers = [...new Set(questions.map(({ answer }) => answer))];
    const answer = answers[draw(answers.length)];
    const fitting = questions.filter((question) => question.answer === answer);
    const question = fitting[draw(fitting.length)];
    if (entry && question && (kind !== "path" || answers.length > 1)) return { ...question, entry };
  }
  throw new Error(`No ${kind} question came of seed ${seed}.`);
}
