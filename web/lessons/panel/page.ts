import { html, nothing, type TemplateResult } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import type { Locale } from "../../messages/catalogue.ts";
import { handInView } from "../homework/hand-in.ts";
import { type Block, chartKinds, isOneOf, type Page } from "../types.ts";
import "./cascade.ts";
import type { OpenLesson } from "./open-lesson.ts";
import "./chart.ts";
import "./choice.ts";
import "./exercise.ts";
import "./measure.ts";
import "./practice.ts";
import "./quiz.ts";
import "./snippet.ts";

function blockView(opened: OpenLesson, page: Page, block: Block): unknown {
  if (block.type === "snippet" && block.typed && !opened.isEdited(block)) return nothing;
  const place = { opened, page, block };
  if (block.type === "snippet") return html`<zset-lesson-snippet .place=${place}></zset-lesson-snippet>`;
  if (block.type === "exercise") return html`<zset-lesson-exercise .place=${place}></zset-lesson-exercise>`;
  if (block.type === "choice") return html`<zset-lesson-choice .place=${place}></zset-lesson-choice>`;
  if (block.type === "practice") return html`<zset-lesson-practice .place=${place}></zset-lesson-practice>`;
  if (block.type === "quiz") return html`<zset-lesson-quiz .place=${place}></zset-lesson-quiz>`;
  if (isOneOf(chartKinds, block.kind)) return html`<zset-lesson-chart .place=${place}></zset-lesson-chart>`;
  if (block.kind.startsWith("cascade")) return html`<zset-lesson-cascade .place=${place}></zset-lesson-cascade>`;
  return html`<zset-lesson-measure .place=${place}></zset-lesson-measure>`;
}

export function pageView(opened: OpenLesson, page: Page, locale: Locale): TemplateResult {
  return html`<h3 tabindex="-1">${page.title[locale] || opened.lesson.title[locale]}</h3>
    ${page.prose.map((prose, index) => {
      const block = page.blocks[index];
      return html`<div class="prose">${unsafeHTML(prose[locale])}</div>${block ? blockView(opened, page, block) : nothing}`;
    })}${handInView(opened, page, locale)}`;
}
