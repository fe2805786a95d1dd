import { css, html, nothing, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { listings } from "../messages/languages.ts";
import { listingFacts } from "../messages/listings.ts";
import { stageWords } from "../picture/words.ts";
import { LightElement } from "../theme/light-element.ts";
import type { Lane, Script } from "../wire.gen.ts";
import { scriptListing } from "./script.ts";

/** The listing of the algorithm on stage, with the lit line and the variables of the step. */
export class Pseudocode extends LightElement {
  @property({ attribute: false }) lane: Lane | undefined;
  @property({ attribute: false }) script: Script | null | undefined;

  protected override render(): TemplateResult {
    if (this.script) return scriptListing(this.script, this.locale);
    const words = stageWords[this.locale];
    const { lane } = this;
    if (!lane?.listing)
      return html`<div class="title">${words("pseudocode")}</div><p class="muted">${words("noProgram")}</p>`;
    const { title, lines, note } = listings[this.locale][lane.listing];
    const { cost, source, versions } = listingFacts[lane.listing];
    const items = Object.entries(lines).map(([step, line]) => {
      const indent = Math.min(5, Math.round(line.search(/\S|$/) / 4));
      return html`<li class="indent-${indent}" aria-current=${step === lane.step ? "step" : nothing}>${line.trim()}</li>`;
    });
    const variables = lane.variables.map(({ name, value }) => html`<span>${name} = <b>${value}</b></span> `);
    return html`
      <div class="title">${title}<span class="muted">${cost}</span></div>
      ${source && html`<div class="source muted"><code class="mono">${source}</code><span>${versions}</span></div>`}
      <ol class="mono" tabindex="0" aria-label=${words("pseudocode")}>${items}
        ${note && html`<li class="note muted">${note}</li>`}</ol>
      <div class="variables mono" tabindex=${variables.length > 2 ? 0 : nothing}>${variables}</div>`;
  }

  /** Measuring before the display frame would lay the page out twice. */
  protected override updated(): void {
    requestAnimationFrame(() => this.showLitLine());
  }

  /** Scrolls the listing alone: scrollIntoView would move the host page too. */
  private showLitLine(): void {
    const list = this.querySelector("ol");
    const line = this.querySelector<HTMLElement>("[aria-current]");
    if (!list || !line) return;
    const top = line.offsetTop - list.scrollTop;
    if (top < 0 || top + line.offsetHeight > list.clientHeight) {
      list.scrollTop = line.offsetTop - (list.clientHeight - line.offsetHeight) / 2;
    }
  }
}

export const pseudocodeStyles = css`
  zset-pseudocode {
    display: flex; flex-direction: column; min-width: 0; min-height: 0; overflow: hidden;
    border: 1px solid var(--zset-border); border-radius: var(--zset-radius); background: var(--zset-surface);
    font-size: clamp(12.5px, 0.9cqw, 18px);

    .title {
      display: flex; justify-content: space-between; align-items: baseline; gap: 12px; padding: 7px 16px;
      border-bottom: 1px solid var(--zset-border); font-size: 1.05em; font-weight: 600;
    }
    .title span { font-weight: 400; white-space: nowrap; }
    .source { display: flex; flex: none; flex-wrap: wrap; justify-content: space-between; gap: 0 12px; padding: 4px 16px 0; font-size: max(12px, 0.92em); }
    li.note { padding: 4px 16px 0 13px; text-indent: 0; white-space: normal; line-height: 1.4; }
    p { margin: 12px 16px; }
    ol { position: relative; flex: 1; margin: 0; padding: 5px 0; overflow: auto; list-style: none; outline-offset: -2px; }
    li {
      min-height: 1.6em; padding: 0 12px 0 calc(13px + 3ch + var(--indent, 0) * 3ch); border-left: 3px solid transparent;
      line-height: 1.6; text-indent: -3ch; white-space: pre-wrap; overflow-wrap: anywhere;
    }
    ol.lua li { display: flex; gap: 1.5ch; padding-left: 6px; text-indent: 0; tab-size: 2; }
    ol.lua li::before { content: attr(data-line); flex: none; min-width: 2ch; color: var(--zset-muted); text-align: right; }
    ol.lua span { min-width: 0; padding-left: 4ch; text-indent: -4ch; unicode-bidi: plaintext; }
    .indent-1 { --indent: 1; }
    .indent-2 { --indent: 2; }
    .indent-3 { --indent: 3; }
    .indent-4 { --indent: 4; }
    .indent-5 { --indent: 5; }
    li[aria-current] { border-color: var(--zset-cursor); background: var(--zset-cursor-soft); }
    .variables {
      display: flex; flex: none; flex-wrap: wrap; gap: 0 16px; min-height: calc(1.5em + 11px); max-height: calc(4.5em + 11px);
      padding: 5px 16px; overflow: auto; border-top: 1px solid var(--zset-border); outline-offset: -2px;
      background: var(--zset-surface-soft); color: var(--zset-muted); line-height: 1.5; overflow-wrap: anywhere;
    }
    @container main (max-width: 780px) { .variables { max-height: calc(1.5em + 11px); } }
    .variables b { color: var(--zset-text); font-weight: 600; }
  }
`;
