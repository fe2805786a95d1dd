import type { Entry } from "../session/index.ts";
import type { Frame } from "../wire.gen.ts";
import { type Draw, dice } from "./dice.ts";
import type { QuizKind } from "./types.ts";
import { framesOf, hopsOf, type Workbench } from "./workbench.ts";

export type Ask = "askPath" | "askLink" | "askOver" | "askBucket" | "askBytes" | "askShift" | "askHops";

/** A question about a command's next step. Its answer is read from the engine's trace. */
export interface Question {
  ask: Ask;
  values: string[];
  /** A number, or "right" or "down". */
  answer: string;
  /** The steps at which it is asked and answered. */
  before: number;
  after: number;
}

type Reading = Omit<Question, "before" | "after"> & { before?: number };

interface Quiz {
  script(draw: Draw): string;
  /** The question that a step answers, if any. */
  read(frame: Frame, step: number, frames: Frame[]): Reading | undefined;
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
  return (draw) => {
    const members = pairs(draw, 7, 10);
    const extra = members.splice(1 + draw(5), 1);
    const heights = members.map(() => [1, 1, 1, 2, 2, 3][draw(6)]).join(" ");
    const command = last(draw, members[2 + draw(4)]?.name ?? "", add(extra));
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
  path: {
    script: rank,
    read({ say: { id, values } }) {
      if (id !== "hop" && id !== "hopFound" && id !== "drop") return undefined;
      return { ask: "askPath", values, answer: id === "drop" ? "down" : "right" };
    },
  },
  span: {
    script: onSkiplist((draw, member, insert) =>
      draw(2) ? `ZREM quiz ${member}` : `:heights ${1 + draw(3)}\n${insert}`,
    ),
    read({ say: { id, values }, ledger }) {
      const answer = ledger.find(({ name }) => name === "span")?.total;
      if (answer === undefined) return undefined;
      if (id === "raiseSpans" || id === "lowerSpans") return { ask: "askOver", values, answer };
      return values[0] === "1" || values[2] === "NULL" ? undefined : { ask: "askLink", values, answer };
    },
  },
  bucket: {
    // The picture would show where a member of the set is.
    script: onSkiplist((draw) => `ZSCORE quiz guest${draw(1000)}`),
    read({ say: { id, values }, dict }, step, frames) {
      const [buckets = "", answer = ""] = values;
      const [member = "", hash = ""] = frames[step - 1]?.say.values ?? [];
      if (id !== "bucket" || dict?.tables.length !== 1) return undefined;
      return { ask: "askBucket", values: [member, hash, buckets], answer };
    },
  },
  bytes: {
    script: intoListpack,
    read: ({ say: { id, values } }, _, [first]) =>
      id === "makeRoom" ? { ask: "askBytes", values: first?.say.values ?? [], answer: values[1] ?? "" } : undefined,
  },
  shift: {
    script: intoListpack,
    read: ({ say: { id, values } }, _, [first]) =>
      id === "makeRoom" ? { ask: "askShift", values: first?.say.values ?? [], answer: values[0] ?? "" } : undefined,
  },
  hops: {
    script: rank,
    read({ say: { id, values } }, _, frames) {
      const before = frames.findIndex(({ say }) => say.id === "startRank");
      return id === "rank" ? { ask: "askHops", values, answer: String(hopsOf(frames)), before } : undefined;
    },
  },
};

/** Runs a command on a new set, and picks one of its steps to ask about. */
export async function makeQuestion(
  bench: Workbench,
  kind: QuizKind,
  seed: number,
): Promise<Question & { entry: Entry }> {
  const { script, read } = quizzes[kind];
  const draw = dice(seed);
  for (let attempt = 0; attempt < attempts; attempt++) {
    const entry = (await bench.load(script(draw), draw(1_000_000))).at(-1);
    const questions = (await framesOf(bench.session, entry)).flatMap((frame, step, frames) => {
      const reading = read(frame, step, frames);
      return reading ? [{ before: step - 1, after: step, ...reading }] : [];
    });
    // By answer first, or else "right" would be the safe guess.
    const answers = [...new Set(questions.map(({ answer }) => answer))];
    const answer = answers[draw(answers.length)];
    const fitting = questions.filter((question) => question.answer === answer);
    const question = fitting[draw(fitting.length)];
    if (entry && question && (kind !== "path" || answers.length > 1)) return { ...question, entry };
  }
  throw new Error(`No ${kind} question came of seed ${seed}.`);
}
