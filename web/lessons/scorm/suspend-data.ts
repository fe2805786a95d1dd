// What an LMS keeps between sittings. SCORM 1.2 gives it 4,096 characters, so blocks go by a hash of their keys.
import { asciiJson } from "../ascii-json.ts";
import { blockKey, keptBlocks, type Progress, readProgress } from "../progress.ts";
import type { Lesson } from "../types.ts";

export const suspendLimit = 4096;

type Packed = [page: number, reachedEnd: boolean, solved: string[], drafts: Record<string, string>];

/** FNV-1a. */
function shortKey(key: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < key.length; at++) hash = Math.imul(hash ^ key.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}

function pack({ page, reachedEnd, solved, drafts }: Progress, longestDraft: number): Packed {
  const kept = Object.entries(drafts).filter(([, draft]) => draft !== undefined && draft.length <= longestDraft);
  return [page, reachedEnd, solved.map(shortKey), Object.fromEntries(kept.map(([key, text]) => [shortKey(key), text]))];
}

/** In ASCII, since an LMS may count bytes. The longest drafts give way first, and solved exercises never do. */
export function suspendData(progress: Map<Lesson, Progress>): string {
  for (let longestDraft = suspendLimit; ; longestDraft = Math.floor(longestDraft * 0.75) - 1) {
    const lessons = Object.fromEntries([...progress].map(([{ id }, each]) => [id, pack(each, longestDraft)]));
    const text = asciiJson({ version: 1, lessons });
    if (text.length <= suspendLimit || longestDraft < 0) return text;
  }
}

/** An LMS may hold nothing yet, or the data of another package that this one replaced. */
function unpacked(data: string): [string, Packed][] {
  try {
    return Object.entries(JSON.parse(data).lessons);
  } catch {
    return [];
  }
}

export function resumedProgress(lessons: Lesson[], data: string): Map<Lesson, Progress> {
  const saved = new Map<string, Packed>(unpacked(data));
  return new Map(
    lessons.map((lesson) => {
      const [page, reachedEnd, solved, drafts]: Packed = saved.get(lesson.id) ?? [0, false, [], {}];
      const progress = { ...readProgress(lesson, null), page, reachedEnd };
      for (const key of keptBlocks(lesson).map((block) => blockKey(lesson, block))) {
        const draft = drafts[shortKey(key)];
        if (solved.includes(shortKey(key))) progress.solved.push(key);
        if (draft !== undefined) progress.drafts[key] = draft;
      }
      return [lesson, progress];
    }),
  );
}
