import { html, nothing, type TemplateResult } from "lit";
import type { Locale } from "../messages/catalogue.ts";
import { stageWords } from "../picture/words.ts";
import type { Script } from "../wire.gen.ts";

/** A script as the listing, with its calling line lit. */
export function scriptListing({ lines, first, total, line }: Script, locale: Locale): TemplateResult {
  const words = stageWords[locale];
  const last = first + lines.length - 1;
  const items = lines.map(
    (text, index) =>
      html`<li data-line=${first + index} aria-current=${first + index === line ? "step" : nothing}><span>${text}</span></li>`,
  );
  return html`
    <div class="title">${words("script")}
      <span class="muted">${last < total || first > 2 ? words("scriptLines", first, last, total) : "Lua"}</span></div>
    <ol class="mono lua" tabindex="0" aria-label=${words("script")}>${items}</ol>`;
}
