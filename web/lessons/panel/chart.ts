import { html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { icon } from "../../theme/icon.ts";
import { icons } from "../../theme/icons.ts";
import { define } from "../../theme/light-element.ts";
import { type Bar, type Chart, chartsOf, membersPerChance } from "../charts.ts";
import type { ChartKind } from "../types.ts";
import { BlockElement } from "./block.ts";

/** Bar charts that are measured on a click, from a new seed each time. Each is a table too, for a screen reader. */
class ChartElement extends BlockElement<{ type: "figure"; kind: ChartKind }> {
  @state() private charts: Chart[] = [];
  private seed = 0;

  private get byChance(): boolean {
    return this.place.block.kind === "chance";
  }

  private async measure(): Promise<void> {
    const { opened, block } = this.place;
    this.charts = await opened.inHiddenWorkspace(({ session }) => chartsOf(session, block.kind, this.seed + 1));
    this.seed++;
  }

  private chart({ quantity, bars }: Chart): TemplateResult {
    const { words: t, byChance } = this;
    const longest = Math.max(...bars.map(({ value }) => value));
    const row = ({ group, index, value }: Bar, at: number): TemplateResult => html`
      ${byChance || bars[at - 1]?.group === group ? nothing : html`<tr><th colspan="3" class="group">${t("ofMembers", group)}</th></tr>`}
      <tr><th scope="row">${byChance ? group : t(index)}</th>
        <td class="length"><svg aria-hidden="true"><rect class=${index} width="${(100 * value) / longest}%" height="100%" rx="2"></rect></svg></td>
        <td class="value">${value.toFixed(1)}</td></tr>`;
    return html`<table class="chart"><caption>${t(`${quantity}Chart`)}</caption>${bars.map(row)}</table>`;
  }

  protected override render(): TemplateResult {
    const { words: t, charts } = this;
    const method = this.byChance ? t("chanceMethod", this.seed, membersPerChance) : t("indexMethod", this.seed);
    return html`<div class="box">
      <div role="status">${charts.map((chart) => this.chart(chart))}
        ${charts.length > 0 ? html`<p class="note method">${method}</p>` : nothing}</div>
      <div class="actions alone"><button class="button run" aria-busy=${this.busy} @click=${() => this.act(() => this.measure())}
        >${icon(icons.play)}${t(charts.length > 0 ? "measureAgain" : "measure")}</button></div>
    </div>`;
  }
}

define("zset-lesson-chart", ChartElement);
