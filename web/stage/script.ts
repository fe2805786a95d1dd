import { css, html, nothing, type TemplateResult } from "lit";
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

/** Says above the picture what the script is doing, since the listing may be out of sight. */
export function scriptCall({ line, call }: Script, locale: Locale): TemplateResult {
  const words = stageWords[locale];
  const place = !call ? words("scriptEnded") : line > 0 ? words("scriptCalls", line) : words("script");
  return html`<div class="script-call"><span>${place}</span><code class="mono" title=${call || nothing}>${call}</code></div>`;
}

export const scriptStyles = css`
  zset-pseudocode ol.lua li { display: flex; gap: 1.5ch; padding-left: 6px; text-indent: 0; tab-size: 2; }
  zset-pseudocode ol.lua li::before { content: attr(data-line); flex: none; min-width: 2ch; color: var(--zset-muted); text-align: right; }
  zset-pseudocode ol.lua span { min-width: 0; padding-left: 4ch; text-indent: -4ch; unicode-bidi: plaintext; }
  .script-call {
    display: flex; flex: none; align-items: baseline; gap: 1em; padding: 0.2em 1em; border-left: 3px solid var(--zset-cursor);
    background: var(--zset-cursor-soft); font-size: var(--bar-size, clamp(12.5px, 0.95cqw, 20px)); line-height: 1.6; white-space: nowrap;
  }
  .script-call code { overflow: hidden; font-size: 1em; font-weight: 600; text-overflow: ellipsis; }
`;
