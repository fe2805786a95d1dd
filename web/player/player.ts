import { html, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import type { Locale } from "../messages/catalogue.ts";
import { type Families, familiesOf, rulerFor } from "../picture/drawing/ruler.ts";
import { leadOf, stepAt } from "../picture/lanes.ts";
import type { Size } from "../picture/layout/plan.ts";
import { boldDigits, digits, small, smallBold } from "../picture/layout/sketch.ts";
import { clamp } from "../picture/numbers.ts";
import { type Pick, Picture } from "../picture/picture.ts";
import { stageWords } from "../picture/words.ts";
import { LightElement } from "../theme/light-element.ts";
import type { Fit, Frame, Move, PictureChoice, Storyboard } from "../wire.gen.ts";
import { answerBar, type Practising, verdict } from "./answers.ts";
import { caption, noReserve, wordiest } from "./caption.ts";
import {
  type Draft,
  type Fitted,
  firstFit,
  fitToRoom,
  preview,
  type StoryboardSource,
  withSequels,
} from "./fitting.ts";
import { paceOf } from "./pace.ts";
import { Attempt, type Score } from "./practice.ts";
import { scriptCall } from "./script-call.ts";
import { unlessEngineFails } from "./source.ts";
import { Tip } from "./tip.ts";
import { pressKey, transport } from "./transport.ts";
import { Visibility } from "./visibility.ts";

/** Where a storyboard starts, and whether it plays on from there. */
export interface Start {
  autoplay?: boolean;
  /** From 0; -1 is the last. */
  step?: number;
  /** Goes before `step`, which depends on the size of the stage and on the picture. */
  moment?: number;
  /** Asks the stage for a first look, with no dict and no counters. */
  simple?: boolean;
}

export interface StepDetail {
  step: number;
  steps: number;
  frame: Frame | undefined;
  /** In practice, moves are still to be made, so the reply must not be shown. */
  concealed: boolean;
}

/** Stands in for the size of a player that is not displayed, such as one on a distant slide. */
const hiddenSize: Size = { width: 900, height: 320 };

/** Plays a storyboard: the picture, its caption and the transport. */
export class Player extends LightElement {
  /** The last step that may be reached. */
  @property({ attribute: false }) limit = Infinity;
  @property({ attribute: false }) picture: PictureChoice = "structure";
  /** Takes the place of the transport. */
  @property({ attribute: false }) footer: TemplateResult | undefined;

  /** The storyboards loaded from now on are done by hand. The player emits `stage-score` after the last move of each. */
  @property({ attribute: false }) practice = false;
  @property({ attribute: false }) choosePractice: ((on: boolean) => void) | undefined;

  @state() attempt: Attempt | undefined;
  @state() fitted: Fitted | undefined;
  @state() step = 0;
  @state() playing = false;
  @state() speed = 1;
  @state() private reserve = noReserve;
  @state() private ledgerRoom = 40;

  /** Where the user is. It outlasts a layout that has no step for it, so that the next may find it again. */
  moment = 0;

  private readonly canvas = new Picture((pick) => {
    if (pick.spot.subject.kind === "option") this.practising.answer(pick.spot.subject.id);
    else this.emit<Pick>("stage-spot", pick);
  });
  private readonly tip = new Tip(this.canvas, () => this.pause());
  private readonly visibility = new Visibility(() => this.viewChanged());
  private draft: Draft | undefined;
  private laidOut: (Size & { locale: Locale; picture: PictureChoice }) | undefined;
  /** The Fits that it took to draw each of the last two storyboards. */
  private asked: Fit[][] = [];
  private loads = 0;
  private layouts = 0;
  private arranging: Promise<void> = Promise.resolve();
  private pendingStart: Start | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  get steps(): number {
    return this.fitted?.frames.length ?? 0;
  }

  get frame(): Frame | undefined {
    return this.fitted?.frames[this.step];
  }

  /** Gives what is being played, folded for any other room. */
  get source(): StoryboardSource | undefined {
    return this.draft?.source;
  }

  /** The Fit with which `load` will begin, and those that have lately followed it. */
  get likelyFits(): Fit[] {
    const first = { ...firstFit(this.laidOut ?? this.room(), this.picture, this.fitted), practice: this.practice };
    return withSequels(first, this.asked);
  }

  get lastStep(): number {
    return clamp(this.waitingStep < 0 ? this.limit : Math.min(this.limit, this.waitingStep), 0, this.steps - 1);
  }

  private get waitingStep(): number {
    return this.attempt?.waitingStep(this.fitted?.frames ?? []) ?? -1;
  }

  /** The move that is awaited on this step. */
  get move(): Move | undefined {
    return (this.frame && this.step === this.waitingStep && leadOf(this.frame).move) || undefined;
  }

  private get practising(): Practising {
    const { attempt, move, choosePractice } = this;
    return {
      answer: (given) => attempt && move && this.answered(attempt, attempt.answer(move, given)),
      giveUp: () => attempt && this.answered(attempt, attempt.giveUp()),
      tryAgain: () => {
        this.attempt = new Attempt();
        this.playOnFrom(0);
      },
      leave: choosePractice && (() => choosePractice(false)),
    };
  }

  private answered(attempt: Attempt, made: boolean): void {
    this.requestUpdate();
    if (!made) this.go(this.step);
    else this.playOnFrom(this.step + 1);
    if (made && this.waitingStep < 0) this.emit<Score>("stage-score", attempt.score);
  }

  /** The control that was used is about to go, so the picture keeps the keyboard until the next move. */
  private playOnFrom(step: number): void {
    this.find(".window").focus({ preventScroll: true });
    this.playing = true;
    this.go(step);
    this.schedule(0.8);
  }

  /** Resolves once drawn: to false if there was nothing to show, in which case what was on stage stays. */
  async load(storyboard: Storyboard | StoryboardSource, start: Start = {}): Promise<boolean> {
    const { practice } = this;
    const asked: Fit[] = [];
    this.asked = [asked, ...this.asked.slice(0, 1)];
    const source: StoryboardSource = async (wanted) => {
      const fit = { ...wanted, practice };
      if (this.draft?.source !== source || this.pendingStart) asked.push(fit);
      return typeof storyboard === "function" ? storyboard(fit) : storyboard;
    };
    const load = ++this.loads;
    const draft = await preview(source, this.laidOut ?? this.room(), this.picture, this.fitted);
    if (draft.frames.length === 0) return false;
    if (load !== this.loads) return true;
    this.draft = draft;
    this.attempt = draft.frames.some((frame) => leadOf(frame).move) ? new Attempt() : undefined;
    clearTimeout(this.timer);
    this.pendingStart = this.attempt ? { autoplay: true } : start;
    await this.arrange();
    return true;
  }

  clear(): void {
    this.loads++;
    this.layouts++;
    this.pause();
    [this.draft, this.fitted, this.pendingStart, this.step, this.reserve] = [
      undefined,
      undefined,
      undefined,
      0,
      noReserve,
    ];
    this.attempt = undefined;
    this.canvas.draw(
      { shapes: [], spots: [], notes: [], marks: new Map(), focus: undefined },
      { width: 0, height: 0 },
      0,
    );
    this.announce();
  }

  play(): void {
    if (this.step >= this.steps - 1) this.go(0);
    this.playing = this.step < this.lastStep;
    // Whoever presses play has read this step already.
    this.schedule(this.step === 0 ? 0.6 : 0.1);
  }

  pause(): void {
    this.playing = false;
    if (this.pendingStart) this.pendingStart = { ...this.pendingStart, autoplay: false };
    clearTimeout(this.timer);
  }

  toggle(): void {
    if (this.playing) this.pause();
    else this.play();
  }

  /** Pauses on a step, from 0; -1 is the last. Resolves once it is drawn, with no move on the way. */
  async seek(step: number, animated = false): Promise<void> {
    this.pause();
    this.followChanges();
    if (!this.laidOut && this.draft) await this.arranged();
    this.go(step < 0 ? this.steps + step : step, animated);
    await this.updateComplete;
  }

  /** Steps by one. Past either end it emits `stage-edge`, for an owner that has more to show. */
  advance(direction: 1 | -1): void {
    const step = this.step + direction;
    if (step >= 0 && step < this.steps) void this.seek(step, true);
    else this.emit("stage-edge", { direction });
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.schedule(0.5);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const options = { signal: this.connection };
    this.addEventListener("keydown", (event) => pressKey(this, event) && event.preventDefault(), options);
    this.tip.watch(this.closest("zset-stage") ?? this, this.connection);
    void this.updateComplete.then(() => this.visibility.watch(this.find(".viewport"), this.connection));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.timer);
  }

  protected override render(): TemplateResult {
    const { frame, reserve, ledgerRoom, locale, attempt, move, practising } = this;
    const words = stageWords[locale];
    const footer =
      attempt && move ? answerBar(move, attempt, practising, locale) : (this.footer ?? transport(this, words));
    this.canvas.element.setAttribute("aria-label", words("picture", frame?.key ?? ""));
    return html`
      ${frame?.script && scriptCall(frame.script, locale)}
      <div class="viewport">
        <div class="window" part="stage" tabindex="0" role="group" aria-label=${words("stage")}
          @focusin=${() => this.canvas.placeStops()}>${this.canvas.element}</div>
      </div>
      ${caption({ frame, reserve, ledgerRoom, locale })}
      ${attempt && verdict(attempt, this.waitingStep < 0, practising, locale)}
      <div class="transport" role="group" aria-label=${words("player")}>${footer}</div>
      ${this.tip.element}`;
  }

  /** Finding the fonts takes a third of a display frame, for which there is time while the engine starts. */
  protected override firstUpdated(): void {
    window.requestIdleCallback?.(() => {
      if (!this.isConnected || this.draft) return;
      const { ledgerRoom, families } = this.measure();
      this.ledgerRoom = ledgerRoom;
      for (const font of [small, smallBold, digits, boldDigits]) rulerFor(families).width("0", font);
    });
  }

  protected override updated(): void {
    this.find(".transport").style.setProperty("--played", String(this.step / Math.max(1, this.steps - 1)));
    this.followChanges();
    // On a phone a focused field would raise the keyboard over the picture.
    if (this.move && this.find(".window").matches(":focus") && matchMedia("(pointer: fine)").matches) {
      this.querySelector<HTMLElement>("input.answer")?.focus({ preventScroll: true });
    }
  }

  private find(selector: string): HTMLElement {
    return this.querySelector(selector) as HTMLElement;
  }

  private room(): Size {
    const viewport = this.querySelector(".viewport");
    return viewport?.clientWidth ? { width: viewport.clientWidth, height: viewport.clientHeight } : hiddenSize;
  }

  /** Reads all that a plan needs from one layout. A new storyboard is measured without the caption of the one before. */
  private measure(): { room: Size; ledgerRoom: number; families: Families } {
    const classes = this.pendingStart && this.querySelector(".caption")?.classList;
    classes?.add("measured");
    const room = this.room();
    const measures = { room, ledgerRoom: this.digitsInLedger(room), families: familiesOf(this) };
    classes?.remove("measured");
    return measures;
  }

  private viewChanged(): void {
    this.followSize();
    this.schedule(0.5);
  }

  private followChanges(): void {
    const { laidOut } = this;
    if (laidOut && (laidOut.locale !== this.locale || laidOut.picture !== this.picture)) void this.arrange();
  }

  private followSize(): void {
    const { width, height } = this.room();
    const resized = this.laidOut && (width !== this.laidOut.width || height !== this.laidOut.height);
    if (resized && this.visibility.visible) void this.arrange();
  }

  /** Folds and lays out the draft for the present size. Resolves when the latest such request is drawn. */
  private arrange(): Promise<void> {
    this.laidOut = undefined;
    this.arranging = this.layOut(++this.layouts);
    return this.arranged();
  }

  private async arranged(): Promise<void> {
    let latest: Promise<void>;
    do {
      latest = this.arranging;
      await latest;
    } while (latest !== this.arranging);
  }

  private async layOut(layout: number): Promise<void> {
    const { locale, picture } = this;
    const switched = this.draft !== undefined && this.draft.fit.picture !== picture;
    if (this.draft && switched) {
      const draft = await preview(this.draft.source, this.room(), picture).catch(unlessEngineFails);
      if (layout !== this.layouts) return;
      if (draft?.frames.length) this.draft = draft;
    }
    const { draft } = this;
    if (!draft) return;
    this.reserveCaption(draft);
    if (this.isConnected) await this.updateComplete;
    if (layout !== this.layouts) return;
    const { room, ledgerRoom, families } = this.measure();
    if (ledgerRoom !== this.ledgerRoom) {
      this.ledgerRoom = ledgerRoom;
      return this.layOut(layout);
    }
    const fitted = await fitToRoom(draft, room, rulerFor(families), stageWords[locale]);
    if (layout !== this.layouts) return;
    if (draft.other) this.reserveCaption(draft);

    const start = this.pendingStart;
    const wasLast = this.step > 0 && this.step === this.steps - 1;
    const { step = 0, moment }: Start = start ?? (wasLast ? { step: -1 } : { moment: this.moment });
    [this.fitted, this.laidOut, this.pendingStart] = [fitted, { ...room, locale, picture }, undefined];
    const { width, height } = fitted.plan.size;
    this.querySelector(".window")?.classList.toggle("scrolls", width > room.width || height > room.height);
    if (start) this.playing = start.autoplay ?? false;
    const place = moment === undefined ? step + (step < 0 ? this.steps : 0) : stepAt(fitted.frames, moment);
    this.go(place, start ? place === 0 : switched, moment);
    this.schedule(1);
    if (this.isConnected) await this.updateComplete;
    this.followChanges();
    this.followSize();
  }

  private reserveCaption({ frames, other }: Draft): void {
    this.reserve = wordiest([...frames, ...(other?.frames ?? [])], this.locale, this.ledgerRoom);
  }

  private digitsInLedger({ width }: Size): number {
    const ledger = this.querySelector(".ledger");
    const size = (ledger && Number.parseFloat(getComputedStyle(ledger).fontSize)) || 15;
    return Math.floor((width > 760 ? width * 0.48 : width - 28) / (size * 0.61));
  }

  private go(step: number, animated = true, moment?: number): void {
    this.step = clamp(Math.trunc(step) || 0, 0, this.lastStep);
    const { fitted, frame } = this;
    if (!fitted || !frame) return;
    this.moment = moment ?? frame.moment;
    const moves = animated && this.visibility.visible && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const [drawing, { move }] = [fitted.plan.draw(frame), this];
    this.canvas.draw(
      (move && this.attempt?.offer(drawing, move, this.locale)) || drawing,
      fitted.plan.size,
      moves ? paceOf(frame, this.locale).move / this.speed : 0,
    );
    this.tip.hide();
    if (this.step >= this.lastStep) this.playing = false;
    this.announce();
  }

  private announce(): void {
    this.emit<StepDetail>("stage-step", {
      step: this.step,
      steps: this.steps,
      frame: this.frame,
      concealed: this.waitingStep >= 0,
    });
  }

  /** Sets the clock for the next step, after a share of this one's time. Off screen the clock stands still. */
  private schedule(share: number): void {
    clearTimeout(this.timer);
    if (!this.playing || !this.frame || !this.visibility.visible) return;
    const next = (): void => {
      // A deck may keep its next slide in place but transparent, which no observer reports.
      if (this.checkVisibility?.({ opacityProperty: true }) ?? true) this.go(this.step + 1);
      this.schedule(1);
    };
    this.timer = setTimeout(next, (paceOf(this.frame, this.locale).stay * share) / this.speed);
  }
}
