import { html, nothing, type TemplateResult } from "lit";
import type { Locale } from "../messages/catalogue.ts";
import { stageWords } from "../picture/words.ts";
import type { Script } from "../wire.gen.ts";

/** Says above the picture what the script is doing, since the listing may be out of sight. */
export function scriptCall({ line, call }: Script, locale: Locale): TemplateResult {
  const words = stageWords[locale];
  const place = !call ? words("scriptEnded") : line > 0 ? words("scriptCalls", line) : words("script");
  return html`<div class="script-call ${call ? "" : "ended"}"><span>${place}</span><code class="mono" title=${call || nothing}>${call}</code></div>`;
}
