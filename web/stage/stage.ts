import { html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { leadOf, storedIn } from "../picture/lanes.ts";
import { openingFit } from "../picture/layout/plan.ts";
import type { Pick } from "../picture/picture.ts";
import { stageWords } from "../picture/words.ts";
import type { Player, Start, StepDetail } from "../player/player.ts";
import { neighbours, type StageSource, unlessEngineFails } from "../player/source.ts";
import { pressKey } from "../player/transport.ts";
import type { Shown, Staging } from "../session/types.ts";
import { iconButton } from "../theme/icon.ts";
import { icons } from "../theme/icons.ts";
import { LightElement } from "../theme/light-element.ts";
import type { Focus, Frame, KeyListing, PictureChoice, WorkspaceSettings } from "../wire.gen.ts";
import { controls } from "./controls.ts";
import { atRank, explorerBar, panned } from "./explorer.ts";
import { inspector } from "./inspector.ts";
import { Panel } from "./panel.ts";
import { pictureSwitch } from "./picture-switch.ts";
import { placePanel } from "./place.ts";
import { releaseScreen, takeScreen } from "./presenting.ts";
import type { Saver } from "./saver.ts";
import { statusLine } from "./status.ts";
import { asHistogram, withoutDict } from "./variants.ts";

const mostTabs = 8;
const longestTitle = 300;
const firstLine = "ZADD board 100 ana 250 bo 175 cy";

/** A key at rest. */
interface Resting {
  key: string;
  focus: Focus;
  histogram: boolean;
}

/** A session on stage: its keys, one command or key in the player, and the controls around them. */
export class Stage extends LightElement {
  /** Gives stages their Save menu. The site brings it, so that a widget's script does without it. */
  static Saver: typeof Saver | undefined;

  @property({ attribute: false }) session: StageSource | undefined;
  @property({ type: Boolean }) compact = false;
  /** The console entry on stage. */
  @state() entry: number | undefined;
  @state() private resting: Resting | undefined;
  @state() private frame: Frame | undefined;
  @state() private keys: KeyListing | undefined;
  @state() private settings: WorkspaceSettings | undefined;
  @state() private presenting = false;
  @state() private simple = false;

  private readonly player = document.createElement("zset-player") as Player;
  private readonly panel = new Panel(this);
  private readonly saver = Stage.Saver && new Stage.Saver(this, this.player);
  private requests = 0;
  /** The step from which a key was opened, for a presentation to go on from. */
  private left: Shown | undefined;

  /** How sorted sets are drawn. The stage emits `stage-picture` when the user changes it. */
  get picture(): PictureChoice {
    return this.player.picture;
  }

  set picture(choice: PictureChoice) {
    this.player.picture = choice;
    this.requestUpdate();
  }

  /** Commands are done by hand. The stage emits `stage-practice` when the user changes this. */
  get practice(): boolean {
    return this.player.practice;
  }

  set practice(on: boolean) {
    if (on === this.practice) return;
    this.player.practice = on;
    this.requestUpdate();
    if (this.entry !== undefined) this.show(this.entry, { autoplay: on }).catch(unlessEngineFails);
  }

  get step(): number {
    return this.player.step;
  }

  get playing(): boolean {
    return this.player.playing;
  }

  get steps(): number {
    return this.player.steps;
  }

  /** What is on stage, for `restore` on this stage or another. Fields that have their default are left out. */
  get shown(): Shown {
    const { entry, step, simple } = this;
    if (entry !== undefined) return { entry, step, moment: this.player.moment, ...(simple && { simple }) };
    if (!this.resting) return {};
    const { key, focus, histogram } = this.resting;
    const { rank, member } = focus;
    return { key, ...(member ? { member } : rank > 0 && { rank }), ...(histogram && { heights: true }) };
  }

  /** What `show` is likely to ask of the session. */
  get staging(): Staging {
    return { fits: this.player.likelyFits, keys: mostTabs };
  }

  async restore(shown: Shown, autoplay = false): Promise<void> {
    const { entry, step, moment, simple, key, rank = 0, member = "", heights = false } = shown;
    if (entry !== undefined) await this.show(entry, { step, moment, simple, autoplay });
    else if (key === undefined) await this.rest();
    else await Promise.all([this.look({ key, focus: { rank, member }, histogram: heights }), this.readLists()]);
  }

  /** Puts a console entry on stage. If it has nothing to show, the current key is shown at rest and this gives false. */
  async show(entry: number, { autoplay = true, ...start }: Start = {}): Promise<boolean> {
    const request = ++this.requests;
    const [shown] = await Promise.all([this.loadEntry(entry, { autoplay, ...start }, request), this.readLists()]);
    if (!shown && request === this.requests) await this.rest();
    return shown;
  }

  /** Shows a key, given as it is typed, at rest. The default is the current key if it still exists, else the first. */
  async rest(key?: string): Promise<void> {
    const request = ++this.requests;
    await this.readLists();
    const current = key ?? (await this.survivingKey()) ?? this.keys?.keys[0]?.arg;
    if (request !== this.requests) return;
    if (current === undefined) {
      [this.entry, this.resting, this.simple] = [undefined, undefined, false];
      this.player.clear();
    } else await this.look(this.resting?.key === current ? {} : { key: current, focus: atRank(0), histogram: false });
  }

  /** Reads the keys and settings again, and the picture too unless it is a command's. */
  refresh(): Promise<void> {
    return this.entry === undefined ? this.rest() : this.readLists();
  }

  play(): void {
    this.player.play();
  }

  pause(): void {
    this.player.pause();
  }

  advance(direction: 1 | -1): void {
    this.player.advance(direction);
  }

  seek(step: number): Promise<void> {
    return this.player.seek(step);
  }

  async present(on = true): Promise<void> {
    this.presenting = on;
    this.panel.close();
    if (on && this.player.playing) await this.player.seek(0);
    await (on ? takeScreen(this) : releaseScreen(this));
    this.focusPicture();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const on = <Detail>(type: string, handle: (detail: Detail, event: Event) => unknown): void =>
      this.addEventListener(type, (event) => handle((event as CustomEvent).detail, event), { signal: this.connection });
    on<StepDetail>("stage-step", (detail) => this.stepped(detail));
    on<Pick>("stage-spot", (pick) => this.picked(pick));
    on<string>("stage-key", (key) => this.showKey(key));
    on<{ direction: number }>("stage-edge", ({ direction }) => this.stepBeyond(direction).catch(unlessEngineFails));
    on("keydown", (_, event) => this.keyPressed(event as KeyboardEvent));
    on("fullscreenchange", () => this.matches(":fullscreen") || this.present(false));
  }

  protected override render(): TemplateResult {
    const words = stageWords[this.locale];
    const { frame, resting, keys } = this;
    this.classList.toggle("presenting", this.presenting);
    this.classList.toggle("first-look", this.simple);
    const histogram = frame?.lanes.some((lane) => lane.histogram) ? resting?.histogram : undefined;
    const look = (focus: Focus): unknown => this.look({ focus, histogram: false });
    const toggleHistogram = (): unknown => this.look({ histogram: !histogram });
    this.player.footer = resting && frame && explorerBar({ frame, histogram, look, toggleHistogram }, words);

    const byHand = this.practice && !resting;
    this.player.choosePractice = this.entry === undefined || this.simple ? undefined : this.choosePractice;

    // Neither an audience nor a saved picture has the console to say what ran.
    const staged = this.session?.state.entries.findLast(({ id }) => id === this.entry);
    const command = staged?.command.slice(0, longestTitle);
    const keyList = (): TemplateResult => html`<zset-key-list .session=${this.session}></zset-key-list>`;
    const saveMenu = (): TemplateResult =>
      this.saver?.menu({ command, reply: staged?.output }, () => this.panel.close()) ?? html``;
    const showAll = (): unknown =>
      this.restore({ ...this.shown, simple: false }, this.playing).then(() => this.focusPicture(), unlessEngineFails);
    const details = html`<button type="button" class="button quiet details" @click=${showAll}>${words("details")}</button>`;
    const presentLabel = words(this.presenting ? "stopPresenting" : "present");
    const present = iconButton(this.presenting ? icons.close : icons.present, presentLabel, () =>
      this.present(!this.presenting),
    );
    const tools = html`
      ${this.menu("settings", words("settings"), () => this.settingsPanel())}
      ${frame && !byHand && this.saver ? this.menu("save", words("save"), saveMenu) : nothing}
      ${frame && present}`;
    const goBack = (): unknown => this.stepBeyond(1).then(() => this.focusPicture(), unlessEngineFails);
    const wayBack =
      resting &&
      this.left &&
      html`<button type="button" class="button back" @click=${goBack}>${words("backToCommand")}</button>`;
    const tabs = html`<zset-key-tabs .keys=${this.presenting ? [] : (keys?.keys ?? [])}
      .current=${frame?.keyArg ? { label: frame.key, arg: frame.keyArg } : undefined}></zset-key-tabs>`;
    const invitation = html`<div class="invitation">
      <p class="muted">${words("empty")}</p>
      <button type="button" class="button mono" @click=${() => this.run(firstLine)}>${firstLine}</button>
    </div>`;
    return html`
      <div class="bar">
        <div class="keys" role="group" aria-label=${words("keys")}>
          ${keys && keys.total > 1 && !this.presenting ? this.menu("list", words("allKeys", keys.total), keyList) : nothing}
          ${command && this.presenting ? html`<span class="presented mono">${command}</span>` : tabs}
        </div>
        ${this.simple ? nothing : statusLine(frame && storedIn(frame), words)}
        ${this.simple || byHand ? nothing : pictureSwitch(frame, this.picture, (choice) => this.choosePicture(choice), words)}
        <div class="tools">${this.presenting ? [wayBack, present] : this.simple ? details : tools}</div>
      </div>
      ${this.player}
      ${!frame && keys?.total === 0 ? invitation : nothing}
      ${this.saver?.notice()}
      ${this.panel.render()}`;
  }

  private choosePicture(choice: PictureChoice): void {
    this.picture = choice;
    if (this.resting?.histogram) void this.look({ histogram: false });
    this.emit<PictureChoice>("stage-picture", choice);
  }

  private readonly choosePractice = (on: boolean): void => {
    this.practice = on;
    this.focusPicture();
    this.emit<boolean>("stage-practice", on);
  };

  private focusPicture(): void {
    this.querySelector<HTMLElement>(".window")?.focus({ preventScroll: true });
  }

  private menu(name: keyof typeof icons, label: string, content: () => TemplateResult): TemplateResult {
    const expanded = this.panel.name === name;
    const opener = (): Element | null => this.querySelector(`.opens-${name}`);
    const press = (): void => (expanded ? this.panel.close() : this.panel.open(name, label, content, opener()));
    return iconButton(icons[name], label, press, { look: `quiet opens-${name}`, expanded });
  }

  private settingsPanel(): TemplateResult {
    const { frame, settings } = this;
    const fillKey = (frame && leadOf(frame).status.type === "zset" && frame.keyArg) || "players";
    return settings ? controls(settings, fillKey, stageWords[this.locale], (line) => this.run(line)) : html``;
  }

  private showKey(key: string): Promise<void> {
    this.panel.close();
    return this.look({ key, focus: atRank(0), histogram: false });
  }

  private run(line: string): void {
    this.panel.close();
    this.emit("stage-run", { line });
  }

  private async readLists(): Promise<void> {
    [this.keys, this.settings] = await Promise.all([this.session?.keys("", mostTabs), this.session?.settings()]);
  }

  private async survivingKey(): Promise<string | undefined> {
    const key = this.frame?.keyArg;
    const glance = key ? await this.session?.rest(key, atRank(0), openingFit({ width: 1, height: 1 })) : undefined;
    return glance?.frames.some((frame) => leadOf(frame).status.type !== "none") ? key : undefined;
  }

  private loadEntry(entry: number, start: Start, request: number): Promise<boolean> {
    const simple = Boolean(start.simple) && !this.practice;
    return this.player.load(async (fit) => {
      const storyboard = await this.session?.storyboard(entry, fit);
      if (!storyboard) return null;
      if (request === this.requests) [this.entry, this.resting, this.simple] = [entry, undefined, simple];
      return simple ? { frames: withoutDict(storyboard.frames) } : storyboard;
    }, start);
  }

  private async look(change: Partial<Resting>): Promise<void> {
    const { session } = this;
    const resting = { key: "", focus: atRank(0), histogram: false, ...this.resting, ...change };
    if (!session) return;
    this.requests++;
    if (this.entry !== undefined) this.left = this.presenting ? this.shown : undefined;
    [this.entry, this.resting, this.simple] = [undefined, resting, false];
    await this.player
      .load(async (fit) => {
        const storyboard = await session.rest(resting.key, resting.focus, fit);
        return storyboard && resting.histogram ? { frames: storyboard.frames.map(asHistogram) } : storyboard;
      })
      .catch(unlessEngineFails);
  }

  /** A step past either end pans a key at rest, and takes a presentation on to the neighbouring command. */
  private async stepBeyond(direction: number): Promise<void> {
    if (this.presenting && this.resting && this.left) return this.restore(this.left);
    const focus = this.resting && this.frame && panned(this.frame, direction);
    if (focus) return this.look({ focus });
    if (!this.presenting || !this.session || this.entry === undefined) return;
    const request = ++this.requests;
    for (const entry of neighbours(this.session, this.entry, direction)) {
      if (request !== this.requests || (await this.loadEntry(entry, { step: direction > 0 ? 0 : -1 }, request))) return;
    }
  }

  private stepped(detail: StepDetail): void {
    this.frame = detail.frame;
    Object.assign(detail, { entry: this.entry });
    if (this.panel.name === "node") this.panel.close();
  }

  private picked({ spot: { subject, name }, element, share }: Pick): void {
    const words = stageWords[this.locale];
    const key = this.frame?.keyArg ?? "";
    if (subject.kind === "member") {
      this.player.pause();
      this.panel.open("node", name, () => inspector(subject, key, words, (line) => this.run(line)), element);
    } else if (subject.kind === "map") {
      this.player.pause();
      if (key)
        this.panel.open("node", name, () => placePanel(subject, share, key, words, (line) => this.run(line)), element);
    } else if (key && subject.kind !== "option") {
      const rank = subject.kind === "fold" ? subject.rank : Math.floor(share.x * subject.length);
      void this.look({ key, focus: atRank(rank), histogram: false });
    }
  }

  private keyPressed(event: KeyboardEvent): void {
    if (event.key === "Escape") {
      if (this.panel.name) this.panel.close();
      else if (this.presenting) void this.present(false);
    } else if (!event.defaultPrevented && pressKey(this.player, event)) event.preventDefault();
  }
}
