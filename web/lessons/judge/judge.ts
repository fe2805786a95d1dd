import type { Entry } from "../../session/index.ts";
import type { Change } from "./changes.ts";
import { type Remark, remarkOn } from "./remarks.ts";
import { alternativesOf, type Trials } from "./trials.ts";

/** A check that came out otherwise than after the model answer. With a variation, only once that had changed the data. */
export interface Difference {
  check: string;
  got: string;
  wanted: string;
  variation: string;
}

export type Verdict =
  | { kind: "right" }
  | { kind: "error"; entry: Entry }
  | { kind: "wrong"; difference: Difference; remark?: Remark | undefined }
  /** The checks agree, but the answer also does something that no right answer does. */
  | { kind: "harmful"; change: Change; variation: string; remark?: Remark | undefined };

async function differenceFrom(trials: Trials, model: string, answer: string): Promise<Difference | undefined> {
  const { checks, variations } = trials.exercise;
  for (const variation of ["", ...variations]) {
    const [given, right] = [await trials.outcome(answer, variation), await trials.outcome(model, variation)];
    for (const [index, check] of checks.entries()) {
      const [got = [], [wanted = ""] = []] = [given.readings[index], right.readings[index]];
      if (!got.includes(wanted)) return { check: alternativesOf(check)[0] ?? "", got: got[0] ?? "", wanted, variation };
    }
  }
  return undefined;
}

/** An answer may do to a key only the kinds of thing that a right answer does to it. Keys of its own are its business. */
async function harmOf(trials: Trials, answer: string, variation: string): Promise<Change | undefined> {
  const { answer: model, also, or } = trials.exercise;
  const start = await trials.start(variation);
  let unasked = await trials.changes(answer, variation);
  const made = new Set<string>();
  for (const right of [model, ...also, ...or]) {
    if (unasked.length === 0) return undefined;
    const asked = await trials.changes(right, variation);
    const kinds = new Set(asked.map(({ key, kind }) => `${kind} ${key}`));
    unasked = unasked.filter(({ key, kind }) => !kinds.has(`${kind} ${key}`));
    if (right === model) for (const { key } of asked) made.add(key);
  }
  return unasked.find(({ key }) => start.has(key) || made.has(key));
}

/** Judges an answer by its results alone, and looks for no remark. */
export async function mark(trials: Trials, answer: string): Promise<Verdict> {
  const { answer: model, or, variations } = trials.exercise;
  const entry = (await trials.outcome(answer, "")).entries.find(({ failed }) => failed);
  if (entry) return { kind: "error", entry };
  let difference = await differenceFrom(trials, model, answer);
  for (const other of or) if (difference && !(await differenceFrom(trials, other, answer))) difference = undefined;
  if (difference) return { kind: "wrong", difference };
  for (const variation of ["", ...variations]) {
    const change = await harmOf(trials, answer, variation);
    if (change) return { kind: "harmful", change, variation };
  }
  return { kind: "right" };
}

export async function judge(trials: Trials, answer: string): Promise<Verdict> {
  const verdict = await mark(trials, answer);
  return verdict.kind === "wrong" || verdict.kind === "harmful"
    ? { ...verdict, remark: await remarkOn(trials, answer) }
    : verdict;
}
