import { html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { iconButton } from "../../theme/icon.ts";
import { icons } from "../../theme/icons.ts";
import { define } from "../../theme/light-element.ts";
import { judge, type Verdict } from "../judge/judge.ts";
import { Trials } from "../judge/trials.ts";
import type { Exercise } from "../types.ts";
import { BlockElement } from "./block.ts";
import { verdictView } from "./verdict.ts";

/** A task. Each attempt starts from the same data, plays on the stage, and is judged by its results. */
class ExerciseElement extends BlockElement<Exercise> {
  @state() private verdict: Verdict | undefined;
  @state() private help: "none" | "hint" | "answer" = "none";

  private async check(): Promise<void> {
    const { opened, page, block } = this.place;
    const [answer, index] = [opened.textOf(block), page.blocks.indexOf(block)];
    this.verdict = undefined;
    await opened.runner.replay(page, index);
    const entries = await opened.runner.run(answer);
    opened.replies.set(block, entries);
    await opened.show(block, entries);
    // An answer that was stopped here must not run again out of sight.
    const entry = entries.find(({ failed }) => failed);
    const verdict: Verdict = entry
      ? { kind: "error", entry }
      : await opened.inHiddenWorkspace((runner) => judge(new Trials(runner, page, index), answer));
    opened.grade(block, verdict.kind === "right");
    this.verdict = verdict;
  }

  private async startAgain(): Promise<void> {
    const { opened, page, block } = this.place;
    [this.verdict, this.help] = [undefined, "none"];
    opened.replies.delete(block);
    opened.edit(block, undefined);
    // The button that was pressed is about to go.
    this.querySelector<HTMLElement>(".actions button")?.focus({ preventScroll: true });
    await opened.prepare(page, page.blocks.indexOf(block));
  }

  protected override render(): TemplateResult {
    const { opened, block } = this.place;
    const { words: t, help } = this;
    const text = opened.textOf(block);
    const solved = opened.isSolved(block);
    const check = (): unknown => text.trim() && this.act(() => this.check());
    const edit = (edited: string): void => {
      this.verdict = this.verdict?.kind === "right" ? undefined : this.verdict;
      opened.edit(block, edited);
    };
    const untouched = text === block.start && help === "none" && !this.verdict;
    const mostHelp = block.reveal ? "answer" : "hint";
    const moreHelp = (): unknown => (this.help = help === "none" ? "hint" : mostHelp);
    return html`<div class="box ${opened.active === block ? "active" : ""}">
      ${this.editor(text, t("yourAnswer"), edit, check)}
      <div class="actions">
        <button class="button primary" aria-busy=${this.busy} aria-disabled=${!text.trim()} @click=${check}>${t("check")}</button>
        <button class="button quiet" aria-disabled=${help === mostHelp} @click=${moreHelp}>${t(help === "none" || !block.reveal ? "hint" : "showAnswer")}</button>
        <span class="gap"></span>
        ${solved ? html`<span class="badge solved">${t("solved")}</span>` : nothing}
        ${untouched ? nothing : iconButton(icons.restart, t("startAgain"), () => this.act(() => this.startAgain()))}
      </div>
      ${this.replies()}
      <div class="feedback" role="status">${this.verdict && verdictView(this.verdict, this.locale)}
        ${help === "none" ? nothing : html`<div class="verdict help"><p>${unsafeHTML(block.hint[this.locale])}</p>${help === "answer" ? html`<pre>${block.answer}</pre>` : nothing}</div>`}
      </div>
      ${this.player()}
    </div>`;
  }
}

define("zset-lesson-exercise", ExerciseElement);
