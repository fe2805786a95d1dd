import { html, nothing, type TemplateResult } from "lit";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import type { Locale, Part } from "../../messages/catalogue.ts";
import { icon } from "../../theme/icon.ts";
import { icons } from "../../theme/icons.ts";
import type { Change } from "../judge/changes.ts";
import type { Difference, Verdict } from "../judge/judge.ts";
import type { Remark } from "../judge/remarks.ts";
import { lessonWords, type Words } from "./words.ts";

const shownLines = 16;
const longestName = 60;

/** A reply, with the lines marked that differ from another's. */
function compared(reply: string, other: string): unknown[] {
  const others = other.split("\n", shownLines);
  const lines = reply.split("\n", shownLines + 1).fill("…", shownLines);
  return lines.map((line, index) =>
    line.trim() === others[index]?.trim() ? `${line}\n` : html`<mark>${line}</mark>${"\n"}`,
  );
}

/** A sentence with its values set as code. */
export const withCode = (parts: Part[]): unknown[] =>
  parts.map(({ text, index }) => (index === undefined ? text : html`<code>${text}</code>`));

function withNames(t: Words, id: Parameters<Words>[0], ...names: string[]): unknown[] {
  const short = names.map((name) => (name.length > longestName ? `${name.slice(0, longestName)}…` : name));
  return withCode(t.parts(id, ...short));
}

function remarkView(remark: Remark, locale: Locale): unknown {
  return "hint" in remark
    ? unsafeHTML(remark.hint[locale])
    : withNames(lessonWords[locale], "strayKey", remark.strayKey);
}

function harmView({ key, kind, item }: Change, t: Words): unknown {
  return withNames(t, item || kind === "expiry" ? `${kind}Harm` : "valueHarm", key, item);
}

/** Without a remark the table is all that explains the verdict, so it starts open. */
function comparison({ check, got, wanted }: Difference, open: boolean, t: Words): TemplateResult {
  const subject = check === "reply" ? t("theReply") : check.replace(/^hops (.*)/, (_, command) => t("hopsOf", command));
  return html`<details ?open=${open}><summary>${t("compare")}</summary>
    <table><caption class="mono">${subject}</caption>
      <tr><th>${t("yours")}</th><th>${t("wanted")}</th></tr>
      <tr><td><pre>${compared(got, wanted)}</pre></td><td><pre>${compared(wanted, got)}</pre></td></tr></table>
  </details>`;
}

export function verdictView(verdict: Verdict, locale: Locale): TemplateResult {
  const t = lessonWords[locale];
  if (verdict.kind === "right") return html`<p class="verdict right">${icon(icons.check)}${t("right")}</p>`;
  if (verdict.kind === "error") return html`<p class="verdict wrong">${t("refused", verdict.entry.line)}</p>`;
  const { remark } = verdict;
  const { variation } = verdict.kind === "wrong" ? verdict.difference : verdict;
  const harm = verdict.kind === "harmful" && !(remark && "hint" in remark) && harmView(verdict.change, t);
  return html`<div class="verdict wrong">
    <p><strong>${t("notYet")}</strong> ${harm || (remark && remarkView(remark, locale))}</p>
    ${variation && html`<p class="note">${t("varied")} <code>${variation}</code></p>`}
    ${verdict.kind === "wrong" ? comparison(verdict.difference, !remark, t) : nothing}</div>`;
}
