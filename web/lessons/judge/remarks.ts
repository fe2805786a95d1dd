// A remark is a claim about the learner's answer, so each needs its evidence. Without any, there is no remark.
import type { Localized } from "../types.ts";
import type { Trials } from "./trials.ts";

export type Remark = { hint: Localized } | { strayKey: string };

/** Replies that a command also gives when it finds nothing to work on. */
const emptyReply = /^(|\(empty array\)|\(nil\)|\(integer\) 0|OK)$/;

async function readAlike(trials: Trials, one: string, other: string, variation: string): Promise<boolean> {
  const readings = async (answer: string): Promise<string> =>
    JSON.stringify((await trials.outcome(answer, variation)).readings);
  return (await readings(one)) === (await readings(other));
}

/** Items are counted and not named, since a task may leave their names to the learner. */
async function changeAlike(trials: Trials, one: string, other: string, variation: string): Promise<boolean> {
  const tally = async (answer: string): Promise<string> =>
    JSON.stringify((await trials.changes(answer, variation)).map(({ key, kind }) => `${kind} ${key}`).sort());
  return (await tally(one)) === (await tally(other));
}

async function sameResults(trials: Trials, one: string, other: string): Promise<boolean> {
  for (const alike of [readAlike, changeAlike]) {
    for (const variation of ["", ...trials.exercise.variations]) {
      if (!(await alike(trials, one, other, variation))) return false;
    }
  }
  return true;
}

/** Any number of unlike mistakes have such results, which therefore tell nothing about their cause. */
export async function doesNothing(trials: Trials, answer: string): Promise<boolean> {
  const { checks, variations } = trials.exercise;
  for (const variation of ["", ...variations]) {
    const { readings } = await trials.outcome(answer, variation);
    const { readings: untouched } = await trials.outcome("", variation);
    const tells = (check: string, index: number): boolean =>
      check === "reply"
        ? !emptyReply.test(readings[index]?.[0] ?? "")
        : String(readings[index]) !== String(untouched[index]);
    if (checks.some(tells) || (await trials.changes(answer, variation)).length > 0) return false;
  }
  return true;
}

/** The keys in an answer that are neither in the data nor in any right answer. */
async function strayKeys(trials: Trials, answer: string): Promise<string[]> {
  const { exercise } = trials;
  const known = new Set((await trials.start("")).keys());
  for (const right of [exercise.answer, ...exercise.also, ...exercise.or]) {
    for (const key of await trials.keysNamedBy(right)) known.add(key);
  }
  return (await trials.keysNamedBy(answer)).filter((key) => !known.has(key));
}

/** The hints of the mistakes whose results an answer has. If there are several, the results do not say which it made. */
export async function hintsByResults(trials: Trials, answer: string): Promise<Localized[]> {
  const strays = await strayKeys(trials, answer);
  const hints = new Map<string, Localized>();
  for (const { answer: wrong, hint, typed } of trials.exercise.mistakes) {
    if (typed) continue;
    const named = await trials.keysNamedBy(wrong);
    const sameKeys = strays.every((key) => named.includes(key));
    if (sameKeys && (await sameResults(trials, wrong, answer))) hints.set(JSON.stringify(hint), hint);
  }
  return hints.size > 0 && (await doesNothing(trials, answer)) ? [] : [...hints.values()];
}

export async function remarkOn(trials: Trials, answer: string): Promise<Remark | undefined> {
  for (const { answer: wrong, hint } of trials.exercise.mistakes) {
    if ((await trials.lines(wrong)) === (await trials.lines(answer))) return { hint };
  }
  const [hint, ...others] = await hintsByResults(trials, answer);
  if (hint && others.length === 0) return { hint };
  const [strayKey] = await strayKeys(trials, answer);
  return strayKey === undefined ? undefined : { strayKey };
}
