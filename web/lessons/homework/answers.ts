// The file in which a learner hands in a lesson.
import { blockKey, type Progress, shortKey, type Task, tasksOf } from "../progress.ts";
import type { Lesson } from "../types.ts";

const type = "zset-answers";

export interface Answer {
  /** A hash, since a task's key holds its model answer. */
  task: string;
  text: string;
  /** As the learner's browser had it. */
  solved: boolean;
}

export interface Answers {
  lesson: string;
  answers: Answer[];
}

export const taskId = (lesson: Lesson, task: Task): string => shortKey(blockKey(lesson, task));

export function answersFile(lesson: Lesson, { drafts, solved }: Progress): string {
  const answers = tasksOf(lesson).map((task): Answer => {
    const key = blockKey(lesson, task);
    const text = task.type === "practice" ? "" : (drafts[key] ?? (task.type === "exercise" ? task.start : ""));
    return { task: taskId(lesson, task), text, solved: solved.includes(key) };
  });
  return JSON.stringify({ type, version: 1, lesson: lesson.id, answers }, null, 2);
}

export const isAnswersFile = (bytes: Uint8Array): boolean =>
  new RegExp(`^\\s*\\{\\s*"type":\\s*"${type}"`).test(new TextDecoder().decode(bytes.subarray(0, 200)));

/** Undefined for a file that is damaged, or from a later release. */
export function readAnswers(text: string): Answers | undefined {
  try {
    const file = JSON.parse(text);
    const whole = file.answers.every((answer: Answer) => typeof answer.text === "string");
    return file.version === 1 && typeof file.lesson === "string" && whole ? file : undefined;
  } catch {
    return undefined;
  }
}
