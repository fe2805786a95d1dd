import { html, nothing, type TemplateResult } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import type { Locale } from "../../messages/catalogue.ts";
import type { Block, Page } from "../types.ts";
import "./cascade.ts";
import type { Classroom } from "./classroom.ts";
import "./exercise.ts";
import "./measure.ts";
import "./quiz.ts";
import "./snippet.ts";

function blockView(room: Classroom, page: Page, block: Block): TemplateResult {
  const scene = { room, page, block };
  if (block.type === "snippet") return html`<zset-lesson-snippet .scene=${scene}></zset-lesson-snippet>`;
  if (block.type === "exercise") return html`<zset-lesson-exercise .scene=${scene}></zset-lesson-exercise>`;
  if (block.type === "quiz") return html`<zset-lesson-quiz .scene=${scene}></zset-lesson-quiz>`;
  if (block.kind.startsWith("cascade")) return html`<zset-lesson-cascade .scene=${scene}></zset-lesson-cascade>`;
  return html`<zset-lesson-measure .scene=${scene}></zset-lesson-measure>`;
}

export function pageView(room: Classroom, page: Page, locale: Locale): TemplateResult {
  return html`<h3 tabindex="-1">${page.title[locale] || room.lesson.title[locale]}</h3>
    ${page.prose.map((prose, index) => {
      const block = page.blocks[index];
      return html`<div class="prose">${unsafeHTML(prose[locale])}</div>${block ? blockView(room, page, block) : nothing}`;
    })}`;
}
