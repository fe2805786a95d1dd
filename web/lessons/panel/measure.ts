import { html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { icon } from "../../theme/icon.ts";
import { icons } from "../../theme/icons.ts";
import { define } from "../../theme/light-element.ts";
import { type Measure, measure } from "../measures.ts";
import { BlockElement } from "./block.ts";

/** A table that is measured on a click, from a new seed each time. */
class MeasureElement extends BlockElement<{ type: "figure"; kind: Measure }> {
  @state() private rows: string[][] = [];
  private seed = 0;

  private async measure(): Promise<void> {
    const { opened, block } = this.place;
    const seed = this.seed + 1;
    this.rows = await opened.inHiddenWorkspace((runner) => measure(runner, block.kind, seed));
    this.seed = seed;
  }

  /** A share is drawn as a bar as well. */
  private cell(text: string, column: number): TemplateResult {
    if (this.place.block.kind !== "heights" || column !== 2) return html`<td>${text}</td>`;
    return html`<td class="share"><svg aria-hidden="true"><rect width=${text} height="100%" rx="2"></rect></svg>${text}</td>`;
  }

  protected override render(): TemplateResult {
    const { words: t, rows } = this;
    const { kind } = this.place.block;
    const heads = t(`${kind}Columns`).split(" / ");
    const table = html`<table class="figures">
      <tr>${heads.map((head) => html`<th>${head}</th>`)}</tr>
      ${rows.map((row) => html`<tr>${row.map((text, column) => this.cell(text, column))}</tr>`)}
    </table><p class="note method">${t(`${kind}Method`, this.seed)}</p>`;
    return html`<div class="box">
      <div role="status">${rows.length > 0 ? table : nothing}</div>
      <div class="actions alone"><button class="button run" aria-busy=${this.busy} @click=${() => this.act(() => this.measure())}
        >${icon(icons.play)}${t(rows.length > 0 ? "measureAgain" : "measure")}</button></div>
    </div>`;
  }
}

define("zset-lesson-measure", MeasureElement);
