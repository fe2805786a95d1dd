import { type Progress, readProgress } from "../progress.ts";
import type { Lesson } from "../types.ts";

export interface ProgressStore {
  read(lesson: Lesson): Progress;
  write(lesson: Lesson, progress: Progress): void;
}

/** Stands in for storage that is forbidden or full. */
const unsaved = new Map<string, string>();
const keyOf = ({ id }: Lesson): string => `zset-playground:lesson:${id}`;

let store: ProgressStore = {
  read(lesson) {
    try {
      return readProgress(lesson, unsaved.get(keyOf(lesson)) ?? localStorage.getItem(keyOf(lesson)));
    } catch {
      return readProgress(lesson, null);
    }
  },
  write(lesson, progress) {
    try {
      localStorage.setItem(keyOf(lesson), JSON.stringify(progress));
      unsaved.delete(keyOf(lesson));
    } catch {
      unsaved.set(keyOf(lesson), JSON.stringify(progress));
    }
  },
};

/** In place of the browser's storage. */
export function keepProgressIn(other: ProgressStore): void {
  store = other;
}

export const progressOf = (lesson: Lesson): Progress => store.read(lesson);

/** Reads afresh before it writes, since another tab may have moved on. */
export function remember(lesson: Lesson, change: (progress: Progress) => unknown): void {
  const progress = store.read(lesson);
  change(progress);
  store.write(lesson, progress);
}
