import { html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import type { Score } from "../../stage/index.ts";
import { define } from "../../theme/light-element.ts";
import type { Practice } from "../types.ts";
import { BlockElement } from "./block.ts";
import { verdictView } from "./verdict.ts";

/** A command that the learner carries out in the picture. It is solved when every move is right at the first try. */
class PracticeElement extends BlockElement<Practice> {
  @state() private score: Score | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.getRootNode().addEventListener("stage-score", (event) => this.scored(event as CustomEvent<Score>), {
      signal: this.connection,
    });
  }

  private scored({ target, detail }: CustomEvent<Score>): void {
    const { opened, block } = this.place;
    // The learner may be doing another command by hand, which they typed themselves.
    if (opened.active !== block || !opened.isPlayedBy(target)) return;
    this.score = detail;
    opened.grade(block, detail.right === detail.total);
  }

  private async begin(): Promise<void> {
    const { opened, page, block } = this.place;
    this.score = undefined;
    await opened.runner.replay(page, page.blocks.indexOf(block));
    const entry = await opened.runner.runAfterSetUp(block.script);
    await opened.usePicture("structure");
    await opened.show(block, entry ? [entry] : []);
  }

  private feedback(): unknown {
    const { score, words: t } = this;
    if (!score) return nothing;
    if (score.right === score.total) return verdictView({ kind: "right" }, this.locale);
    return html`<p class="verdict wrong"><strong>${t("notYet")}</strong> ${t("practiceAgain", score.right, score.total)}</p>`;
  }

  protected override render(): TemplateResult {
    const { opened, block } = this.place;
    const [t, active] = [this.words, opened.active === block];
    return html`<div class="box ${active ? "active" : ""}">
      <pre class="by-hand mono">${block.script.split("\n").at(-1)}</pre>
      <div class="actions">
        <button class="button ${active ? "" : "primary"} begin" aria-busy=${this.busy} @click=${() => this.act(() => this.begin())}
          >${t(active ? "startAgain" : "doByHand")}</button>
        ${active && !opened.stageHidden && !this.score ? html`<span class="note">${t("moveOnStage")}</span>` : nothing}
        <span class="gap"></span>
        ${opened.isSolved(block) ? html`<span class="badge solved">${t("solved")}</span>` : nothing}
      </div>
      ${this.player()}
      <div class="feedback" role="status">${this.feedback()}</div>
    </div>`;
  }
}

define("zset-lesson-practice", PracticeElement);
