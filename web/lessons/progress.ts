import { baseLocale } from "../messages/languages.ts";
import type { Choice, Exercise, Lesson, Option, Practice, Snippet } from "./types.ts";

/** What is remembered of one lesson. Its blocks go by `blockKey`. */
export interface Progress {
  version: 2;
  page: number;
  reachedEnd: boolean;
  solved: string[];
  /** It was finished in version 1, whose only tasks were exercises, and stays done without the others. */
  exercisesSuffice?: true;
  drafts: Record<string, string>;
}

/** What the event and the message `zset-grade` carry. */
export interface Grade {
  type: "zset-grade";
  lesson: string;
  /** From 1, among the lesson's tasks. */
  exercise: number;
  right: boolean;
  solved: number;
  total: number;
}

/** A block that counts towards the score. */
export type Task = Exercise | Choice | Practice;
/** A block of which something is remembered. */
export type Kept = Snippet | Task;

export const keptBlocks = ({ pages }: Lesson): Kept[] =>
  pages.flatMap(({ blocks }) => blocks).filter((block) => block.type !== "quiz" && block.type !== "figure");

export const tasksOf = (lesson: Lesson): Task[] => keptBlocks(lesson).filter((block) => block.type !== "snippet");

/** A choice's draft is the numbers of the chosen options. */
export const chosenIn = ({ options }: Choice, draft: string): Option[] =>
  options.filter((_, index) => draft.split(" ").includes(String(index)));

export const isRightChoice = (choice: Choice, draft: string): boolean =>
  choice.options.every((option) => option.right === chosenIn(choice, draft).includes(option));

function textOf(block: Kept): string {
  if (block.type === "snippet" && block.typed) return "(typed)";
  if (block.type === "choice") return block.options.map(({ right, text }) => `${right} ${text[baseLocale]}`).join("\n");
  return block.type === "exercise" ? block.answer : block.script;
}

const blocksWith = (lesson: Lesson, text: string): Kept[] =>
  keptBlocks(lesson).filter((block) => textOf(block) === text);

/** A block goes by its text, so that a revised lesson keeps what still applies. Blocks of one text are numbered. */
export function blockKey(lesson: Lesson, block: Kept): string {
  const twins = blocksWith(lesson, textOf(block)).filter(({ type }) => type === block.type);
  return `${block.type} ${twins.indexOf(block) + 1} ${textOf(block)}`;
}

/** A block's key as a hash: FNV-1a. */
export function shortKey(key: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < key.length; at++) hash = Math.imul(hash ^ key.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** Version 1 has no version field. It names an exercise by its answer, and a draft by page title, index and text. */
function fromVersion1(lesson: Lesson, old: Progress): Progress {
  const solved = old.solved.flatMap((answer) => blocksWith(lesson, answer).filter(({ type }) => type === "exercise"));
  const drafts: Progress["drafts"] = {};
  for (const [key, draft] of Object.entries(old.drafts)) {
    const [, title, index, text = ""] = /^(.*?)\n(\d+)\n(.*)$/s.exec(key) ?? [];
    const blocks = blocksWith(lesson, text).filter(({ type }) => type !== "practice");
    const atItsPlace = blocks.filter((block) =>
      lesson.pages.some((page) => page.title[baseLocale] === title && page.blocks[Number(index)] === block),
    );
    for (const block of atItsPlace) drafts[blockKey(lesson, block)] = draft;
    if (blocks[0] && atItsPlace.length === 0) drafts[blockKey(lesson, blocks[0])] ??= draft;
  }
  const finished = old.reachedEnd && tasksOf(lesson).every((task) => task.type !== "exercise" || solved.includes(task));
  const keys = solved.map((block) => blockKey(lesson, block));
  return { ...old, solved: keys, drafts, ...(finished && { exercisesSuffice: true }) };
}

/** Reads progress of any version. */
export function readProgress(lesson: Lesson, saved: string | null): Progress {
  const fresh: Progress = { version: 2, page: 0, reachedEnd: false, solved: [], drafts: {} };
  const found = JSON.parse(saved ?? "{}");
  return found.version ? { ...fresh, ...found } : fromVersion1(lesson, { ...fresh, ...found });
}

export function scoreOf(lesson: Lesson, progress: Progress): { solved: number; total: number; done: boolean } {
  const tasks = tasksOf(lesson);
  const open = tasks.filter((task) => !progress.solved.includes(blockKey(lesson, task)));
  const done = progress.reachedEnd && open.every(({ type }) => progress.exercisesSuffice && type !== "exercise");
  return { solved: tasks.length - open.length, total: tasks.length, done };
}
