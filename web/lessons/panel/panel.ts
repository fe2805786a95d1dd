import { html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { Host } from "../../element/lesson.ts";
import { icon, iconButton } from "../../theme/icon.ts";
import { icons } from "../../theme/icons.ts";
import { define, LightElement } from "../../theme/light-element.ts";
import { indexId, type Lesson } from "../types.ts";
import { Classroom } from "./classroom.ts";
import { contentsView, course, seriesOf } from "./contents.ts";
import { pageView } from "./page.ts";
import { progressOf, remember, scoreOf } from "./progress.ts";
import { lessonStyles } from "./styles.ts";
import { lessonWords } from "./words.ts";

/** The side panel: the list of lessons, or one page of one. */
export class LessonPanel extends LightElement {
  host!: Host;
  @state() private room: Classroom | undefined;
  @state() private pageIndex = 0;
  /** A name that was asked for and is no lesson's. */
  @state() private unknown: string | undefined;
  private opening: Promise<unknown> = Promise.resolve();
  /** Focus follows the learner's own moves, and is never taken from the page. */
  private movedHere = false;
  private stageWasHidden = false;
  private readonly resizes = new ResizeObserver(() => this.resized());

  /** Opens a lesson or the list. Undefined closes the panel, and gives the playground its own workspace back. */
  open(id: string | undefined): Promise<unknown> {
    this.opening = this.opening.catch(() => {}).then(() => this.change(id));
    return this.opening;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes.disconnect();
  }

  private async change(id: string | undefined): Promise<void> {
    const { playground } = this.host;
    const [left, lesson] = [this.room, course.find((known) => known.id === id)];
    const room = lesson && new Classroom(this.host, lesson, () => this.requestUpdate());
    this.unknown = lesson || id === indexId ? undefined : id;
    playground.adopt(...lessonStyles);
    playground.side = id ? { label: (locale) => lessonWords[locale]("lesson"), content: this } : undefined;
    playground.showPane(id ? "side" : "console");
    this.room = room;
    if (lesson) this.pageIndex = Math.min(progressOf(lesson).page, lesson.pages.length - 1);
    if (room || left) {
      const switched = playground.useSession(room?.bench.session);
      if (room) void room.inTurn(() => switched);
      await switched;
    }
    left?.close();
    await this.turnTo(this.pageIndex);
  }

  private async turnTo(index: number): Promise<void> {
    const { room } = this;
    const page = room?.lesson.pages[index];
    this.pageIndex = index;
    if (room && page) {
      remember(room.lesson, (progress) => {
        progress.page = index;
        progress.reachedEnd ||= page === room.lesson.pages.at(-1);
      });
      room.replies.clear();
      void room.inTurn(() => room.prepare(page));
    }
    if (!this.movedHere || !this.isConnected) return;
    this.movedHere = false;
    await this.updateComplete;
    this.querySelector<HTMLElement>(".sheet h3[tabindex], .contents button")?.focus({ preventScroll: true });
  }

  private goTo(target: number | string | undefined): void {
    this.movedHere = true;
    if (typeof target === "number") void this.turnTo(target);
    else this.host.playground.lesson = target;
  }

  /** A phone that is turned may move the picture from the stage to the page. */
  private resized(): void {
    const { room } = this;
    if (!room || room.stageHidden === this.stageWasHidden) return;
    this.stageWasHidden = room.stageHidden;
    this.requestUpdate();
    void room.inTurn(() => room.loadPlayer());
  }

  private footer(lesson: Lesson): TemplateResult {
    const t = lessonWords[this.locale];
    const { pageIndex: at } = this;
    const series = seriesOf(lesson);
    const [previous, next] = [-1, 1].map((by) => series[series.indexOf(lesson) + by]);
    const last = at === lesson.pages.length - 1;
    const [back, on] = [at > 0 ? at - 1 : previous?.id, last ? (next?.id ?? indexId) : at + 1];
    const dot = (title: string, index: number): TemplateResult =>
      html`<button class="dot" aria-label=${title} title=${title} aria-current=${index === at ? "step" : nothing}
        @click=${() => this.goTo(index)}></button>`;
    const backLabel = t(at > 0 ? "back" : "previousLesson");
    const waitsForAnswers = last && !scoreOf(lesson).done;
    return html`<div class="foot">
      ${iconButton(icons.left, backLabel, () => this.goTo(back), { disabled: back === undefined })}
      <div class="dots">${lesson.pages.map(({ title }, index) => dot(title[this.locale] || lesson.title[this.locale], index))}</div>
      <button class="button onward ${waitsForAnswers ? "" : "primary"}" @click=${() => this.goTo(on)}
        >${t(last ? (next ? "nextLesson" : "allLessons") : "next")}${icon(icons.right)}</button>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { room, locale, unknown } = this;
    const t = lessonWords[locale];
    // In a widget the lesson is the author's content, and there is nothing behind it.
    const close = this.host.playground.header
      ? iconButton(icons.close, t("close"), () => this.goTo(undefined))
      : nothing;
    const page = room?.lesson.pages[this.pageIndex];
    if (!room || !page) {
      const done = course.filter((lesson) => scoreOf(lesson).done).length;
      return html`<div class="head listing"><h2>${t("lessons")}</h2><span class="note">${t("doneOf", done, course.length)}</span>${close}</div>
        <div class="sheet listing">${unknown && html`<p class="verdict wrong" role="alert">${t("unknown", unknown)}</p>`}
          ${contentsView(locale, (id) => this.goTo(id))}</div>`;
    }
    const { lesson } = room;
    const { done } = scoreOf(lesson);
    return html`<div class="head">${iconButton(icons.list, t("allLessons"), () => this.goTo(indexId))}
        <h2><span class="muted">${seriesOf(lesson).indexOf(lesson) + 1}</span> ${lesson.title[locale]}</h2>
        ${done ? html`<span class="badge solved">${t("solved")}</span>` : nothing}${close}</div>
      ${keyed(page, html`<div class="sheet">${pageView(room, page, locale)}</div>`)}
      ${this.footer(lesson)}`;
  }
}

define("zset-lesson", LessonPanel);
