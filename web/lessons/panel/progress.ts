import type { Exercise, Lesson } from "../types.ts";

/** What is remembered of one lesson. Blocks go by their text, so that a revised lesson keeps what still applies. */
export interface Progress {
  page: number;
  reachedEnd: boolean;
  solved: string[];
  drafts: Record<string, string>;
}

/** Stands in for storage that is forbidden or full. */
const unsaved = new Map<string, string>();
const keyOf = ({ id }: Lesson): string => `zset-playground:lesson:${id}`;

export function progressOf(lesson: Lesson): Progress {
  const fresh: Progress = { page: 0, reachedEnd: false, solved: [], drafts: {} };
  try {
    return { ...fresh, ...JSON.parse(unsaved.get(keyOf(lesson)) ?? localStorage.getItem(keyOf(lesson)) ?? "{}") };
  } catch {
    return fresh;
  }
}

/** Reads afresh before it writes, since another tab may have moved on. */
export function remember(lesson: Lesson, change: (progress: Progress) => unknown): void {
  const progress = progressOf(lesson);
  change(progress);
  try {
    localStorage.setItem(keyOf(lesson), JSON.stringify(progress));
    unsaved.delete(keyOf(lesson));
  } catch {
    unsaved.set(keyOf(lesson), JSON.stringify(progress));
  }
}

export function scoreOf(lesson: Lesson): { solved: number; total: number; done: boolean } {
  const progress = progressOf(lesson);
  const exercises = lesson.pages.flatMap(({ blocks }) =>
    blocks.filter((block): block is Exercise => "answer" in block),
  );
  const solved = exercises.filter(({ answer }) => progress.solved.includes(answer)).length;
  return { solved, total: exercises.length, done: progress.reachedEnd && solved === exercises.length };
}
