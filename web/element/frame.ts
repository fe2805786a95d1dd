import { html, nothing, type TemplateResult } from "lit";
import type { Locale } from "../messages/catalogue.ts";
import type { Session } from "../session/index.ts";
import { failureView, problemBanner, progressBanner } from "./banners.ts";
import type { Desk } from "./desk.ts";
import { elementWords } from "./words.ts";

export type Phase = "idle" | "ready" | "failed";

interface FrameState {
  locale: Locale;
  phase: Phase;
  problem: unknown;
  header: unknown;
  session: Session | undefined;
  desk: Desk;
  dropping: boolean;
  retry(): void;
  dismiss(): void;
}

/** All that is around the desk. Until the playground is ready, the author's code block shows in its place. */
export function frameView(state: FrameState): TemplateResult {
  const { locale, phase, problem, header, session } = state;
  const t = elementWords[locale];
  const progress = session?.state.progress;
  return html`<div class="playground ${phase} ${header ? "site" : "widget"}" lang=${locale === "zh" ? "zh-CN" : "en"}>
    ${header}
    <div class="work" role=${header ? "main" : "group"} aria-label=${t("name")}>
      ${session ? state.desk : nothing}
      ${phase === "failed" ? failureView(problem, locale, state.retry) : nothing}
      <div class="cover" ?hidden=${phase === "ready"}><slot></slot>
        ${phase === "idle" && session && !progress ? html`<p class="muted">${t("starting")}</p>` : nothing}</div>
      <div class="banners">
        ${progress && progressBanner(progress, locale, () => session.stop())}
        ${problem && phase !== "failed" ? problemBanner(problem, locale, state.dismiss) : nothing}
      </div>
      ${state.dropping ? html`<div class="drop">${t("drop")}</div>` : nothing}
    </div>
  </div>`;
}

/** Slide decks and documentation sites take single keys as shortcuts, so none leaves the playground. */
export function containKeys(root: EventTarget): void {
  for (const type of ["keydown", "keypress", "keyup"]) root.addEventListener(type, (event) => event.stopPropagation());
}
