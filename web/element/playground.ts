import { adoptStyles, type CSSResult, html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { type Locale, localeOf } from "../messages/catalogue.ts";
import { type Entry, openSession, resultOf, type Scene, type Session } from "../session/index.ts";
import type { Cue, Stage, StepDetail } from "../stage/index.ts";
import { failureView, problemBanner, progressBanner } from "./banners.ts";
import { localeChanged } from "./base.ts";
import { documentParsed } from "./content.ts";
import { Desk, type Pane, type SidePanel, type View } from "./desk.ts";
import { Director } from "./director.ts";
import { FileDrop } from "./file-drop.ts";
import { chooseFile, readScriptFile } from "./files.ts";
import { openScript, runContent } from "./script.ts";
import { playgroundStyles } from "./styles.ts";
import { elementWords } from "./words.ts";

export type Result = ReturnType<typeof resultOf>;

/** The playgrounds that are in the document. */
const connected = new Set<Playground>();
/** A removed playground may be put back, so its session lasts as long as it does. */
const sessions = new FinalizationRegistry<Session>((session) => session.close());

function inDocumentOrder(a: Node, b: Node): number {
  return a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;
}

/** `<zset-playground>`: a script, its stage and a console. */
export class Playground extends LitElement {
  static override styles = playgroundStyles;
  /** Each is called once for every playground, when it first enters the document. */
  static readonly extensions: ((playground: Playground) => void)[] = [];

  @property({ reflect: true }) seed?: string;
  @property({ reflect: true }) theme?: "auto" | "light" | "dark";
  @property({ reflect: true }) lesson?: string;
  @property({ reflect: true }) src?: string;
  @property({ reflect: true }) workspace?: string;
  @property({ reflect: true }) view?: View;
  @property({ type: Boolean }) autoplay = false;

  /** A top bar. With one, the playground is the whole page rather than a widget in it. */
  @state() header: unknown;
  @state() side?: SidePanel;
  /** Next steps, shown below the empty command field. */
  @state() offers: unknown;
  /** Takes the place of running the content when the playground starts. */
  opening?: (session: Session) => Promise<void>;

  @state() private phase: "idle" | "ready" | "failed" = "idle";
  @state() private problem: unknown;

  readonly #desk = new Desk();
  readonly #drop = new FileDrop(this, (file) => this.openFile(file));
  readonly #sight = new IntersectionObserver((seen) => seen.some((s) => s.isIntersecting) && this.#startQuietly(), {
    rootMargin: "100px",
  });
  #session?: Session;
  #director?: Director;
  #started?: Promise<Session>;
  #unsubscribe?: () => void;
  #locale?: Locale;

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit's getter must run for this class, not for its parent
    return [...super.observedAttributes, "lang"];
  }

  get locale(): Locale {
    return localeOf(this.closest("[lang]")?.getAttribute("lang") || navigator.language);
  }

  get stage(): Stage | null {
    return this.#desk.stage;
  }

  get step(): number {
    return this.stage?.step ?? 0;
  }

  /** Frameworks set a property in place of the attribute. */
  set step(step: number) {
    this.setAttribute("step", String(step));
    if (this.phase === "ready") void this.seek(Number(step));
  }

  get steps(): number {
    return this.stage?.steps ?? 0;
  }

  /** Set once the playground has begun to start. */
  get session(): Session | undefined {
    return this.#session;
  }

  get scene(): Scene {
    return { entry: this.stage?.entry, step: this.step };
  }

  /** Starts the playground if it has not started, and resolves once its script is on stage. */
  whenReady(): Promise<Session> {
    this.#started ??= this.#start();
    return this.#started;
  }

  async run(text: string): Promise<Result[]> {
    const entries = await this.runEntries(text);
    return entries.filter(({ command }) => command !== "").map((entry) => resultOf(entry, this.locale));
  }

  /** `run`, with the session's own entries as its result. */
  async runEntries(text: string): Promise<Entry[]> {
    const entries = await (await this.whenReady()).run(text);
    await this.present(entries);
    return entries;
  }

  play(): void {
    if (this.phase === "ready") this.stage?.play();
    else this.whenReady().then(() => this.play(), this.report);
  }

  pause(): void {
    if (this.phase === "ready") this.stage?.pause();
    else this.whenReady().then(() => this.pause(), this.report);
  }

  async seek(step: number): Promise<void> {
    await this.whenReady();
    await this.stage?.seek(step);
  }

  /** Starts over. Playgrounds that share the workspace do so with it, in document order. */
  async reset(): Promise<void> {
    const session = await this.whenReady();
    const group = this.#group().filter((member) => member.phase === "ready");
    await session.cancel();
    await session.stop();
    await session.load("", { seed: group[0]?.seed ?? undefined });
    for (const member of group) {
      const own = await member.whenReady();
      own.clear();
      member.#desk.console?.clear();
      await member.#runContent(own);
    }
  }

  /** Brings entries that have just run to the console, the stage and the page's listeners. */
  async present(entries: readonly Entry[], cue?: Cue): Promise<void> {
    this.#desk.console?.adopt(entries);
    await this.#stageResults(entries, cue);
  }

  /** Brings back saved work: its commands to the console, and its data to the stage at rest. */
  async showRestored(entries: readonly Entry[]): Promise<void> {
    this.#desk.console?.adopt(entries);
    await this.#director?.present([]);
  }

  /** Runs a script file, or opens it if it is an exported workspace. */
  openFile(file: File): Promise<void> {
    const open = async (): Promise<void> =>
      this.present(await openScript(await this.whenReady(), await readScriptFile(file)));
    return open().catch(this.report);
  }

  /** Shows an error above the stage until it is dismissed or the next command runs. */
  readonly report = (problem: unknown): void => {
    this.problem = problem;
  };

  showPane(pane: Pane): void {
    this.#desk.pane = pane;
  }

  focusConsole(): void {
    this.#desk.console?.focus();
  }

  /** Adds the styles of content that is put in the header, the side panel or a dialog. */
  adopt(...styles: CSSResult[]): void {
    const root = this.shadowRoot as ShadowRoot;
    const added = styles.flatMap(({ styleSheet }) => styleSheet ?? []);
    adoptStyles(root, [...new Set([...root.adoptedStyleSheets, ...added])]);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    connected.add(this);
    if (!this.#started) this.#sight.observe(this);
    this.#subscribe();
    this.requestUpdate();
    if (this.phase === "ready") this.#director?.refresh().catch(this.report);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    connected.delete(this);
    this.#sight.disconnect();
    this.#unsubscribe?.();
    queueMicrotask(() => this.isConnected || (this.#session && this.#desk.release()));
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    this.requestUpdate();
  }

  #group(): Playground[] {
    const sharing = [...connected].filter((other) => this.workspace && other.workspace === this.workspace);
    return [...new Set([this, ...sharing])].sort(inDocumentOrder);
  }

  #startQuietly(): void {
    this.whenReady().catch(this.report);
  }

  async #start(): Promise<Session> {
    this.#sight.disconnect();
    await documentParsed();
    const group = this.#group();
    // A script may need the data of those above it, which the reader may have scrolled past.
    for (const earlier of group.slice(0, group.indexOf(this))) await earlier.whenReady().catch(earlier.report);
    const session = this.#session ?? this.#openSession();
    [this.phase, this.problem] = ["idle", undefined];
    try {
      await this.updateComplete;
      await this.#desk.updateComplete;
      await (this.opening ? this.opening(session) : this.#runContent(session));
    } catch (problem) {
      [this.phase, this.problem, this.#started] = ["failed", problem, undefined];
      throw problem;
    }
    this.phase = "ready";
    await this.updateComplete;
    return session;
  }

  #openSession(): Session {
    const session = openSession({ workspace: this.workspace || undefined, seed: this.seed ?? undefined });
    sessions.register(this, session);
    this.#session = session;
    this.#director = new Director(session, this.#desk);
    this.#subscribe();
    this.requestUpdate();
    return session;
  }

  async #runContent(session: Session): Promise<void> {
    const cue = { autoplay: this.autoplay, step: Math.trunc(Number(this.getAttribute("step"))) || 0 };
    await this.present(await runContent(this, this.src, session), cue);
  }

  #subscribe(): void {
    this.#unsubscribe?.();
    if (!this.isConnected) return;
    this.#unsubscribe = this.#session?.subscribe((event) => {
      if (event.type === "state") this.requestUpdate();
      else if (this.phase === "ready") this.#director?.notify(event).catch(this.report);
      if (event.type === "entry") this.#announce([event.entry]);
    });
  }

  #announce(entries: readonly Entry[]): void {
    for (const entry of entries) {
      if (entry.command !== "" && !entry.waiting) this.#emit("zset-result", resultOf(entry, this.locale));
    }
  }

  #emit(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  async #stageResults(entries: readonly Entry[], cue?: Cue): Promise<void> {
    if (this.phase === "ready") this.problem = undefined;
    await this.#director?.present(entries, cue);
    this.#announce(entries);
  }

  async #runTyped(text: string, session: Session): Promise<Entry[]> {
    const entries = await session.run(text).catch((problem) => {
      this.report(problem);
      return [];
    });
    if (entries.length > 0) this.#stageResults(entries).catch(this.report);
    return entries;
  }

  #stepped({ detail: { step, steps } }: CustomEvent<StepDetail>): void {
    this.#emit("zset-step", { step, steps });
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    // Slide decks and documentation sites take single keys as shortcuts.
    for (const type of ["keydown", "keypress", "keyup"])
      root.addEventListener(type, (event) => event.stopPropagation());
    queueMicrotask(() => {
      for (const extend of Playground.extensions) extend(this);
    });
    return root;
  }

  protected override willUpdate(changed: PropertyValues): void {
    const restart = (): unknown => this.reset().catch(this.report);
    const view = this.view === "stage" || this.view === "console" ? this.view : "full";
    Object.assign(this.#desk, {
      session: this.#session,
      view,
      side: this.side,
      offers: this.offers,
      compact: !this.header,
    });
    this.#desk.host = {
      run: (text, session) => this.#runTyped(text, session),
      replay: (entry) => this.#director?.present([entry]).catch(this.report),
      chooseFile: () => chooseFile((file) => this.openFile(file)),
      restart: this.header ? undefined : restart,
    };
    if (this.phase !== "ready" || this.opening) return;
    if (changed.has("src") || changed.has("seed")) restart();
    else if (changed.has("view"))
      this.#director?.present(this.#session?.state.entries ?? [], { autoplay: false }).catch(this.report);
  }

  protected override updated(): void {
    if (this.#locale && this.#locale !== this.locale) this.renderRoot.dispatchEvent(new Event(localeChanged));
    this.#locale = this.locale;
  }

  protected override render(): TemplateResult {
    const { locale, phase, problem, header } = this;
    const t = elementWords[locale];
    const session = this.#session;
    const progress = session?.state.progress;
    const runLine = ({ detail }: CustomEvent<{ line: string }>): unknown => this.run(detail.line).catch(this.report);
    return html`<div class="playground ${phase} ${header ? "site" : "widget"}" lang=${locale === "zh" ? "zh-CN" : "en"}
      @stage-step=${this.#stepped} @stage-run=${runLine}>
      ${header}
      <div class="work" role=${header ? "main" : "group"} aria-label=${t("name")}>
        ${session ? this.#desk : nothing}
        ${phase === "failed" ? failureView(problem, locale, () => this.#startQuietly()) : nothing}
        <div class="cover" ?hidden=${phase === "ready"}><slot></slot>
          ${phase === "idle" && !progress ? html`<p class="muted">${t("starting")}</p>` : nothing}</div>
        <div class="banners">
          ${progress && progressBanner(progress, locale, () => session.stop())}
          ${problem && phase !== "failed" ? problemBanner(problem, locale, () => this.report(undefined)) : nothing}
        </div>
        ${this.#drop.hovering ? html`<div class="drop">${t("drop")}</div>` : nothing}
      </div>
    </div>`;
  }
}
