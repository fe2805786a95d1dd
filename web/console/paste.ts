import { html, nothing, type TemplateResult } from "lit";
import type { Locale } from "../messages/catalogue.ts";
import { hintText, reasonText } from "../messages/hints.ts";
import type { Entry } from "../session/index.ts";
import type { Hint, PassedLine, PasteSummary } from "../wire.gen.ts";
import { runButton } from "./run-button.ts";
import { consoleWords } from "./words.ts";

export interface PasteActions {
  run(text: string): void;
  /** Puts text in the field. */
  edit(text: string): void;
  /** Takes a held line's reading by its place, from 1, or leaves the line out with 0. */
  choose(entry: Entry, choice: number): void;
  toggleSummary(entry: Entry): void;
}

export function offers(commands: readonly string[], locale: Locale, run: (text: string) => void): TemplateResult[] {
  return commands.map((text) => runButton(text, consoleWords[locale]("runFix", text), run));
}

/** The question that a held line asks. Once it has an answer, only that is left. */
export function choiceView(
  entry: Entry,
  hint: Hint,
  chosen: number | undefined,
  locale: Locale,
  actions: PasteActions,
): TemplateResult {
  const t = consoleWords[locale];
  if (chosen !== undefined) return html`<div class="remark quiet">${t(chosen === 0 ? "leftOut" : "chosen")}</div>`;
  const waiting = entry.paste?.summary.waiting ?? 0;
  return html`<div class="remark hint choice" role="group" aria-label=${t("pickReading")}>
    <span class="question">${hintText(hint, locale)} <span class="later">${waiting > 0 ? t("linesWait", waiting) : nothing}</span></span>
    ${hint.choices.map((text, i) => runButton(text, t("runFix", text), () => actions.choose(entry, i + 1)))}
    <button class="chip" @click=${() => actions.choose(entry, 0)}>${t("leaveOut")}</button>
  </div>`;
}

export function summaryText({ ran, passed, held }: PasteSummary, locale: Locale): string {
  const t = consoleWords[locale];
  const counts = [t("ranCount", ran), passed > 0 && t("passedCount", passed), held > 0 && t("heldCount", held)];
  return counts.filter(Boolean).join(t("countSeparator"));
}

function passedView({ line, text, reason }: PassedLine, locale: Locale, actions: PasteActions): TemplateResult {
  const t = consoleWords[locale];
  return html`<li><span class="number">${line}</span>
    <button class="text" title=${t("editLine")} @click=${() => actions.edit(text)}>${text}</button>
    <span class="reason">${reason && reasonText(reason, locale)}</span>
    ${reason?.choices.length ? html`<div class="offers">${offers(reason.choices, locale, actions.run)}</div>` : nothing}
  </li>`;
}

/** One quiet line at the end of a paste, which opens to the lines that were passed over. */
export function summaryView(entry: Entry, open: boolean, locale: Locale, actions: PasteActions): unknown {
  const summary = entry.paste?.summary;
  const saidAlready = summary?.passed === 1 && entry.hint?.id.startsWith("passed");
  if (!summary?.passed || saidAlready) return nothing;
  const unlisted = summary.passed - summary.lines.length;
  return html`<div class="paste">
    <button class="counts" aria-expanded=${open} @click=${() => actions.toggleSummary(entry)}
      >${summaryText(summary, locale)}</button>
    ${open ? html`<ol>${summary.lines.map((line) => passedView(line, locale, actions))}</ol>` : nothing}
    ${open && unlisted > 0 ? html`<div>${consoleWords[locale]("unlisted", unlisted)}</div>` : nothing}
  </div>`;
}
