import { Log } from "./log.ts";
import type { Entry, SessionEvent, SessionState } from "./types.ts";

/** The part of a session's state that its workspace knows. */
export type WorkspaceState = Omit<SessionState, "entries" | "omitted">;

/** Whose lines an update's results answer. */
export interface Origin {
  publisher: Publisher;
  /** Gathers them for a call that will return them. */
  entries?: Map<number, Entry>;
  /** What to call their client, if it is not the publisher's own. */
  label?: string;
}

/** Under a flood, the stage hears of changes no more often than this. */
const quietMilliseconds = 100;

/** Holds a session's entries and state, and tells its subscribers. */
export class Publisher {
  readonly log = new Log();
  readonly listeners = new Set<(event: SessionEvent) => void>();
  state: SessionState;
  private entry: Entry | undefined;
  private changed = false;
  private resting = false;

  constructor(
    readonly client: number,
    private readonly workspaceState: () => WorkspaceState,
  ) {
    this.state = this.snapshot();
  }

  publish(): void {
    const state = this.snapshot();
    const names = Object.keys(state) as (keyof SessionState)[];
    if (names.every((name) => state[name] === this.state[name])) return;
    this.state = state;
    this.emit({ type: "state" });
  }

  announce(entry: Entry): void {
    this.entry = entry;
    queueMicrotask(() => this.tell());
  }

  dataChanged(): void {
    this.changed = true;
    queueMicrotask(() => this.tell());
  }

  private tell(): void {
    const { entry, changed } = this;
    if (this.resting || (!entry && !changed)) return;
    [this.entry, this.changed, this.resting] = [undefined, false, true];
    setTimeout(() => {
      this.resting = false;
      this.tell();
    }, quietMilliseconds);
    if (changed) this.emit({ type: "data" });
    if (entry) this.emit({ type: "entry", entry });
  }

  private emit(event: SessionEvent): void {
    for (const listener of this.listeners) {
      try {
        listener(event);
      } catch (error) {
        reportError(error);
      }
    }
  }

  private snapshot(): SessionState {
    return { ...this.workspaceState(), entries: this.log.entries, omitted: this.log.omitted };
  }
}
