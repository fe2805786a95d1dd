import { progressOf, remember } from "../panel/storage.ts";
import type { Grade } from "../progress.ts";
import type { Lesson } from "../types.ts";
import { paperOf } from "./paper.ts";
import type { Question } from "./question.ts";

/** A test is kept as a lesson without pages is. */
const kept = (id: string): Lesson => ({ id, pages: [] }) as unknown as Lesson;
/** No lesson's id has a slash. */
const latest = kept("test/latest");

export const testId = (seed: number): string => `test-${seed}`;
export const newSeed = (): number => 100_000 + Math.floor(Math.random() * 900_000);
export const latestSeed = (): number => Number(progressOf(latest).drafts.seed ?? newSeed());

/** The seed that a lesson's name stands for: `test-42`, or `test` for the one last opened. */
export function seedIn(id: string | undefined): number | undefined {
  const [named, digits] = /^test(?:-(\d{1,9}))?$/.exec(id ?? "") ?? [];
  return digits ? Number(digits) : named ? latestSeed() : undefined;
}

export type Mark = "isRight" | "isMissed" | "unanswered";

/** One learner's way through one test, as the browser keeps it. Questions go by their index. */
export class Sitting {
  readonly questions: Question[];
  private readonly record: Lesson;

  constructor(readonly seed: number) {
    this.questions = paperOf(seed);
    this.record = kept(testId(seed));
    remember(latest, ({ drafts }) => Object.assign(drafts, { seed: String(seed) }));
  }

  /** The question that was last open. One past the last is the score. */
  get place(): number {
    return Math.min(progressOf(this.record).page, this.questions.length);
  }

  set place(page: number) {
    remember(this.record, (progress) => Object.assign(progress, { page }));
  }

  get marks(): Mark[] {
    const { solved, drafts } = progressOf(this.record);
    return this.questions.map((_, index) =>
      solved.includes(`${index}`) ? "isRight" : `given ${index}` in drafts ? "isMissed" : "unanswered",
    );
  }

  get solved(): number {
    return this.marks.filter((mark) => mark === "isRight").length;
  }

  /** The answer that was marked, which is empty if the learner gave up, or else the text or the moves so far. */
  text(index: number): string {
    const { drafts } = progressOf(this.record);
    return drafts[`given ${index}`] ?? drafts[`typed ${index}`] ?? "";
  }

  type(index: number, text: string): void {
    remember(this.record, ({ drafts }) => Object.assign(drafts, { [`typed ${index}`]: text }));
  }

  /** Only the first answer counts, and has a grade. */
  answer(index: number, given: string, right: boolean): Grade | undefined {
    if (this.marks[index] !== "unanswered") return undefined;
    remember(this.record, ({ drafts, solved }) => {
      drafts[`given ${index}`] = given;
      if (right) solved.push(`${index}`);
    });
    const { solved, questions, record } = this;
    return { type: "zset-grade", lesson: record.id, exercise: index + 1, right, solved, total: questions.length };
  }

  startAgain(): void {
    remember(this.record, (progress) => Object.assign(progress, { page: 0, solved: [], drafts: {} }));
  }
}
