import { isDeepStrictEqual } from "node:util";
import { judge, mark, type Verdict } from "../judge/judge.ts";
import { doesNothing, hintsByResults } from "../judge/remarks.ts";
import { alternativesOf, Trials } from "../judge/trials.ts";
import type { Runner } from "../runner.ts";
import type { Page } from "../types.ts";
import { type Finding, failure, fault, warning } from "./findings.ts";
import { alteredAnswers, destructiveAnswers } from "./mutants.ts";

/** Mutants are made for this many keys of the data, those that the answer names first. */
const mostKeys = 4;

const oneLine = (answer: string): string => answer.replaceAll("\n", " ⏎ ");

function refusal(right: string, verdict: Verdict): string | undefined {
  if (verdict.kind === "error") return failure(verdict.entry);
  if (verdict.kind === "wrong") return `the right answer ${oneLine(right)} fails the check ${verdict.difference.check}`;
  return undefined;
}

async function* mistakeFindings(trials: Trials): AsyncGenerator<Finding> {
  for (const { answer, hint, typed } of trials.exercise.mistakes) {
    const [verdict, wrong] = [await judge(trials, answer), oneLine(answer)];
    if (verdict.kind === "right") yield fault(`the wrong answer ${wrong} passes`);
    else if (verdict.kind === "error") yield fault(`${failure(verdict.entry)}, so its hint would never be shown`);
    else if (!verdict.remark || !("hint" in verdict.remark) || verdict.remark.hint !== hint) {
      yield fault(`the wrong answer ${wrong} is given twice`);
    } else if (!typed && (await hintsByResults(trials, answer)).length > 1) {
      yield fault(`no check tells the wrong answer ${wrong} from another one`);
    } else if (!typed && (await doesNothing(trials, answer))) {
      yield warning(
        `the wrong answer ${wrong} has the results of doing nothing, so its hint is shown only for those very words. ` +
          'Add a "vary:" on which it does something, or write it as "typed:"',
      );
    }
  }
}

/** So it is when the model answer removes or overwrites whatever was harmed. */
async function leavesTheSameData(trials: Trials, mutant: string): Promise<boolean> {
  return isDeepStrictEqual(await trials.dataAfter(mutant, ""), await trials.dataAfter(trials.exercise.answer, ""));
}

async function* survivors(trials: Trials): AsyncGenerator<Finding> {
  const { answer, also, or, free } = trials.exercise;
  const present = [...(await trials.start("")).keys()];
  const named = (await trials.keysNamedBy(answer)).filter((key) => present.includes(key));
  const keys = [...new Set([...named, ...present])].slice(0, mostKeys);
  const destructive = destructiveAnswers(answer, keys);
  for (const mutant of [...alteredAnswers(answer, keys, free), ...destructive]) {
    if (also.includes(mutant) || or.includes(mutant) || (await mark(trials, mutant)).kind !== "right") continue;
    if (destructive.includes(mutant) && (await leavesTheSameData(trials, mutant))) continue;
    yield warning(
      `the altered answer ${oneLine(mutant)} passes too. ` +
        'If it is wrong, add a "check:" or a "vary:". If it is right, add it as "also:", or name the word in "free:"',
    );
  }
}

export async function* exerciseFindings(runner: Runner, page: Page, index: number): AsyncGenerator<Finding> {
  const trials = new Trials(runner, page, index);
  const { start, answer, also, or, checks, variations } = trials.exercise;
  const probes = checks.flatMap((check) => (check === "reply" ? [] : alternativesOf(check.replace(/^hops /, ""))[0]));
  for (const variation of ["", ...variations]) {
    await runner.replay(page, index);
    const entries = await runner.run([variation, answer, ...probes].join("\n"));
    const broken = entries.filter(({ failed }) => failed);
    // Verdicts that rest on a mistyped command would only hide it.
    if (broken.length > 0) return yield* broken.map((entry) => fault(`in the exercise, ${failure(entry)}`));
  }
  for (const right of [answer, ...also, ...or]) {
    const why = refusal(right, await mark(trials, right));
    if (why) yield fault(why);
  }
  if ((await mark(trials, start)).kind === "right") {
    return yield fault(`the exercise for ${oneLine(answer)} passes with nothing done`);
  }
  yield* mistakeFindings(trials);
  yield* survivors(trials);
}
