import { html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import type { Host } from "../../element/lesson.ts";
import { sentence } from "../../picture/words.ts";
import { movesOf, resume } from "../../player/moves.ts";
import type { Player } from "../../player/player.ts";
import type { Score } from "../../player/practice.ts";
import { icon } from "../../theme/icon.ts";
import { icons } from "../../theme/icons.ts";
import { define, LightElement } from "../../theme/light-element.ts";
import type { Verdict } from "../judge/judge.ts";
import { verdictView, withCode } from "../panel/verdict.ts";
import { lessonWords } from "../panel/words.ts";
import { frozenClock, Runner } from "../runner.ts";
import { isRight, judgeWritten, type Posed, pose } from "./marking.ts";
import type { Question } from "./question.ts";
import type { Sitting } from "./sitting.ts";
import { lessonLink } from "./teaching.ts";
import { testWords } from "./words.ts";

const lines = (script: string[]): unknown[] => script.map((line) => html`<span>${line}</span>`);

/** One question, with a workspace and a player of its own. It emits `test-answered` once it is marked. */
class QuestionElement extends LightElement {
  host!: Host;
  sitting!: Sitting;
  index!: number;
  /** It was opened for its replay. */
  replaying = false;
  @state() private posed: Posed | undefined;
  @state() private verdict: Verdict | undefined;
  @state() private busy = false;
  private readonly player = document.createElement("zset-player") as Player;
  private runner!: Runner;

  private get question(): Question {
    return this.sitting.questions[this.index] as Question;
  }

  private get open(): boolean {
    return this.sitting.marks[this.index] === "unanswered";
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.runner = new Runner(this.host.openSession(frozenClock()));
    const scored = (event: Event): void => {
      const { right, total } = (event as CustomEvent<Score>).detail;
      this.record(`${right} ${total}`, right === total);
    };
    const stepped = (event: Event): void => {
      const moves = movesOf(event.target as Player);
      if (moves && this.open) this.sitting.type(this.index, moves);
    };
    const options = { signal: this.connection };
    this.addEventListener("stage-step", stepped, options);
    this.addEventListener("stage-score", scored, options);
    // The playground would take this player for its own stage, and grade it a second time.
    for (const type of ["stage-score", "stage-step"])
      this.addEventListener(type, (event) => event.stopPropagation(), options);
    void this.work(() => this.start());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.runner.close();
  }

  /** Work that is cut off by leaving the question has not failed. */
  private async work(task: () => Promise<unknown>): Promise<void> {
    const { connection } = this;
    this.busy = true;
    await task().catch((error) => connection?.aborted || this.host.playground.report(error));
    this.busy = false;
  }

  private async start(): Promise<void> {
    const { question, open, runner } = this;
    const given = this.sitting.text(this.index);
    if (question.kind === "write" && !open && given) this.verdict = await judgeWritten(runner, question, given);
    this.posed = await pose(runner, question);
    await this.show();
    if (this.replaying) this.revealPicture();
  }

  /** Until it is answered, only a question about a picture has one, and that stops short of the answer. */
  private async show(): Promise<void> {
    const { player, posed, open, question } = this;
    if (!posed || (open && "script" in question && question.kind !== "hand")) return;
    const { entry, step } = posed;
    const inside = question.kind === "step" || question.kind === "hand" || "options" in question;
    player.picture = inside ? "structure" : "members";
    player.practice = open && question.kind === "hand";
    player.limit = open && step ? step.before : Infinity;
    await this.updateComplete;
    await player.load((fit) => this.runner.session.storyboard(entry.id, fit), { step: step?.before, autoplay: !open });
    if (player.practice) await resume(player, this.sitting.text(this.index));
  }

  private record(given: string, right: boolean): void {
    const detail = this.sitting.answer(this.index, given, right);
    this.requestUpdate();
    this.emit("test-answered");
    if (!detail) return;
    this.host.playground.dispatchEvent(new CustomEvent(detail.type, { detail, bubbles: true, composed: true }));
  }

  /** An empty answer gives up. */
  private async answer(given: string): Promise<void> {
    const { question, posed, runner } = this;
    if (!posed || this.busy) return;
    await this.work(async () => {
      this.verdict = question.kind === "write" && given ? await judgeWritten(runner, question, given) : undefined;
      // A line that is no command is a slip of the hand, and costs nothing.
      if (this.verdict?.kind === "error") return;
      if (question.kind === "write") this.posed = await pose(runner, question);
      this.record(given, question.kind === "write" ? this.verdict?.kind === "right" : isRight(posed, given));
      if (!posed.step) return this.show();
      this.player.limit = Infinity;
      await this.player.seek(posed.step.after, true);
    });
  }

  /** Scrolls the sheet, and never the page around it. */
  private revealPicture(): void {
    const [sheet, box] = [this.closest(".sheet"), this.player.parentElement];
    if (sheet && box) sheet.scrollTop = box.offsetTop + box.offsetHeight + 12 - sheet.clientHeight;
  }

  private async replay(): Promise<void> {
    this.revealPicture();
    if (this.player.practice) return this.show();
    await this.player.seek(0);
    this.player.play();
  }

  private asked(): TemplateResult {
    const { question, posed, locale } = this;
    const t = testWords[locale];
    if (question.kind === "step")
      return html`<p class="asked">${posed?.step && withCode(sentence(posed.step.ask, locale))}</p>`;
    const { script } = question;
    if (question.kind === "hand") return html`<p class="asked">${withCode(t.parts("byHand", script.at(-1) ?? ""))}</p>`;
    if (question.kind === "reply")
      return html`<p class="asked">${t("reply")}</p><pre class="script">${lines(script)}</pre>`;
    return html`<p class="asked">${withCode(t.parts(...question.task))}</p><p class="note">${t("anyData")}</p>
      <pre class="script">${lines(script.slice(0, -1))}</pre>`;
  }

  private label(answer: string): string {
    const t = lessonWords[this.locale];
    if (this.posed?.step?.ask.id !== "askPath") return answer;
    return t(answer === "right" ? "goRight" : "goDown");
  }

  private field(): TemplateResult {
    const { question, sitting, index } = this;
    const t = lessonWords[this.locale];
    const text = sitting.text(index);
    const check = (): unknown => sitting.text(index).trim() && this.answer(sitting.text(index));
    const typed = ({ target }: Event): void => {
      sitting.type(index, (target as HTMLInputElement).value);
      this.requestUpdate();
    };
    const pressed = (event: KeyboardEvent): void => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
      event.preventDefault();
      check();
    };
    return html`<textarea class="field mono ${question.kind}" rows=${Math.min(text.split("\n").length, 6)} .value=${text}
        aria-label=${t("yourAnswer")} placeholder=${t("yourAnswer")} inputmode=${question.kind === "step" ? "numeric" : "text"}
        enterkeyhint="done" spellcheck="false" autocapitalize="off" autocomplete="off" autocorrect="off"
        @input=${typed} @keydown=${pressed}></textarea>
      <button class="button primary" aria-disabled=${!text.trim()} @click=${check}>${t("check")}</button>`;
  }

  private answers(): TemplateResult {
    const { question, verdict, locale } = this;
    const t = testWords[locale];
    const ways = question.kind === "step" && question.quiz === "path" ? ["right", "down"] : undefined;
    const options = question.kind === "reply" ? question.options : ways;
    const option = (answer: string): TemplateResult =>
      html`<button class="button" @click=${() => this.answer(answer)}>${this.label(answer)}</button>`;
    const slip = verdict?.kind === "error" && this.host.resultOf(verdict.entry, locale);
    return html`<div class="controls" aria-busy=${this.busy}>
        ${question.kind === "hand" ? nothing : (options?.map(option) ?? this.field())}
        <button class="button quiet" @click=${() => this.answer("")}>${t("giveUp")}</button></div>
      ${question.kind === "reply" && !options ? html`<p class="note">${t("listNote")}</p>` : nothing}
      ${slip ? html`<div class="outcome" role="alert">${verdictView(verdict, locale)}<p class="verdict wrong"><code>${slip.output}</code> ${slip.hint}</p></div>` : nothing}`;
  }

  private outcome(posed: Posed): TemplateResult {
    const { question, verdict, locale, sitting, index } = this;
    if (sitting.marks[index] === "isRight") return verdictView({ kind: "right" }, locale);
    const t = testWords[locale];
    const given = sitting.text(index);
    const facts =
      question.kind === "hand"
        ? [given && t("moves", ...given.split(" "))]
        : [
            given && withCode(t.parts("given", this.label(given).slice(0, 300))),
            " ",
            withCode(t.parts(question.kind === "write" ? "oneAnswer" : "answerIs", this.label(posed.answer))),
          ];
    return html`<p class="verdict wrong">${given && html`<strong>${t("missed")}</strong> `}${facts}</p>
      ${verdict?.kind === "wrong" || verdict?.kind === "harmful" ? verdictView(verdict, locale) : nothing}
      <div class="controls"><button class="button" @click=${this.replay}>${icon(icons.replay)}${t("replay")}</button>
        ${lessonLink(question, locale)}</div>`;
  }

  protected override render(): TemplateResult {
    const { posed, open, question } = this;
    const pictured = question.kind === "step" || question.kind === "hand";
    const played = pictured ? undefined : posed?.entry.command;
    const picture = html`<div class="box ${open ? question.kind : ""}">
      ${played && html`<div class="caption-line note mono">${played}</div>`}${this.player}</div>`;
    return html`${this.asked()}${pictured ? picture : nothing}${open && posed ? this.answers() : nothing}
      <div class="outcome" role="status">${!open && posed ? this.outcome(posed) : nothing}</div>
      ${pictured || open ? nothing : picture}`;
  }
}

define("zset-test-question", QuestionElement);
