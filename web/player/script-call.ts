import { css, html, nothing, type TemplateResult } from "lit";
import type { Locale } from "../messages/catalogue.ts";
import { stageWords } from "../picture/words.ts";
import type { Script } from "../wire.gen.ts";

/** Says above the picture what the script is doing, since the listing may be out of sight. */
export function scriptCall({ line, call }: Script, locale: Locale): TemplateResult {
  const words = stageWords[locale];
  const place = !call ? words("scriptEnded") : line > 0 ? words("scriptCalls", line) : words("script");
  return html`<div class="script-call"><span>${place}</span><code class="mono" title=${call || nothing}>${call}</code></div>`;
}

export const scriptCallStyles = css`
  .script-call {
    display: flex; flex: none; align-items: baseline; gap: 1em; padding: 0.2em 1em; border-left: 3px solid var(--zset-cursor);
    background: var(--zset-cursor-soft); font-size: var(--bar-size, clamp(12.5px, 0.95cqw, 20px)); line-height: 1.6; white-space: nowrap;
  }
  .script-call code { overflow: hidden; font-size: 1em; font-weight: 600; text-overflow: ellipsis; }
`;
