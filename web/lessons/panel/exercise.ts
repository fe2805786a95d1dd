import { html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { icon, iconButton } from "../../theme/icon.ts";
import { icons } from "../../theme/icons.ts";
import { define } from "../../theme/light-element.ts";
import { Judge, type Verdict } from "../judge.ts";
import type { Exercise } from "../types.ts";
import { BlockElement } from "./block.ts";
import { progressOf, remember } from "./progress.ts";

const shownLines = 16;

/** A reply, with the lines marked that differ from another's. */
function compared(reply: string, other: string): unknown[] {
  const others = other.split("\n", shownLines);
  const lines = reply.split("\n", shownLines + 1).fill("…", shownLines);
  return lines.map((line, index) =>
    line.trim() === others[index]?.trim() ? `${line}\n` : html`<mark>${line}</mark>${"\n"}`,
  );
}

/** A task. Each attempt starts from the same data, plays on the stage, and is judged by its results. */
class ExerciseElement extends BlockElement<Exercise> {
  @state() private verdict: Verdict | undefined;
  @state() private help: "none" | "hint" | "answer" = "none";

  private async check(): Promise<void> {
    const { room, page, block } = this.scene;
    const [answer, index] = [room.textOf(block), page.blocks.indexOf(block)];
    this.verdict = undefined;
    await room.bench.replay(page, index);
    const entries = await room.bench.run(answer);
    room.replies.set(block, entries);
    await room.show(block, entries);
    // An answer that was stopped here must not run again out of sight.
    const entry = entries.find(({ failed }) => failed);
    const verdict: Verdict = entry
      ? { kind: "error", entry }
      : await room.aside((bench) => new Judge(bench, page, index).verdict(answer));
    if (verdict.kind === "right")
      remember(room.lesson, (kept) => (kept.solved = [...new Set([...kept.solved, block.answer])]));
    this.verdict = verdict;
  }

  private async startAgain(): Promise<void> {
    const { room, page, block } = this.scene;
    [this.verdict, this.help] = [undefined, "none"];
    room.replies.delete(block);
    room.edit(block, undefined);
    await room.prepare(page, page.blocks.indexOf(block));
  }

  private feedback(): unknown {
    const { verdict, words: t, locale } = this;
    if (!verdict) return nothing;
    if (verdict.kind === "right") return html`<p class="verdict right">${icon(icons.check)}${t("right")}</p>`;
    if (verdict.kind === "error") return html`<p class="verdict wrong">${t("refused", verdict.entry.line)}</p>`;
    const { check, got, wanted } = verdict.difference;
    const subject =
      check === "reply" ? t("theReply") : check.replace(/^hops (.*)/, (_, command) => t("hopsOf", command));
    return html`<div class="verdict wrong">
      <p><strong>${t("notYet")}</strong> ${verdict.hint[locale]}</p>
      ${verdict.variation && html`<p class="note">${t("varied")} <code>${verdict.variation}</code></p>`}
      <details><summary>${t("compare")}</summary>
        <table><caption class="mono">${subject}</caption>
          <tr><th>${t("yours")}</th><th>${t("wanted")}</th></tr>
          <tr><td><pre>${compared(got, wanted)}</pre></td><td><pre>${compared(wanted, got)}</pre></td></tr></table>
      </details></div>`;
  }

  protected override render(): TemplateResult {
    const { room, block } = this.scene;
    const { words: t, help } = this;
    const text = room.textOf(block);
    const solved = progressOf(room.lesson).solved.includes(block.answer);
    const check = (): unknown => text.trim() && this.act(() => this.check());
    const edit = (edited: string): void => {
      this.verdict = this.verdict?.kind === "right" ? undefined : this.verdict;
      room.edit(block, edited);
    };
    const moreHelp = (): unknown => (this.help = help === "none" ? "hint" : "answer");
    return html`<div class="box ${room.active === block ? "active" : ""}">
      ${this.editor(text, t("yourAnswer"), edit, check)}
      <div class="actions">
        <button class="button primary" aria-busy=${this.busy} aria-disabled=${!text.trim()} @click=${check}>${t("check")}</button>
        <button class="button quiet" aria-disabled=${help === "answer"} @click=${moreHelp}>${t(help === "none" ? "hint" : "showAnswer")}</button>
        <span class="gap"></span>
        ${solved ? html`<span class="badge solved">${t("solved")}</span>` : nothing}
        ${iconButton(icons.restart, t("startAgain"), () => this.act(() => this.startAgain()))}
      </div>
      ${this.replies()}
      <div class="feedback" role="status">${this.feedback()}
        ${help === "none" ? nothing : html`<div class="verdict help"><p>${block.hint[this.locale]}</p>${help === "answer" ? html`<pre>${block.answer}</pre>` : nothing}</div>`}
      </div>
      ${this.player()}
    </div>`;
  }
}

define("zset-lesson-exercise", ExerciseElement);
