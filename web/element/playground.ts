import type { PropertyValues } from "lit";
import { type Entry, openSession, resultOf, type Session, warmUp } from "../session/index.ts";
import {
  isLessonPage,
  lessonAlone,
  pictureNamed,
  plays,
  readScene,
  type Scene,
  type Script,
  type Snapshot,
  setsStage,
  workspaceIn,
} from "../session/scene.ts";
import type { Stage, Start } from "../stage/index.ts";
import type { PictureChoice } from "../wire.gen.ts";
import { ShellWithAttributes } from "./attributes.ts";
import { documentParsed } from "./content.ts";
import { chooseFile, readScriptFile } from "./files.ts";
import { emitResults, relayStageEvents } from "./page-events.ts";
import { Roster } from "./roster.ts";
import { runContent, whyNotRun } from "./script.ts";
import { SessionInUse } from "./session-in-use.ts";

export type Result = ReturnType<typeof resultOf>;

const roster = new Roster<Playground>();
/** A removed playground may be put back, so its session lasts as long as it does. */
const closing = new FinalizationRegistry<Session>((session) => session.close());

/** `<zset-playground>`: a script, its stage and a console. */
export class Playground extends ShellWithAttributes {
  /** Each is called once for every playground, when it first enters the document. */
  static readonly extensions: ((playground: Playground) => void)[] = [];

  /** Takes the place of running the content when the playground starts. */
  opening?: (session: Session, runContent: () => Promise<void>) => Promise<void>;

  /** Takes the place of `load` for an exported workspace that the user opens. */
  openWorkspace?: (snapshot: Snapshot<Script>) => Promise<void>;
  /** Is offered each file that the user opens, and gives true for one that is no script and that it has dealt with. */
  takesFile?: (bytes: Uint8Array, name: string) => Promise<boolean>;
  /** Resolves once the lesson's page is set up and on stage. */
  lessonShown: Promise<unknown> = Promise.resolve();

  readonly #visibility = new IntersectionObserver((seen) => seen.some((s) => s.isIntersecting) && this.startQuietly(), {
    rootMargin: "100px",
  });
  readonly #sessions = new SessionInUse(this.layout, {
    changed: () => this.requestUpdate(),
    answered: (entries) => {
      this.#usedPage ||= entries.length > 0;
      emitResults(this, entries);
    },
    report: this.report,
  });
  /** The user has run something or chosen a picture since the lesson's page was set up. */
  #usedPage = false;
  #started?: Promise<Session>;
  #lastReset?: Promise<void>;

  get stage(): Stage | null {
    return this.layout.stage;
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
    return this.#sessions.updater?.session;
  }

  get scene(): Scene {
    const page = this.#sessions.loan && this.lesson ? (this.page ?? 1) : undefined;
    const picture = pictureNamed(this.picture);
    return {
      ...this.#sessions.updater?.scene,
      lesson: this.lesson,
      page,
      picture: picture !== "auto" || page ? picture : undefined,
      practice: this.practice || undefined,
    };
  }

  async snapshot(): Promise<Snapshot> {
    const session = await this.whenReady();
    const { scene } = this;
    return { scene, script: isLessonPage(scene) && !this.#usedPage ? "" : await session.exportScript() };
  }

  /** Starts the playground if it has not started, and resolves once its script is on stage. */
  whenReady(): Promise<Session> {
    this.#started ??= this.#start();
    return this.#started.then((own) => this.session ?? own);
  }

  /** Works on another session, such as a lesson's, until it is called without one. The caller closes that session. */
  async useSession(session?: Session, startOver?: () => Promise<void>): Promise<void> {
    if (session ? session === this.session : !this.#sessions.loan) return;
    const ownScene = this.#sessions.loan?.ownScene ?? this.scene;
    this.#sessions.use(session && { session, ownScene, startOver });
    // A lesson that names no picture may well speak of towers and bytes.
    await this.showScene(
      [],
      session ? { at: 0, picture: "structure", practice: false } : { practice: false, ...ownScene },
    );
  }

  async run(text: string): Promise<Result[]> {
    const entries = await this.runEntries(text);
    const { locale } = this;
    return entries.filter(({ command }) => command !== "").map((entry) => resultOf(entry, locale));
  }

  /** `run`, with the session's own entries as its result. */
  async runEntries(text: Script): Promise<Entry[]> {
    const session = await this.whenReady();
    // A command that ran between the steps of starting over would meet half the data, and then be wiped.
    await this.#firstOfGroup.#lastReset;
    this.report(undefined);
    const entries = await session.run(text, { staging: this.stage?.staging });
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
    this.report(undefined);
    if (this.#sessions.loan?.startOver) return this.#sessions.loan.startOver();
    // One change to a page may start several of the group over, and they must take turns.
    const first = this.#firstOfGroup;
    const turn = Promise.all([first.#lastReset, session.cancel().then(() => session.stop())]);
    const done = turn.then(() => this.#runGroupAgain(session));
    first.#lastReset = done.catch(() => {});
    return done;
  }

  get #firstOfGroup(): Playground {
    return roster.groupOf(this)[0] ?? this;
  }

  async #runGroupAgain(session: Session): Promise<void> {
    const group = roster.groupOf(this).filter((member) => member.phase === "ready");
    await session.load("", { seed: group[0]?.seed ?? undefined });
    for (const member of group) {
      const own = await member.whenReady();
      own.clear();
      member.layout.console?.clear();
      await member.#runContent(own);
    }
  }

  /** Brings entries that have just run to the console, the stage and the page's listeners. */
  async present(entries: readonly Entry[], cue?: Start): Promise<void> {
    this.layout.console?.adopt(entries);
    await this.#sessions.updater?.present(entries, cue);
  }

  /** Brings a script's entries to the console and the page's listeners, and its scene to the stage. */
  async showScene(entries: readonly Entry[], scene: Scene, autoplay = false): Promise<void> {
    this.picture = scene.picture ?? (this.#sessions.loan ? this.picture : undefined);
    this.practice = scene.practice ?? this.practice;
    await this.updateComplete;
    this.layout.console?.adopt(entries);
    await this.#sessions.updater?.show(entries, scene, autoplay);
  }

  /** Replaces the workspace in use, and shows the scene. Gives false if it was stopped on the way. */
  async load({ script, seed, scene }: Snapshot<Script>, save = false): Promise<boolean> {
    const session = this.session ?? (await this.whenReady());
    const { entries, complete } = await session.open(script, { seed, save, report: scene.at });
    await this.showScene(entries, complete ? scene : { at: 0 }, plays(scene));
    return complete;
  }

  /** Opens a page of a lesson, with what had been run there. */
  async loadLessonPage(snapshot: Snapshot<Script>): Promise<void> {
    const { script, scene } = snapshot;
    this.lesson = scene.lesson;
    this.page = scene.page;
    await this.whenReady();
    await this.updateComplete;
    await this.lessonShown;
    if (this.lesson !== scene.lesson) return;
    this.picture = scene.picture ?? this.picture;
    if (script.length > 0) await this.load(snapshot);
    else if (this.#sessions.loan && setsStage(scene)) await this.showScene([], scene);
  }

  /** Runs a script file, or opens it if it is an exported workspace. */
  async openFile(file: File): Promise<void> {
    try {
      await this.whenReady();
      this.report(undefined);
      const script = await readScriptFile(file);
      if (await this.takesFile?.(script, file.name)) return;
      const workspace = workspaceIn(script);
      if (!workspace) await this.runEntries(script);
      else await (this.openWorkspace?.(workspace) ?? this.load(workspace));
    } catch (problem) {
      this.report(problem);
    }
  }

  override connectedCallback(): void {
    super.connectedCallback();
    roster.add(this);
    if (!this.#started) this.#visibility.observe(this);
    this.#sessions.listen();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    roster.delete(this);
    this.#visibility.disconnect();
    this.#sessions.stopListening();
    // A move is a removal too, but it is over before this runs.
    queueMicrotask(() => this.session && !this.isConnected && this.layout.release());
  }

  protected startQuietly(): void {
    this.whenReady().catch(this.report);
  }

  async #start(): Promise<Session> {
    this.#visibility.disconnect();
    warmUp();
    await documentParsed();
    const group = roster.groupOf(this);
    // A script may need the data of those above it, which the reader may have scrolled past.
    for (const earlier of group.slice(0, group.indexOf(this))) await earlier.whenReady().catch(earlier.report);
    const session = this.#sessions.own ?? this.#openSession();
    this.phase = "idle";
    this.report(undefined);
    try {
      await this.updateComplete;
      await this.layout.updateComplete;
      const runOwn = (): Promise<void> => this.#runContent(session);
      await (this.opening ? this.opening(session, runOwn) : runOwn());
    } catch (problem) {
      [this.phase, this.#started] = ["failed", undefined];
      this.report(problem);
      throw problem;
    }
    this.phase = "ready";
    await this.updateComplete;
    return session;
  }

  #openSession(): Session {
    // Only a playground that is in the page passes its data on, so a site that swaps its pages starts each afresh.
    const [shared] = roster.groupOf(this).flatMap((member) => member.#sessions.own ?? []);
    const session = shared?.openConsole() ?? openSession({ seed: this.seed ?? undefined });
    closing.register(this, session);
    this.#sessions.adopt(session);
    return session;
  }

  async #runContent(session: Session): Promise<void> {
    const asked = readScene({ get: (name) => this.getAttribute(name) });
    const { entries, workspace } = await runContent(this, this.src, session, asked.at, this.stage?.staging);
    const scene = { ...(setsStage(asked) ? { picture: workspace?.scene.picture } : workspace?.scene), ...asked };
    await this.showScene(entries, scene, this.autoplay);
    const unseen = this.view === "stage" && whyNotRun(session.state.entries);
    if (unseen) this.report(unseen);
    // The lesson waits for the playground's start, so the start cannot wait for the lesson.
    if (isLessonPage(asked)) this.loadLessonPage({ script: workspace?.script ?? "", scene }).catch(this.report);
    else if (asked.lesson && asked.picture) this.loadLessonPage(lessonAlone(asked)).catch(this.report);
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    root.addEventListener("stage-run", (event) => this.run((event as CustomEvent).detail.line).catch(this.report));
    relayStageEvents(this, root, () => !this.#sessions.loan);
    root.addEventListener("stage-practice", (event) => {
      this.practice = (event as CustomEvent<boolean>).detail;
    });
    root.addEventListener("stage-picture", (event) => {
      this.picture = (event as CustomEvent<PictureChoice>).detail;
      this.#usedPage = true;
    });
    queueMicrotask(() => {
      for (const extend of Playground.extensions) extend(this);
    });
    return root;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const restart = (): unknown => this.reset().catch(this.report);
    if (changed.has("lesson") || changed.has("page")) this.#usedPage = false;
    this.layout.host = {
      run: async (text, session) => {
        this.report(undefined);
        return (await this.#sessions.updater?.runTyped(text, session)) ?? [];
      },
      replay: (entry) => this.#sessions.updater?.stage([entry]).catch(this.report),
      chooseFile: () => chooseFile((file) => this.openFile(file)),
      restart: this.header ? undefined : restart,
    };
    if (this.phase !== "ready" || this.opening) return;
    if (changed.has("src") || changed.has("seed")) restart();
    else if (changed.has("view"))
      this.#sessions.updater?.stage(this.session?.state.entries ?? [], { autoplay: false }).catch(this.report);
  }
}
