// What an LMS keeps between sittings. SCORM 1.2 gives it 4,096 characters, so blocks go by hashes and drafts are deflated.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { asciiJson } from "../ascii-json.ts";
import { blockKey, keptBlocks, type Progress, readProgress, shortKey } from "../progress.ts";
import type { Lesson } from "../types.ts";

export const suspendLimit = 4096;

/** Only version 1 has its drafts here. */
type Marks = [page: number, reachedEnd: boolean, solved: string[], drafts?: Record<string, string>];
export type Draft = [lesson: string, block: string, text: string];

const deflated = (value: unknown): string => btoa(strFromU8(deflateSync(strToU8(JSON.stringify(value))), true));

function parsed<Value>(read: () => string): Value | undefined {
  try {
    return JSON.parse(read());
  } catch {
    return undefined;
  }
}

/** In ASCII, since an LMS may count bytes. The drafts that take most room give way first, and marks never do. */
export function suspendData(progress: Map<Lesson, Progress>): { data: string; leftOut: Draft[] } {
  const lessons: Record<string, Marks> = {};
  const sized: [Draft, number][] = [];
  for (const [{ id }, { page, reachedEnd, solved, drafts }] of progress) {
    lessons[id] = [page, reachedEnd, solved.map(shortKey)];
    for (const [key, text] of Object.entries(drafts)) {
      if (text !== undefined) sized.push([[id, shortKey(key), text], deflated(text).length]);
    }
  }
  const drafts = sized.sort(([, a], [, b]) => a - b).map(([draft]) => draft);
  const withFirst = (count: number): string =>
    asciiJson({ version: 2, lessons, drafts: count > 0 ? deflated(drafts.slice(0, count)) : undefined });
  let [fits, tooMany] = [0, drafts.length + 1];
  for (let count = drafts.length; count > fits; count = (fits + tooMany) >> 1) {
    if (withFirst(count).length <= suspendLimit) fits = count;
    else tooMany = count;
  }
  return { data: withFirst(fits), leftOut: drafts.slice(fits) };
}

/**
 * `leftOut` is this browser's JSON of the drafts that did not fit, and the LMS's own go before it.
 * An LMS may hold nothing yet, or the data of another package that this one replaced.
 */
export function resumedProgress(lessons: Lesson[], data: string, leftOut = "[]"): Map<Lesson, Progress> {
  const saved = parsed<{ lessons?: Record<string, Marks>; drafts: string }>(() => data);
  const marks = new Map(Object.entries(saved?.lessons ?? {}));
  const inLms = saved && parsed<Draft[]>(() => strFromU8(inflateSync(strToU8(atob(saved.drafts), true))));
  // A new attempt starts with nothing.
  const all = [...(inLms ?? []), ...((marks.size > 0 && parsed<Draft[]>(() => leftOut)) || [])];
  return new Map(
    lessons.map((lesson) => {
      const [page, reachedEnd, solved, drafts]: Marks = marks.get(lesson.id) ?? [0, false, []];
      const progress = { ...readProgress(lesson, null), page, reachedEnd };
      for (const key of keptBlocks(lesson).map((block) => blockKey(lesson, block))) {
        const short = shortKey(key);
        const draft = drafts?.[short] ?? all.find(([id, block]) => id === lesson.id && block === short)?.[2];
        if (solved.includes(short)) progress.solved.push(key);
        if (draft !== undefined) progress.drafts[key] = draft;
      }
      return [lesson, progress];
    }),
  );
}
