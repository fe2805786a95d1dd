import type { Draw } from "../random.ts";
import type { QuizKind } from "../types.ts";
import type { WordId } from "./words.ts";

/** The lesson that teaches a question's subject, and its page from 1. */
export type Teaching = [lesson: string, page?: number];

/** Predict the reply to a script's last line. */
export interface ReplyQuestion {
  kind: "reply";
  taught: Teaching;
  script: string[];
  options?: string[];
  /** The line whose picture explains the reply, if that is not the last. */
  telling?: number;
}

/** Write a command. The script's last line is the model answer. */
export interface WriteQuestion {
  kind: "write";
  taught: Teaching;
  script: string[];
  task: [WordId, ...(string | number)[]];
  check: string;
  /** Changes the data, so that an answer which only fits the example fails. */
  variation: string;
}

/** Predict a step inside a command, as the lessons' quizzes ask. */
export interface StepQuestion {
  kind: "step";
  taught: Teaching;
  quiz: QuizKind;
  seed: number;
}

/** Carry out a script's last line by hand. */
export interface HandQuestion {
  kind: "hand";
  taught: Teaching;
  script: string[];
}

export type Question = ReplyQuestion | WriteQuestion | StepQuestion | HandQuestion;

export interface Member {
  name: string;
  score: number;
}

const names = ["ana", "bo", "cy", "dee", "eli", "fay", "gus", "ivy", "jo", "kai", "mia", "zoe"];

export function shuffled<Item>(draw: Draw, items: readonly Item[]): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(draw(left.length), 1));
}

/** Members in order, with scores that are easy to add and at least 5 apart. */
export function members(draw: Draw, count: number): Member[] {
  const drawn = shuffled(draw, names).slice(0, count);
  return drawn.map((name, rank) => ({ name, score: 10 * (rank + 1) + 5 * draw(2) }));
}

/** One of the members from a rank on. */
export function among(draw: Draw, set: Member[], first = 0, count = set.length - first): Member {
  return set[first + draw(count)] as Member;
}

export function zadd(key: string, set: Member[]): string {
  return `ZADD ${key} ${set.map(({ name, score }) => `${score} ${name}`).join(" ")}`;
}
