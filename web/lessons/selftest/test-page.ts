import { html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { Host } from "../../element/lesson.ts";
import type { Locale } from "../../messages/catalogue.ts";
import { icon, iconButton } from "../../theme/icon.ts";
import { icons } from "../../theme/icons.ts";
import { define, LightElement } from "../../theme/light-element.ts";
import { lessonWords } from "../panel/words.ts";
import { indexId } from "../types.ts";
import type { Question } from "./question.ts";
import "./question-element.ts";
import "./share.ts";
import { latestSeed, type Mark, newSeed, Sitting, seedIn, testId } from "./sitting.ts";
import { testStyles } from "./styles.ts";
import { hasTest, lessonLink } from "./teaching.ts";
import { testWords, type Words } from "./words.ts";

type GoTo = (lesson: string | undefined) => void;

const markIcons: Record<Mark, string | undefined> = {
  isRight: icons.check,
  isMissed: icons.close,
  unanswered: undefined,
};

/** It names the command, so it is only for a question that has been answered. */
function subjectOf(question: Question, t: Words): string {
  if (question.kind === "step") return t(question.quiz);
  const [name = ""] = /^[A-Z ]+[A-Z]/.exec(question.script.at(-1) ?? "") ?? [];
  return t(({ reply: "replyOf", write: "written", hand: "done" } as const)[question.kind], name);
}

/** A test of ten questions, one at a time, and then its score. It covers the stage and the console, which could tell. */
class TestPage extends LightElement {
  host!: Host;
  seed!: number;
  goTo!: GoTo;
  @state() private at = 0;
  @state() private sharing = false;
  private replaying = false;
  private sitting!: Sitting;

  override connectedCallback(): void {
    super.connectedCallback();
    this.host.playground.adopt(testStyles);
    this.sitting ??= new Sitting(this.seed);
    this.at = this.sitting.place;
    const options = { signal: this.connection };
    this.addEventListener("test-answered", () => this.focusAfterUpdate(".onward"), options);
    this.addEventListener("test-go", (event) => this.goTo((event as CustomEvent<string>).detail), options);
  }

  private async focusAfterUpdate(selector: string): Promise<void> {
    this.requestUpdate();
    await this.updateComplete;
    this.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }

  private turnTo(index: number, replaying = false): void {
    this.replaying = replaying;
    this.at = this.sitting.place = index;
    this.sharing = false;
    void this.focusAfterUpdate("h3");
  }

  private share(): TemplateResult {
    const linkable = Boolean(this.host.playground.header) || /[#&]lesson=/.test(location.hash);
    return html`<zset-test-share .seed=${this.seed} .linkable=${linkable}></zset-test-share>`;
  }

  private results(): TemplateResult {
    const { sitting, locale } = this;
    const { marks, questions, solved } = sitting;
    const t = testWords[locale];
    const remedies = (question: Question, index: number): TemplateResult =>
      html`<span class="controls"><button class="button" @click=${() => this.turnTo(index, true)}
        >${icon(icons.replay)}${t("replay")}</button>${lessonLink(question, locale)}</span>`;
    const row = (question: Question, index: number): TemplateResult => {
      const mark = marks[index] ?? "unanswered";
      const [missed, drawn] = [mark === "isMissed", markIcons[mark]];
      return html`<li><span class="mark ${mark}" role="img" aria-label=${t(mark)}>${drawn && icon(drawn)}</span>
        <button class="subject" @click=${() => this.turnTo(index)}
          >${index + 1}. ${mark === "unanswered" ? t(mark) : subjectOf(question, t)}</button>
        ${missed ? remedies(question, index) : nothing}</li>`;
    };
    const again = (): void => {
      sitting.startAgain();
      this.turnTo(0);
    };
    return html`<h3 tabindex="-1">${t("score", solved, questions.length)}</h3>
      <ol class="marks">${questions.map(row)}</ol>
      <div class="controls"><button class="button" @click=${again}>${t("again")}</button></div>`;
  }

  private footer(): TemplateResult {
    const { at, locale } = this;
    const [t, { marks }] = [testWords[locale], this.sitting];
    const dot = (mark: Mark, index: number): TemplateResult =>
      html`<button class="dot ${mark}" aria-label="${t("question", index + 1, marks.length)}: ${t(mark)}"
        aria-current=${index === at ? "step" : nothing} @click=${() => this.turnTo(index)}></button>`;
    const over = at === marks.length;
    // Once all are answered, a miss that is replayed leads straight back to the score.
    const next = marks.includes("unanswered") ? at + 1 : marks.length;
    const onward = (): void => (over ? this.goTo(testId(newSeed())) : this.turnTo(next));
    return html`<div class="foot"><div class="dots">${marks.map(dot)}</div>
      <button class="button onward ${marks[at] === "unanswered" ? "" : "primary"}" @click=${onward}
        >${t(over ? "another" : next === marks.length ? "results" : "next")}${icon(icons.right)}</button></div>`;
  }

  protected override render(): TemplateResult {
    const { at, sitting, host, locale, sharing } = this;
    const [t, shared] = [testWords[locale], lessonWords[locale]];
    const { length } = sitting.questions;
    const question = html`<h3 class="place" tabindex="-1">${t("question", at + 1, length)}</h3>
      <zset-test-question .host=${host} .sitting=${sitting} .index=${at} .replaying=${this.replaying}></zset-test-question>`;
    const shareButton = html`<button class="button quiet" aria-expanded=${sharing}
      @click=${() => (this.sharing = !sharing)}>${t("share")}</button>`;
    return html`<div class="head">${iconButton(icons.list, shared("allLessons"), () => this.goTo(indexId))}
        <h2>${t("title")} <span class="muted">${this.seed}</span></h2>${shareButton}
        ${host.playground.header ? iconButton(icons.close, shared("close"), () => this.goTo(undefined)) : nothing}</div>
      ${sharing ? this.share() : nothing}
      ${keyed(at, html`<div class="sheet">${at < length ? question : this.results()}</div>`)}
      ${this.footer()}`;
  }
}

define("zset-test", TestPage);

/** The seed of the test that a lesson's name stands for, if it does. */
export const testNamed = (id: string | undefined): number | undefined => (hasTest ? seedIn(id) : undefined);

export function testView(seed: number, host: Host, goTo: GoTo): TemplateResult {
  return html`${keyed(seed, html`<zset-test .host=${host} .seed=${seed} .goTo=${goTo}></zset-test>`)}`;
}

/** Its place under the list of lessons, which leads to the test last opened. */
export function testEntry(locale: Locale, goTo: GoTo): unknown {
  if (!hasTest) return nothing;
  const t = testWords[locale];
  return html`<div class="contents test-entry"><button @click=${() => goTo(testId(latestSeed()))}>
    <span class="number begun" aria-hidden="true">?</span>
    <span class="about"><strong>${t("title")}</strong><span class="note">${t("summary")}</span></span></button></div>`;
}
