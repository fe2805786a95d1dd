import { html, nothing, type TemplateResult } from "lit";
import type { Locale } from "../messages/catalogue.ts";
import type { Progress } from "../session/index.ts";
import { icon, iconButton } from "../theme/icon.ts";
import { icons } from "../theme/icons.ts";
import { problemText } from "./problem.ts";
import { elementWords } from "./words.ts";

export function progressBanner(
  { kind, fraction, stoppable }: Progress,
  locale: Locale,
  stop: () => void,
): TemplateResult {
  const t = elementWords[locale];
  return html`<div class="banner popup">
    <span role="status">${t(kind)}</span>
    <progress aria-label=${t(kind)} value=${fraction ?? nothing}></progress>
    ${fraction === undefined ? nothing : html`<span class="percent muted" aria-hidden="true">${Math.floor(fraction * 100)}%</span>`}
    ${stoppable ? html`<button class="button" @click=${stop}>${t("stop")}</button>` : nothing}
  </div>`;
}

export function problemBanner(problem: unknown, locale: Locale, dismiss: () => void): TemplateResult {
  return html`<div class="banner popup problem">${icon(icons.warning)}
    <span role="alert">${problemText(problem, locale)}</span>
    ${iconButton(icons.close, elementWords[locale]("dismiss"), dismiss)}
  </div>`;
}

/** Something that the user may want, one click away. */
export interface Offer {
  words(locale: Locale): { text: string; action: string };
  take(): unknown;
}

export function offerBanner(offer: Offer, locale: Locale, dismiss: () => void): TemplateResult {
  const { text, action } = offer.words(locale);
  return html`<div class="banner popup offer">
    <span role="status">${text}</span>
    <button class="button primary" @click=${() => offer.take()}>${action}</button>
    ${iconButton(icons.close, elementWords[locale]("dismiss"), dismiss)}
  </div>`;
}

/** Stands in for a playground that could not start: the reason, and the author's own code block. */
export function failureView(problem: unknown, locale: Locale, retry: () => void): TemplateResult {
  return html`<div class="failure problem">${icon(icons.warning)}
    <span role="alert">${problemText(problem, locale)}</span>
    <button class="button" @click=${retry}>${elementWords[locale]("retry")}</button>
  </div>`;
}
