import { html, nothing, type TemplateResult } from "lit";
import type { Locale } from "../../messages/catalogue.ts";
import { icon } from "../../theme/icon.ts";
import { icons } from "../../theme/icons.ts";
import { scoreOf } from "../progress.ts";
import type { Lesson } from "../types.ts";
import { progressOf } from "./storage.ts";
import { withTypedBlocks } from "./typed.ts";
import { lessonWords } from "./words.ts";

declare const builtLessons: Lesson[];

/** An author's own lessons come first, and replace any of the same name. */
const unique = [...new Map(builtLessons.map((lesson) => [lesson.id, withTypedBlocks(lesson)])).values()];
export const course = [...unique.filter(({ part }) => part === "own"), ...unique.filter(({ part }) => part !== "own")];

/** The lessons that are numbered together with this one: the author's, or ours. */
export function seriesOf(lesson: Lesson): Lesson[] {
  return course.filter(({ part }) => (part === "own") === (lesson.part === "own"));
}

export const isDone = (lesson: Lesson): boolean => scoreOf(lesson, progressOf(lesson)).done;

export function contentsView(locale: Locale, open: (id: string) => void): TemplateResult[] {
  const t = lessonWords[locale];
  const item = (lesson: Lesson): TemplateResult => {
    const done = isDone(lesson);
    const { page } = progressOf(lesson);
    const begun = !done && page > 0;
    return html`<li><button @click=${() => open(lesson.id)}>
      <span class="number ${done ? "done" : ""} ${begun ? "begun" : ""}">${done ? icon(icons.check) : seriesOf(lesson).indexOf(lesson) + 1}</span>
      <span class="about"><strong>${lesson.title[locale]}</strong><span class="note">${lesson.summary[locale]}</span></span>
      ${done ? html`<span class="visually-hidden">${t("solved")}</span>` : nothing}
      ${begun ? html`<span class="note">${page + 1}/${lesson.pages.length}</span>` : nothing}
    </button></li>`;
  };
  return [...new Set(course.map(({ part }) => part))].map(
    (part) => html`<h3 class="part">${t(part)}</h3>
      <ol class="contents">${course.filter((lesson) => lesson.part === part).map(item)}</ol>`,
  );
}
