import { perLocale } from "../../messages/catalogue.ts";
import type { Entry } from "../../session/index.ts";
import type { Sentence } from "../../wire.gen.ts";
import { judge, type Verdict } from "../judge/judge.ts";
import { Trials } from "../judge/trials.ts";
import { makeQuestion } from "../questions.ts";
import type { Runner } from "../runner.ts";
import type { Exercise, Page } from "../types.ts";
import type { Question, WriteQuestion } from "./question.ts";

/** A question as the engine has answered it. */
export interface Posed {
  /** The command to show. It lasts until the workspace is used again. */
  entry: Entry;
  answer: string;
  /** For a question about a step: its words, and the steps at which it is asked and answered. */
  step?: { ask: Sentence; before: number; after: number };
}

/** Everyone gets the sets that a phone can show whole. A search has room for one node more than a write. */
const phoneWidth = { search: 430, write: 390 };

/** The values in a reply, as redis-cli prints it or as people type it. */
function valuesIn(text: string): string {
  const bare = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\(integer\)|\b\d+\)/g, " ");
  const values = bare.split(/[\s,;、。"'“”‘’[\]]+/).filter(Boolean);
  return values.map((value) => (/^[+#]?\d+(\.\d*)?$/.test(value) ? Number(value.replace("#", "")) : value)).join(" ");
}

export async function pose(runner: Runner, question: Question): Promise<Posed> {
  if (question.kind === "step") {
    const { quiz, seed } = question;
    const { entry, answer, ...step } = await makeQuestion(
      runner,
      quiz,
      seed,
      phoneWidth[quiz === "span" ? "write" : "search"],
    );
    return { entry, answer, step };
  }
  await runner.load("");
  const entries = await runner.run(question.script.join("\n"));
  const last = entries.at(-1) as Entry;
  if (question.kind !== "reply") return { entry: last, answer: last.command };
  return { entry: entries[question.telling ?? -1] ?? last, answer: valuesIn(last.output) };
}

export function isRight({ answer }: Posed, given: string): boolean {
  return valuesIn(given) === answer;
}

/** Judges commands by their results, as a lesson's exercise is judged. It needs a workspace whose clock is frozen. */
export function judgeWritten(
  runner: Runner,
  { script, check, variation }: WriteQuestion,
  given: string,
): Promise<Verdict> {
  const none = perLocale(() => "");
  const exercise: Exercise = {
    type: "exercise",
    answer: script.at(-1) ?? "",
    checks: [check],
    variations: [variation],
    start: "",
    also: [],
    or: [],
    free: [],
    mistakes: [],
    reveal: false,
    hint: none,
  };
  const page: Page = { title: none, setup: script.slice(0, -1).join("\n"), blocks: [exercise], prose: [] };
  return judge(new Trials(runner, page, 0), given);
}
