import { html, nothing } from "lit";
import { download } from "../../export/download.ts";
import type { Locale } from "../../messages/catalogue.ts";
import type { OpenLesson } from "../panel/open-lesson.ts";
import { progressOf } from "../panel/storage.ts";
import { lessonWords } from "../panel/words.ts";
import { tasksOf } from "../progress.ts";
import type { Page } from "../types.ts";
import { answersFile } from "./answers.ts";

/** Ends an author's lesson on the site and in the offline file. Elsewhere the page around it gets the grades. */
export function handInView({ lesson, host }: OpenLesson, page: Page, locale: Locale): unknown {
  const isHomework = lesson.part === "own" && host.playground.header && tasksOf(lesson).length > 0;
  if (!isHomework || page !== lesson.pages.at(-1)) return nothing;
  const save = (): void =>
    download(
      new Blob([answersFile(lesson, progressOf(lesson))], { type: "application/json" }),
      `${lesson.id}.answers.json`,
    );
  return html`<p class="hand-in"><button class="button" @click=${save}>${lessonWords[locale]("handIn")}</button></p>`;
}
