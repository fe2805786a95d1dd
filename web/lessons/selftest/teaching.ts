import { html, nothing } from "lit";
import type { Locale } from "../../messages/catalogue.ts";
import { course } from "../panel/contents.ts";
import type { Question } from "./question.ts";
import { testWords } from "./words.ts";

/** The test is on the built-in course, so a site without that has none. */
export const hasTest = course.some(({ part }) => part !== "own");

/** A link to the page that teaches a question's subject. For a step, that is the page with the same quiz. */
export function lessonLink(question: Question, locale: Locale): unknown {
  const [id, named] = question.taught;
  const lesson = course.find((known) => known.id === id);
  if (!lesson) return nothing;
  const quiz = question.kind === "step" && question.quiz;
  const quizzed = lesson.pages.findIndex(({ blocks }) =>
    blocks.some((block) => block.type === "quiz" && block.kind === quiz),
  );
  const href = `#lesson=${id}&page=${named ?? Math.max(quizzed, 0) + 1}`;
  return html`<a class="button" href=${href}>${testWords[locale]("lesson", lesson.title[locale])}</a>`;
}
