import { html, nothing, type TemplateResult } from "lit";
import { icon } from "../../theme/icon.ts";
import { icons } from "../../theme/icons.ts";
import { define } from "../../theme/light-element.ts";
import type { Snippet } from "../types.ts";
import { BlockElement } from "./block.ts";

/** Commands that can be edited, and run on a click. */
class SnippetElement extends BlockElement<Snippet> {
  protected override render(): TemplateResult {
    const { opened, page, block } = this.place;
    const t = this.words;
    const text = opened.textOf(block);
    const run = (): unknown => this.act(() => opened.runSnippet(page, block));
    const restore = html`<button class="button quiet" @click=${() => opened.edit(block, undefined)}
      >${icon(block.typed ? icons.close : icons.restart)}${t(block.typed ? "discard" : "restore")}</button>`;
    return html`<div class="box ${opened.active === block ? "active" : ""}">
      ${block.typed ? html`<p class="note method">${t("typedHere")}</p>` : nothing}
      ${this.editor(text, t("commands"), (edited) => opened.edit(block, edited), run)}
      <div class="actions">
        <button class="button run" aria-busy=${this.busy} @click=${run}
          >${icon(icons.play)}${t(block.other ? "runAsOther" : "run")}</button>
        ${text === block.script && !block.typed ? nothing : restore}
      </div>
      ${this.replies()}${this.player()}
    </div>`;
  }
}

define("zset-lesson-snippet", SnippetElement);
