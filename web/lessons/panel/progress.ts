import { baseLocale } from "../../messages/languages.ts";
import type { Block, Exercise, Lesson, Snippet } from "../types.ts";

/** What is remembered of one lesson. Its blocks go by `blockKey`. */
export interface Progress {
  version: 2;
  page: number;
  reachedEnd: boolean;
  solved: string[];
  drafts: Record<string, string>;
}

type Kept = Snippet | Exercise;

const textOf = (block: Block): string | undefined =>
  block.type === "snippet" ? block.script : block.type === "exercise" ? block.answer : undefined;

const blocksWith = ({ pages }: Lesson, text: string | undefined): Kept[] =>
  pages.flatMap(({ blocks }) => blocks).filter((block): block is Kept => textOf(block) === text);

/** A block goes by its text, so that a revised lesson keeps what still applies. Blocks of one text are numbered. */
export function blockKey(lesson: Lesson, block: Kept): string {
  const twins = blocksWith(lesson, textOf(block)).filter(({ type }) => type === block.type);
  return `${block.type} ${twins.indexOf(block) + 1} ${textOf(block)}`;
}

/** Version 1 has no version field. It names an exercise by its answer, and a draft by page title, index and text. */
function fromVersion1(lesson: Lesson, old: Progress): Progress {
  const solved = old.solved.flatMap((answer) => blocksWith(lesson, answer).filter(({ type }) => type === "exercise"));
  const drafts: Progress["drafts"] = {};
  for (const [key, draft] of Object.entries(old.drafts)) {
    const [, title, index, text = ""] = /^(.*?)\n(\d+)\n(.*)$/s.exec(key) ?? [];
    const blocks = blocksWith(lesson, text);
    const atItsPlace = blocks.filter((block) =>
      lesson.pages.some((page) => page.title[baseLocale] === title && page.blocks[Number(index)] === block),
    );
    for (const block of atItsPlace) drafts[blockKey(lesson, block)] = draft;
    if (blocks[0] && atItsPlace.length === 0) drafts[blockKey(lesson, blocks[0])] ??= draft;
  }
  return { ...old, solved: solved.map((block) => blockKey(lesson, block)), drafts };
}

/** Reads progress of any version. */
export function readProgress(lesson: Lesson, saved: string | null): Progress {
  const fresh: Progress = { version: 2, page: 0, reachedEnd: false, solved: [], drafts: {} };
  const found = JSON.parse(saved ?? "{}");
  return found.version ? { ...fresh, ...found } : fromVersion1(lesson, { ...fresh, ...found });
}

/** Stands in for storage that is forbidden or full. */
const unsaved = new Map<string, string>();
const keyOf = ({ id }: Lesson): string => `zset-playground:lesson:${id}`;

export function progressOf(lesson: Lesson): Progress {
  try {
    return readProgress(lesson, unsaved.get(keyOf(lesson)) ?? localStorage.getItem(keyOf(lesson)));
  } catch {
    return readProgress(lesson, null);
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

export function isSolved(lesson: Lesson, exercise: Exercise): boolean {
  return progressOf(lesson).solved.includes(blockKey(lesson, exercise));
}

export function scoreOf(lesson: Lesson): { solved: number; total: number; done: boolean } {
  const exercises = lesson.pages.flatMap(({ blocks }) => blocks).filter((block) => block.type === "exercise");
  const solved = exercises.filter((exercise) => isSolved(lesson, exercise)).length;
  return { solved, total: exercises.length, done: progressOf(lesson).reachedEnd && solved === exercises.length };
}
