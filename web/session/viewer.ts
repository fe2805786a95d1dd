import { Log } from "./log.ts";
import type { Entry, SessionEvent, SessionState } from "./types.ts";
import type { Workspace } from "./workspace.ts";

/** Under a flood, the stage hears of changes no more often than this. */
const quietMilliseconds = 100;

/** One console's state and its subscribers. */
export class Viewer {
  readonly log = new Log();
  readonly listeners = new Set<(event: SessionEvent) => void>();
  state: SessionState;
  private entry: Entry | undefined;
  private changed = false;
  private resting = false;

  constructor(
    private readonly workspace: Workspace,
    readonly client: number,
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
    const { latest, remote, saver } = this.workspace;
    const prompt = latest?.prompts.find(({ client }) => client === this.client);
    return {
      entries: this.log.entries,
      omitted: this.log.omitted,
      progress: remote.progress,
      db: prompt?.db ?? 0,
      inMulti: prompt?.inMulti ?? false,
      blocked: prompt?.blocked ?? false,
      canUndo: latest?.undoable ?? false,
      canRedo: latest?.redoable ?? false,
      save: saver?.state ?? "off",
    };
  }
}
