import { SessionError } from "./errors.ts";
import type { ScriptCopy } from "./script.ts";
import { deleteSaved, listSaved, readSaved, writeSaved } from "./store.ts";
import type { SavedWorkspace, SaveState } from "./types.ts";

/** The record that a tab shows, kept for its next reload. */
interface Bookmark {
  id: string;
  /** Only this tab writes to it. */
  own: boolean;
}

const bookmarkKey = "zset-playground:workspace";
/** A script is saved again after a millisecond for each this many characters, so that a flood cannot keep the disk busy. */
const charactersPerMillisecond = 10_000;

/** A duplicated tab inherits the bookmark, so only a reload goes on owning the record. */
function readBookmark(): Bookmark | undefined {
  try {
    const bookmark: Bookmark | null = JSON.parse(sessionStorage.getItem(bookmarkKey) ?? "null");
    const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    return bookmark ? { id: bookmark.id, own: bookmark.own && navigation?.type === "reload" } : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Keeps a workspace's script in storage. A record has one writer, the tab that made it: another tab that opens it,
 * and this one after a reset or a load, go on in a new record. So nothing ever overwrites other work.
 */
export class Saver {
  state: SaveState = "saved";
  /** While a script loads, which is no work of the user's. */
  paused = false;
  private bookmark: Bookmark | undefined;
  /** The record that the workspace now is, if it has one. */
  private record: Bookmark | undefined;
  /** Taken when it is asked for, so that it cannot land in a later record. */
  private unsaved: { id: string; script: ScriptCopy } | undefined;
  private writes = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly listening = new AbortController();

  constructor(
    private readonly script: () => ScriptCopy,
    private readonly onState: () => void,
  ) {
    const bookmark = readBookmark();
    if (bookmark) this.mark(bookmark);
    listSaved().catch(() => this.report("unavailable"));
    const { signal } = this.listening;
    addEventListener("pagehide", () => this.saveNow(), { signal });
    document.addEventListener("visibilitychange", () => this.saveNow(), { signal });
  }

  /** A saved script: the one asked for, or else this tab's, or else the latest. */
  async find(id?: string): Promise<{ id: string; script: string } | undefined> {
    this.flush();
    for (const candidate of id ? [id] : [this.bookmark?.id, (await listSaved())[0]?.id]) {
      const script = candidate && (await readSaved(candidate));
      if (candidate && script !== undefined) return { id: candidate, script };
    }
    return undefined;
  }

  async list(): Promise<SavedWorkspace[]> {
    const saved = await listSaved().catch(() => []);
    const marked = saved.map((about) => ({ ...about, current: about.id === this.record?.id }));
    return marked.filter(({ commands }) => commands > 0);
  }

  async delete(id: string): Promise<void> {
    if (id === this.record?.id) this.branch();
    await deleteSaved(id).catch(() => Promise.reject(new SessionError("unavailable")));
    if (this.state === "full") this.changed();
  }

  /** The workspace is now a record's whole script. */
  resume(id: string): void {
    this.record = { id, own: this.bookmark?.id === id && this.bookmark.own };
    this.mark(this.record);
  }

  /** Leaves the record as it is. The next change starts another. */
  branch(): void {
    this.flush();
    this.record = undefined;
    if (this.state === "tooLarge") this.report("saved");
  }

  changed(leastDelay = 0): void {
    if (this.paused) return;
    const script = this.script();
    if (script.untracked) {
      this.report("tooLarge");
      return;
    }
    if (!this.record?.own) this.record = { id: `${Date.now()}-${Math.random().toString(36).slice(2)}`, own: true };
    this.unsaved = { id: this.record.id, script: script.clone() };
    if (this.state === "saved" || this.state === "tooLarge") this.report("saving");
    const delay = Math.max(leastDelay, Math.floor(script.body.length / charactersPerMillisecond));
    if (delay === 0) this.flush();
    else this.timer ??= setTimeout(() => this.flush(), delay);
  }

  timePassed(): void {
    if (this.record?.own && this.script().timed) this.changed();
  }

  close(): void {
    this.flush();
    this.listening.abort();
  }

  private saveNow(): void {
    this.timePassed();
    this.flush();
  }

  private flush(): void {
    const { unsaved } = this;
    clearTimeout(this.timer);
    this.unsaved = this.timer = undefined;
    if (!unsaved) return;
    const write = ++this.writes;
    const settle = (state: SaveState): void => {
      if (write === this.writes && !this.unsaved && this.state !== "tooLarge") this.report(state);
    };
    this.mark({ id: unsaved.id, own: true });
    writeSaved(unsaved.id, unsaved.script.text()).then(
      () => settle("saved"),
      (error?: Error) => settle(error?.name === "QuotaExceededError" ? "full" : "unavailable"),
    );
  }

  private mark(bookmark: Bookmark): void {
    this.bookmark = bookmark;
    try {
      sessionStorage.setItem(bookmarkKey, JSON.stringify(bookmark));
    } catch {
      // A reload then opens the latest record.
    }
  }

  private report(state: SaveState): void {
    this.state = state;
    this.onState();
  }
}
