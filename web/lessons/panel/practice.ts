import { html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { movesOf, resume } from "../../player/moves.ts";
import type { Player } from "../../player/player.ts";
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
    const [root, options] = [this.getRootNode(), { signal: this.connection }];
    root.addEventListener("stage-step", (event) => this.stepped(event), options);
    root.addEventListener("stage-score", (event) => this.scored(event as CustomEvent<Score>), options);
  }

  private get command(): string {
    return this.place.block.script.split("\n").at(-1) ?? "";
  }

  /** A reload or a link puts the command back on stage without its block, where it would earn nothing. */
  private get isOnStageUngraded(): boolean {
    const { active, host, runner } = this.place.opened;
    if (active || !host.playground.practice) return false;
    const staged = runner.session.state.entries.find(
      ({ id, undone }) => !undone && id === host.playground.stage?.entry,
    );
    return staged?.command.toLowerCase() === this.command.toLowerCase();
  }

  private stepped(event: Event): void {
    const { opened, block } = this.place;
    if (this.busy) return;
    if (this.isOnStageUngraded) return void this.act(() => this.begin(opened.textOf(block)));
    if (opened.active !== block || event.target !== opened.playerInSight || !opened.isPlayedBy(event.target)) return;
    const moves = movesOf(event.target as Player);
    if (moves && moves !== opened.textOf(block)) opened.edit(block, moves);
  }

  private scored({ target, detail }: CustomEvent<Score>): void {
    const { opened, block } = this.place;
    // The learner may be doing another command by hand, which they typed themselves.
    if (opened.active !== block || !opened.isPlayedBy(target)) return;
    this.score = detail;
    opened.edit(block, undefined);
    opened.grade(block, detail.right === detail.total);
  }

  private async begin(moves: string): Promise<void> {
    const { opened, page, block } = this.place;
    this.score = undefined;
    opened.edit(block, moves || undefined);
    await opened.runner.replay(page, page.blocks.indexOf(block));
    const entry = await opened.runner.runAfterSetUp(block.script);
    await opened.usePicture("structure");
    await opened.show(block, entry ? [entry] : []);
    await resume(opened.playerInSight, moves);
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
    const moves = active ? "" : opened.textOf(block);
    return html`<div class="box ${active ? "active" : ""}">
      <pre class="by-hand mono">${this.command}</pre>
      <div class="actions">
        <button class="button ${active ? "" : "primary"} begin" aria-busy=${this.busy} @click=${() => this.act(() => this.begin(moves))}
          >${t(active ? "startAgain" : moves ? "goOn" : "doByHand")}</button>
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
