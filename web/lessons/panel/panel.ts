import { html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { Host } from "../../element/lesson.ts";
import { icon, iconButton } from "../../theme/icon.ts";
import { icons } from "../../theme/icons.ts";
import { define, LightElement } from "../../theme/light-element.ts";
import { isAnswersFile, readAnswers } from "../homework/answers.ts";
import "../homework/review.ts";
import type { HandedIn } from "../homework/review.ts";
import { testEntry, testNamed, testView } from "../selftest/test-page.ts";
import { indexId, type Lesson } from "../types.ts";
import { contentsView, course, isDone, seriesOf } from "./contents.ts";
import { OpenLesson } from "./open-lesson.ts";
import { pageView } from "./page.ts";
import { progressOf, remember } from "./storage.ts";
import { lessonStyles } from "./styles.ts";
import { lessonWords } from "./words.ts";

/** A web page would take the lesson's place, and end a sitting in an LMS. A sandbox may leave no other way. */
function openBeside(href: string, click: MouseEvent): void {
  const tab = window.open(href);
  if (!tab) return;
  tab.opener = null;
  click.preventDefault();
}

/** The side panel: the list of lessons, or one page of one. */
export class LessonPanel extends LightElement {
  host!: Host;
  @state() private opened: OpenLesson | undefined;
  @state() private pageIndex = 0;
  /** A name that was asked for and is no lesson's. */
  @state() private unknown: string | undefined;
  /** The seed of the test that is open. */
  @state() private test: number | undefined;
  /** It takes the place of the page until the next turn. */
  @state() private handedIn: HandedIn | undefined;
  private opening: Promise<unknown> = Promise.resolve();
  private pageStarted: Promise<unknown> = Promise.resolve();
  /** Focus follows the learner's own moves, and is never taken from the page. */
  private movedHere = false;
  private readonly resizes = new ResizeObserver(() => this.followStage());
  private readonly paneChanges = new MutationObserver(() => this.followStage());

  /**
   * Opens a lesson or the list, and resolves once it is on stage.
   * Undefined closes the panel, and gives the playground its own workspace back.
   */
  async open(id: string | undefined): Promise<void> {
    this.host.playground.takesFile = (bytes, name) => this.review(bytes, name);
    const opening = this.opening.catch(() => {}).then(() => this.change(id));
    this.opening = opening;
    await opening;
    await this.pageStarted;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizes.observe(this);
    this.paneChanges.observe(this.closest(".layout") ?? this, { attributeFilter: ["class"] });
    this.opened?.listen(true);
    this.addEventListener("click", (event) => this.followLink(event), { signal: this.connection });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes.disconnect();
    this.paneChanges.disconnect();
    this.opened?.listen(false);
  }

  private async change(id: string | undefined): Promise<void> {
    const isOpen = this.opened !== undefined && this.opened.lesson.id === id;
    // The page's start joins the queue without waiting for the switch, or it would undo a click that came between them.
    const switched = isOpen ? undefined : this.switchLesson(id);
    const index = this.opened ? this.wantedPage(this.opened.lesson) : 0;
    if (!isOpen || index !== this.pageIndex) await Promise.all([switched, this.turnTo(index)]);
    else this.publishPage();
  }

  private async switchLesson(id: string | undefined): Promise<void> {
    const { playground } = this.host;
    const [left, lesson] = [this.opened, course.find((known) => known.id === id)];
    const opened = lesson && new OpenLesson(this.host, lesson, () => this.requestUpdate());
    opened?.listen(this.isConnected);
    this.test = lesson ? undefined : testNamed(id);
    this.unknown = lesson || id === indexId || this.test !== undefined ? undefined : id;
    playground.adopt(...lessonStyles);
    playground.side = id ? { label: (locale) => lessonWords[locale]("lesson"), content: this } : undefined;
    playground.showPane(id ? "side" : "console");
    this.opened = opened;
    if (opened || left) {
      const switched = playground.useSession(opened?.session, opened && (() => this.startOver(opened)));
      if (opened) void opened.enqueue(() => switched);
      await switched;
    }
    left?.close();
  }

  /** Shows a learner's answers in their lesson. Gives false for any other kind of file. */
  private async review(bytes: Uint8Array, name: string): Promise<boolean> {
    const { playground } = this.host;
    const t = lessonWords[playground.locale];
    if (!isAnswersFile(bytes)) return false;
    const file = readAnswers(new TextDecoder().decode(bytes));
    const lesson = course.find(({ id }) => id === file?.lesson);
    if (!file || !lesson) throw file ? t("unknown", file.lesson) : t("answersDamaged", name);
    playground.lesson = lesson.id;
    await playground.updateComplete;
    await playground.lessonShown;
    playground.showPane("side");
    if (this.opened?.lesson === lesson) this.handedIn = { name, lesson, answers: file.answers };
    return true;
  }

  private async startOver(opened: OpenLesson): Promise<void> {
    await opened.runner.session.stop();
    await this.turnTo(this.pageIndex);
    await this.pageStarted;
  }

  /** The index of the page that the playground names, or else of the one last read. */
  private wantedPage(lesson: Lesson): number {
    const { playground } = this.host;
    const named = playground.lesson === lesson.id ? Math.trunc(Number(playground.page)) : 0;
    return Math.min(named >= 1 ? named - 1 : progressOf(lesson).page, lesson.pages.length - 1);
  }

  /** Unless another lesson has been asked for meanwhile. */
  private publishPage(): void {
    const { playground } = this.host;
    if (this.opened && playground.lesson === this.opened.lesson.id) playground.page = this.pageIndex + 1;
  }

  private async turnTo(index: number): Promise<void> {
    const { opened } = this;
    const page = opened?.lesson.pages[index];
    [this.pageIndex, this.handedIn] = [index, undefined];
    this.publishPage();
    if (opened && page) {
      remember(opened.lesson, (progress) => {
        progress.page = index;
        progress.reachedEnd ||= page === opened.lesson.pages.at(-1);
      });
      this.pageStarted = opened.startPage(page);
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

  /** In a widget the address is the host page's, so a link to a lesson cannot go through it. */
  private followLink(event: MouseEvent): void {
    const href = (event.target as Element).closest("a")?.getAttribute("href") ?? "";
    if (/^https?:/i.test(href)) openBeside(href, event);
    const fields = new URLSearchParams(href.startsWith("#") ? href.slice(1) : "");
    const [lesson, page] = [fields.get("lesson"), Number(fields.get("page"))];
    if (!lesson) return;
    event.preventDefault();
    this.goTo(lesson);
    if (page) this.host.playground.page = page;
  }

  /** Turning a phone, or choosing another of its tabs, moves the picture between the stage and the page. */
  private followStage(): void {
    const { opened } = this;
    if (!opened?.playsOutOfSight) return;
    this.requestUpdate();
    void opened.enqueue(() => opened.changePlayer());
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
    const waitsForAnswers = last && !isDone(lesson);
    return html`<div class="foot">
      ${iconButton(icons.left, backLabel, () => this.goTo(back), { disabled: back === undefined })}
      <div class="dots">${lesson.pages.map(({ title }, index) => dot(title[this.locale] || lesson.title[this.locale], index))}</div>
      <button class="button onward ${waitsForAnswers ? "" : "primary"}" @click=${() => this.goTo(on)}
        >${t(last ? (next ? "nextLesson" : "allLessons") : "next")}${icon(icons.right)}</button>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { opened, locale, unknown, handedIn } = this;
    if (this.test !== undefined) return testView(this.test, this.host, (id) => this.goTo(id));
    const t = lessonWords[locale];
    // In a widget the lesson is the author's content, and there is nothing behind it.
    const close = this.host.playground.header
      ? iconButton(icons.close, t("close"), () => this.goTo(undefined))
      : nothing;
    const page = opened?.lesson.pages[this.pageIndex];
    if (!opened || !page) {
      const done = course.filter(isDone).length;
      return html`<div class="head listing"><h2>${t("lessons")}</h2><span class="note">${t("doneOf", done, course.length)}</span>${close}</div>
        <div class="sheet listing">${unknown && html`<p class="verdict wrong" role="alert">${t("unknown", unknown)}</p>`}
          ${contentsView(locale, (id) => this.goTo(id))}${testEntry(locale, (id) => this.goTo(id))}</div>`;
    }
    const { lesson } = opened;
    const done = isDone(lesson) && !handedIn;
    const sheet = handedIn
      ? html`<zset-lesson-review .host=${this.host} .file=${handedIn}></zset-lesson-review>`
      : pageView(opened, page, locale);
    return html`<div class="head">${iconButton(icons.list, t("allLessons"), () => this.goTo(indexId))}
        <h2><span class="muted">${seriesOf(lesson).indexOf(lesson) + 1}</span> ${lesson.title[locale]}</h2>
        ${done ? html`<span class="badge solved">${t("solved")}</span>` : nothing}${close}</div>
      ${keyed(handedIn ?? page, html`<div class="sheet">${sheet}</div>`)}
      ${this.footer(lesson)}`;
  }
}

define("zset-lesson", LessonPanel);
