import { html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { sentence } from "../../picture/words.ts";
import { onEnter } from "../../stage/field.ts";
import { define } from "../../theme/light-element.ts";
import { makeQuestion, type Question } from "../questions.ts";
import type { QuizKind } from "../types.ts";
import { BlockElement } from "./block.ts";

/** Endless questions. Each stops the stage before a step, and plays that step once it is answered, both in the structure. */
class QuizElement extends BlockElement<{ type: "quiz"; kind: QuizKind }> {
  @state() private question: Question | undefined;
  @state() private given: string | undefined;
  private asked = 0;
  private right = 0;

  private async next(): Promise<void> {
    const { opened, block } = this.place;
    await this.act(async () => {
      await opened.usePicture("structure");
      const { clientWidth } = (!opened.stageHidden && opened.host.playground.stage) || this;
      const question = await makeQuestion(opened.runner, block.kind, Math.floor(Math.random() * 2 ** 32), clientWidth);
      await opened.show(block, [question.entry], { autoplay: false, step: question.before });
      [this.question, this.given] = [question, undefined];
    });
    // On a phone a focused field would raise the keyboard over the picture.
    const first = matchMedia("(pointer: fine)").matches ? ".answers > *" : ".question";
    this.querySelector<HTMLElement>(first)?.focus({ preventScroll: true });
  }

  private async answer({ answer, after }: Question, given: string): Promise<void> {
    if (given === "" || this.given !== undefined) return;
    this.asked++;
    if (given === answer) this.right++;
    this.given = given;
    const { opened } = this.place;
    await this.act(() => opened.usePicture("structure").then(() => opened.seek(after)));
    this.querySelector<HTMLElement>(".next")?.focus({ preventScroll: true });
  }

  private answers(question: Question): TemplateResult {
    const t = this.words;
    if (question.ask.id === "askPath") {
      return html`${(["right", "down"] as const).map(
        (way) =>
          html`<button class="button" @click=${() => this.answer(question, way)}>${t(way === "right" ? "goRight" : "goDown")}</button>`,
      )}`;
    }
    const submit = (): unknown => {
      const typed = this.querySelector("input")?.value.normalize("NFKC").trim() ?? "";
      return this.answer(question, typed.replace(/^0+(?=\d)/, ""));
    };
    return html`<input class="field" inputmode="numeric" autocomplete="off" aria-label=${t("yourAnswer")}
        @keydown=${onEnter(submit)}>
      <button class="button primary" @click=${submit}>${t("check")}</button>`;
  }

  protected override render(): TemplateResult {
    const { words: t, given } = this;
    const { opened, block } = this.place;
    // Another block, or Undo, has taken away the step that it was about.
    const question = opened.active === block && !opened.stagedIsUndone ? this.question : undefined;
    const next = html`<button class="button primary next" aria-busy=${this.busy} @click=${this.next}
      >${t(question ? "another" : "ask")}</button>`;
    if (!question) return html`<div class="box"><div class="actions alone">${next}</div></div>`;
    const parts = sentence(question.ask, this.locale);
    const ways: Record<string, string> = { right: t("goRight"), down: t("goDown") };
    const correct = given === question.answer;
    const verdict = html`<p class="verdict ${correct ? "right" : "wrong"}"
      >${t(correct ? "predicted" : "mispredicted", ways[question.answer] ?? question.answer)}</p>`;
    return html`<div class="box active">
      ${this.player()}
      <p class="question" tabindex="-1" aria-live="polite">${parts.map(({ text, index }) => (index === undefined ? text : html`<strong>${text}</strong>`))}</p>
      <div role="status">${given === undefined ? nothing : verdict}</div>
      <div class="actions answers alone">${given === undefined ? keyed(question, this.answers(question)) : next}
        <span class="gap"></span>${this.asked > 0 ? html`<span class="note">${t("tally", this.right, this.asked)}</span>` : nothing}</div>
    </div>`;
  }
}

define("zset-lesson-quiz", QuizElement);
