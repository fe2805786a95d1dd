import { SessionError } from "./errors.ts";
import { listed, staleCopies, workOf } from "./saved-list.ts";
import { type Scene, sceneFields } from "./scene.ts";
import type { ScriptCopy } from "./script.ts";
import {
  type About,
  deleteSaved,
  type Lineage,
  listSaved,
  readSaved,
  type SavedRecord,
  writeSaved,
  writeScene,
} from "./store.ts";
import { readTab, writeTab } from "./tab-storage.ts";
import type { SaveState } from "./types.ts";

export interface SavedWorkspace extends About {
  /** This is the one that is open. */
  current: boolean;
}

interface Bookmark {
  /** The record that this tab last restored or worked in. */
  id?: string;
  /** The records that it made. */
  owned?: string[];
}

/** What one tab tells the others: it has deleted these records, or has saved a deleted one again. */
type News = { deleted: string[] } | { kept: string };

/** A script is saved again after a millisecond for each this many characters, so that a flood cannot keep the disk busy. */
const charactersPerMillisecond = 10_000;

export const uniqueName = (): string => `${Date.now()}-${Math.random().toString(36).slice(2)}`;

/** A duplicated tab inherits the bookmark, so only a reload goes on owning records. */
function readBookmark(): Bookmark {
  const { id, owned } = readTab<Bookmark>("workspace") ?? {};
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return { id, owned: navigation?.type === "reload" ? owned : [] };
}

/**
 * Keeps a workspace's script and scene in storage. A tab writes only records that it made, and has one for whatever
 * it shows: other work that it opens is copied, and a reset or a load starts a new record. So no tab overwrites other
 * work, or depends on another's.
 */
export class Saver {
  state: SaveState = "saved";
  /** While a script loads, which is no work of the user's. */
  paused = false;
  /** Hears of the record that a reload should now bring back. */
  onRecord?: (id: string) => void;
  /** Hears of a deleted record that another tab has open, and so has saved again. */
  onKept?: (id: string) => void;
  /** The record of which the workspace is only a part, since its restore was stopped. */
  whole: string | undefined;
  private bookmark = readBookmark();
  /** The record that the workspace now is, if it has one. */
  private record: Lineage | undefined;
  private scene = "";
  /** Taken when it is asked for, so that it cannot land in a later record. */
  private unsaved: { record: Lineage; script: ScriptCopy } | undefined;
  private writes = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly listening = new AbortController();
  private readonly otherTabs = new BroadcastChannel("zset-playground");

  constructor(
    private readonly script: () => ScriptCopy,
    private readonly onState: () => void,
  ) {
    this.mark({});
    listSaved().catch(() => this.report("unavailable"));
    const { signal } = this.listening;
    addEventListener("pagehide", () => this.saveNow(), { signal });
    document.addEventListener("visibilitychange", () => this.saveNow(), { signal });
    this.otherTabs.onmessage = ({ data }) => this.heard(data);
  }

  /** False for an example or a link that the user has not changed, which only a reload brings back. */
  get hasWork(): boolean {
    return this.record?.work !== undefined;
  }

  /** A saved record: the one asked for, or else this tab's, or else the latest. */
  async find(id?: string): Promise<SavedRecord | undefined> {
    this.flush();
    if (id) return readSaved(id);
    const own = this.bookmark.id && (await readSaved(this.bookmark.id));
    if (own) return own;
    const latest = listed(await listSaved()).find(({ partial }) => !partial);
    return latest && readSaved(latest.id);
  }

  async list(): Promise<SavedWorkspace[]> {
    const saved = listed(await listSaved().catch(() => []));
    const marked = saved.map((about) => ({ ...about, current: workOf(about) === this.record?.work }));
    return marked.filter(({ commands }) => commands > 0);
  }

  /** Deletes a listed record, and the copies of it. */
  async delete(id: string): Promise<void> {
    try {
      const records = await listSaved();
      const work = workOf(records.find((record) => record.id === id) ?? { id });
      if (work === this.record?.work) this.branch();
      const spare = this.state === "full" ? staleCopies(records, 0) : [];
      await this.remove([...spare, ...records.filter((record) => workOf(record) === work)]);
    } catch {
      throw new SessionError("unavailable");
    }
    if (this.state === "full") this.changed(0, false);
  }

  /** The workspace is now a record's script, or the part of it that ran before a stop. */
  restored({ about, scene = "" }: SavedRecord, complete: boolean): void {
    const { id, copy, origin } = about;
    // A record of the first release names no work.
    const work = copy ? about.work : workOf(about);
    this.scene = scene;
    if (!complete) this.whole = id;
    else if (this.bookmark.owned?.includes(id)) this.record = { id, work, copy, origin };
    else this.keepCopy({ work, origin });
    const reloads = this.record?.id ?? id;
    if (work) this.mark({ id: reloads });
    this.onRecord?.(reloads);
  }

  /** Keeps what has just been loaded for a reload, without listing it. */
  keepCopy(lineage: Omit<Lineage, "id"> = {}): void {
    this.unsaved = { record: this.startRecord(lineage), script: this.script().clone() };
    this.flush();
    listSaved()
      .then((records) => this.remove(staleCopies(records)))
      .catch(() => {});
  }

  /** Leaves the record as it is. The next change starts another. */
  branch(): void {
    this.flush();
    this.record = this.whole = undefined;
    if (this.state === "tooLarge") this.report("saved");
  }

  /** The script has grown. Unless it `wrote`, it has only gained reads. */
  changed(leastDelay = 0, wrote = true): void {
    if (this.paused) return;
    const script = this.script();
    if (script.untracked) {
      this.report("tooLarge");
      return;
    }
    const record = this.record ?? this.startRecord({ partial: this.whole !== undefined });
    this.record = wrote ? { ...record, work: uniqueName(), copy: false } : record;
    if (wrote && !this.whole && this.bookmark.id !== record.id) this.mark({ id: record.id });
    this.unsaved = { record: this.record, script: script.clone() };
    if (this.state === "saved" || this.state === "tooLarge") this.report("saving");
    const delay = Math.max(leastDelay, Math.floor(script.body.length / charactersPerMillisecond));
    if (delay === 0) this.flush();
    else this.timer ??= setTimeout(() => this.flush(), delay);
  }

  keepScene(scene: Scene): void {
    const fields = sceneFields(scene).toString();
    if (this.paused || fields === this.scene) return;
    this.scene = fields;
    // A script that is yet to be written takes the scene along.
    if (this.record && !this.unsaved) writeScene(this.record.id, fields).catch(() => {});
  }

  timePassed(): void {
    if (this.record && this.script().timed) this.changed(0, false);
  }

  close(): void {
    this.flush();
    this.listening.abort();
    this.otherTabs.close();
  }

  private startRecord(lineage: Omit<Lineage, "id">): Lineage {
    const id = uniqueName();
    this.record = { ...lineage, id, copy: true };
    this.mark({ owned: [...(this.bookmark.owned ?? []), id] });
    if (!this.whole) this.onRecord?.(id);
    return this.record;
  }

  private async remove(records: About[]): Promise<void> {
    const deleted = records.map(({ id }) => id).filter((id) => id !== this.record?.id);
    if (deleted.length === 0) return;
    await deleteSaved(deleted);
    this.otherTabs.postMessage({ deleted } satisfies News);
  }

  private async heard(news: News): Promise<void> {
    const { record } = this;
    if ("kept" in news) return this.onKept?.(news.kept);
    if (!record || !news.deleted.includes(record.id)) return;
    this.unsaved = { record, script: this.script().clone() };
    await this.flush();
    this.otherTabs.postMessage({ kept: record.id } satisfies News);
  }

  private saveNow(): void {
    this.timePassed();
    this.flush();
  }

  private async flush(): Promise<void> {
    const { unsaved } = this;
    clearTimeout(this.timer);
    this.unsaved = this.timer = undefined;
    if (!unsaved) return;
    const write = ++this.writes;
    const state = await writeSaved(unsaved.record, unsaved.script.text(), this.scene).then(
      (): SaveState => "saved",
      (error?: Error) => (error?.name === "QuotaExceededError" ? "full" : "unavailable"),
    );
    if (write === this.writes && !this.unsaved && this.state !== "tooLarge") this.report(state);
  }

  private mark(change: Bookmark): void {
    this.bookmark = { ...this.bookmark, ...change };
    writeTab("workspace", this.bookmark);
  }

  private report(state: SaveState): void {
    this.state = state;
    this.onState();
  }
}
