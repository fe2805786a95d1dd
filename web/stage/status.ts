import { html, nothing, type TemplateResult } from "lit";
import { encodingName, lengthText, type Words } from "../picture/words.ts";
import type { Frame } from "../wire.gen.ts";

/** The encoding, the size, and the hops taken beside those of a plain list. */
export function statusLine(frame: Frame | undefined, words: Words): TemplateResult {
  if (!frame?.status.encoding) return html`<div class="status"></div>`;
  const { type, length, levels, hops, plainHops } = frame.status;

  const hopsText = html`<span class="hops long" tabindex="0" data-about=${words("aboutHops")}>${words("hops", hops, plainHops)}</span>
    <span class="hops short" tabindex="0" data-about=${words("aboutHops")}>${words("hopsShort", hops, plainHops)}</span>`;
  return html`<div class="status">
    <span class="badge ${frame.listpack ? "packed" : ""}" tabindex="0" data-about=${words("aboutEncoding")}>${encodingName(frame.status)}</span>
    ${hops ? hopsText : nothing}
    <span>${lengthText(type, length, words)}</span>
    ${levels ? html`<span>${words("levels", levels)}</span>` : nothing}
  </div>`;
}
