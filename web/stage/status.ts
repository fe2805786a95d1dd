import { html, nothing, type TemplateResult } from "lit";
import { encodingName, lengthText, type Words } from "../picture/words.ts";
import type { Lane } from "../wire.gen.ts";

/** The encoding, the size, and the hops taken beside those of a plain list. */
export function statusLine(lane: Lane | undefined, words: Words): TemplateResult {
  if (!lane?.status.encoding) return html`<div class="status"></div>`;
  const { type, length, levels } = lane.status;
  const { hops, plainHops } = lane.counters;

  const hopsText = html`<span class="hops long" tabindex="0" data-about=${words("aboutHops")}>${words("hops", hops, plainHops)}</span>
    <span class="hops short" tabindex="0" data-about=${words("aboutHops")}>${words("hopsShort", hops, plainHops)}</span>`;
  return html`<div class="status">
    <span class="badge ${lane.status.encoding === "listpack" || lane.status.converting ? "packed" : ""}" tabindex="0" data-about=${words("aboutEncoding")}>${encodingName(lane.status)}</span>
    ${hops ? hopsText : nothing}
    <span>${lengthText(type, length, words)}</span>
    ${levels ? html`<span>${words("levels", levels)}</span>` : nothing}
  </div>`;
}
