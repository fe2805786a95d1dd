import { canBeStaged } from "../session/entries.ts";
import type { Entry, HeldText, Session, SessionEvent } from "../session/index.ts";
import type { Scene } from "../session/scene.ts";
import type { Start } from "../stage/index.ts";
import type { Layout } from "./layout.ts";

/** How long a command from outside keeps the stage while others keep coming. */
const turnMilliseconds = 2000;
/** It is a flood if this many were announced in one turn, and they have not paused for this long. */
const flood = { commands: 10, pauseMilliseconds: 400 };

export interface SessionListener {
  /** The session's state is new. */
  changed(): void;
  answered(entries: readonly Entry[]): void;
  report(problem: unknown): void;
}

/** Decides what is on a layout's stage as its session goes on. */
export class StageUpdater {
  #queued?: Entry;
  #turn?: ReturnType<typeof setTimeout>;
  #heard = { commands: 0, at: 0 };
  #unsubscribe?: () => void;
  /** Until something has been presented, changes from elsewhere would only flash by. */
  #begun = false;

  constructor(
    readonly session: Session,
    private readonly layout: Layout,
    private readonly listener: SessionListener,
  ) {}

  listen(): void {
    this.#unsubscribe ??= this.session.subscribe((event) => this.#notified(event));
    this.#notified({ type: "data" });
  }

  stopListening(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = this.#queued = undefined;
  }

  /** Stages the last of these entries that did something. A mere typing mistake leaves the picture as it is. */
  async stage(entries: readonly Entry[], cue: Start = {}): Promise<void> {
    await this.layout.updateComplete;
    const { stage } = this.layout;
    const entry = entries.findLast(canBeStaged);
    [this.#queued, this.#begun] = [undefined, true];
    if (entry) await stage?.show(entry.id, cue);
    else if (entries.length > 0 && entries.every(({ failed }) => failed)) await this.#refresh();
    else await stage?.rest();
  }

  /** What is on stage, while this session is the layout's. */
  get scene(): Scene {
    const { entry, ...shown } = this.layout.stage?.shown ?? {};
    if (shown.key !== undefined) return shown;
    // A wait that was woken is staged from the waker's line, but has a line of its own.
    const at =
      entry && (this.session.state.entries.findLast(({ id }) => id === entry)?.event || this.session.positionOf(entry));
    return at ? { ...shown, at } : { at: 0 };
  }

  /** Puts a scene on stage. Unless it names a key or a command, it is of the last of these entries that did something. */
  async show(entries: readonly Entry[], scene: Scene, autoplay: boolean): Promise<void> {
    const { at, key } = scene;
    const stageable = (at === undefined ? entries : this.session.state.entries).filter(canBeStaged);
    const named = stageable.find(({ event }) => event === at) ?? stageable.find(({ position }) => position === at);
    const entry = key === undefined && at !== 0 ? (named ?? stageable.at(-1)) : undefined;
    // A step belongs to its own command, which an edited script may have lost.
    const shown = at && !named && key === undefined ? {} : scene;
    // Before the picture is laid out, since the room that it has depends on it.
    this.layout.simple = Boolean(entry && shown.simple);
    await this.layout.updateComplete;
    [this.#queued, this.#begun] = [undefined, true];
    if (entry && entry !== stageable.at(-1)) this.layout.console?.reveal(entry.id);
    await this.layout.stage?.restore({ ...shown, entry: entry?.id }, autoplay);
    this.#announce(entries);
  }

  /** Stages entries that have just run, and tells the listener. */
  async present(entries: readonly Entry[], cue?: Start): Promise<void> {
    await this.stage(entries, cue);
    this.#announce(entries);
  }

  /** Runs what a console was given. Its reply does not wait for the picture. */
  async runTyped(text: string | HeldText, session: Session): Promise<Entry[]> {
    try {
      const entries = await session.run(text, { staging: this.layout.stage?.staging });
      if (entries.length > 0) this.#presentTyped(entries).catch(this.listener.report);
      return entries;
    } catch (problem) {
      this.listener.report(problem);
      return [];
    }
  }

  /** A block from an article often ends in a line that Redis refuses, which has less to show than one that worked. */
  async #presentTyped(entries: readonly Entry[]): Promise<void> {
    const worked = entries.filter((entry) => canBeStaged(entry) && !entry.failed);
    await this.stage(worked.length > 0 ? worked : entries);
    this.#announce(entries);
  }

  #announce(entries: readonly Entry[]): void {
    this.listener.answered(entries.filter(({ command, waiting }) => command !== "" && !waiting));
  }

  /** Reads the data again, and takes a command that has been undone off the stage. */
  async #refresh(): Promise<void> {
    const { stage } = this.layout;
    const staged = this.session.state.entries.findLast(({ id }) => id === stage?.entry);
    await (staged?.undone ? stage?.rest() : stage?.refresh());
  }

  #notified(event: SessionEvent): void {
    if (event.type === "state") this.listener.changed();
    if (!this.#begun) return;
    if (event.type === "data") this.#refresh().catch(this.listener.report);
    if (event.type !== "entry") return;
    this.#announce([event.entry]);
    if (canBeStaged(event.entry)) {
      this.#queued = event.entry;
      if (event.entry.from) this.#heard = { commands: this.#heard.commands + 1, at: performance.now() };
    }
    // The end of a wait that is on stage does not wait its turn.
    if (this.#turn === undefined || event.entry.id === this.layout.stage?.entry) this.#nextTurn();
  }

  #nextTurn(): void {
    const entry = this.#queued;
    clearTimeout(this.#turn);
    this.#turn = entry && setTimeout(() => this.#nextTurn(), turnMilliseconds);
    const { commands, at } = this.#heard;
    this.#heard.commands = 0;
    // Replies pass through this thread, so each would wait behind a frame of an animation that is soon cut short.
    const isFlooded = commands >= flood.commands && performance.now() - at < flood.pauseMilliseconds;
    if (entry) this.stage([entry], isFlooded ? { step: -1, autoplay: false } : {}).catch(this.listener.report);
  }
}
