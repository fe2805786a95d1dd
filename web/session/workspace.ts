import type { Argument } from "../engine/engine.d.ts";
import type { Deliveries } from "../engine/instance.ts";
import { unfolded } from "../engine/run.ts";
import { longestTimer } from "../engine/streams.ts";
import type { LineResult, RequestName, Update } from "../wire.gen.ts";
import { Connections } from "./connections.ts";
import { answeredEntry, entryOf, failedEntry } from "./log.ts";
import type { Origin, Publisher, WorkspaceState } from "./publisher.ts";
import { Remote, type RemoteListener } from "./remote.ts";
import { floodMilliseconds, Sampler } from "./sampler.ts";
import type { Saver } from "./saver.ts";
import type { Entry, Notice } from "./types.ts";

const rememberedPositions = 20_000;
/** Keys that expire one after another redraw the stage no more often than this. */
const expiryMilliseconds = 200;

/** The page's side of a workspace: it tells each console, connection and saver what has happened. */
export class Workspace implements RemoteListener {
  readonly remote: Remote;
  readonly publishers = new Set<Publisher>();
  readonly connections: Connections = new Connections(this);
  /** By entry. They outlast a cleared console, whose last command may still be on stage. */
  readonly positions = new Map<number, number>();
  latest: Update | undefined;
  saver: Saver | undefined;
  lastClient = 0;
  /** What may truly be said of the latest crash. */
  crashNotice: Notice = { id: "crashed", values: [] };
  private readonly waits = new Map<number, { origin: Origin; entry: Entry }>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly sampler = new Sampler(() => this.sampled());
  /** Connections have changed the data since the last sample. */
  private changedOutside = false;

  constructor(seed: string, frozenAt?: number) {
    this.remote = new Remote(seed, this, frozenAt);
  }

  /** Makes a change that is over in one request. */
  change(name: RequestName, args: Argument[] = []): Promise<Update> {
    return this.remote.inTurn((process) => this.remote.change(process, name, args, (update) => this.apply(update)));
  }

  apply(update: Update, origin?: Origin, outside = false): void {
    if (!outside) this.sampler.release();
    if (update.rewritten) this.forgetAfter(update.kept);
    origin?.publisher.log.add([], update.skipped);
    this.file(unfolded(update.results), origin);
    const changed = update.rewritten || update.script !== "" || update.untracked;
    if (update.restarted) this.saver?.branch();
    if (changed) this.saver?.changed(outside ? floodMilliseconds : 0, update.wrote);
    this.changedOutside ||= changed && outside;
    this.settle(update, outside || update.results.some((result) => result.outside));
    if (outside) return;
    for (const publisher of this.publishers)
      if (changed && (publisher !== origin?.publisher || !origin.entries)) publisher.dataChanged();
  }

  stateOf(client: number): WorkspaceState {
    const { latest } = this;
    const prompt = latest?.prompts.find((prompt) => prompt.client === client);
    return {
      progress: this.remote.progress,
      db: prompt?.db ?? 0,
      inMulti: prompt?.inMulti ?? false,
      blocked: prompt?.blocked ?? false,
      channels: prompt?.channels ?? 0,
      patterns: prompt?.patterns ?? 0,
      canUndo: latest?.undoable ?? false,
      canRedo: latest?.redoable ?? false,
      save: this.saver?.state ?? "off",
    };
  }

  consoles(): number[] {
    return [...this.publishers].map(({ client }) => client);
  }

  delivered(deliveries: Deliveries): void {
    this.connections.deliver(deliveries);
  }

  progressed(): void {
    for (const publisher of this.publishers) publisher.publish();
  }

  lost(): void {
    clearTimeout(this.timer);
    this.crashNotice = { id: this.latest?.lost ? "restarted" : "crashed", values: [] };
    this.connections.closeAll();
    for (const { origin, entry } of this.waits.values()) {
      this.endWait(origin, { ...entry, waiting: false, failed: true, notice: this.crashNotice });
    }
    if (this.latest)
      this.latest = { ...this.latest, prompts: this.latest.prompts.map((prompt) => ({ ...prompt, blocked: false })) };
    this.progressed();
  }

  rebuilt(update: Update): void {
    const before = this.latest;
    if (before?.lost) this.nameLoss(before);
    this.settle(update);
    if (before) for (const publisher of this.publishers) publisher.dataChanged();
  }

  leave(publisher: Publisher): void {
    if (!this.publishers.delete(publisher)) return;
    const isOver = this.publishers.size === 0;
    if (!this.remote.started) return;
    const leaving = this.remote.inTurn(async (process) => {
      if (!isOver) return this.remote.change(process, "detach", [publisher.client], (update) => this.apply(update));
      clearTimeout(this.timer);
      this.connections.closeAll();
      this.saver?.close();
      return this.remote.drop(process);
    });
    leaving.catch(() => {});
  }

  private sampled(): void {
    this.progressed();
    if (this.changedOutside) for (const publisher of this.publishers) publisher.dataChanged();
    this.changedOutside = false;
  }

  /** The engine has restarted from a history that was full. */
  private nameLoss({ lost, firstLost }: Update): void {
    const notice: Notice = { id: "changesLost", values: [String(lost), firstLost] };
    this.forgetAfter(0);
    for (const { log, client } of this.publishers) log.add([failedEntry(client, "", notice)]);
    this.saver?.changed();
  }

  private file(results: LineResult[], origin: Origin | undefined): void {
    let added: Entry[] = [];
    for (const result of results) {
      if (result.pushed && result.client !== origin?.publisher.client) {
        this.push(result);
        continue;
      }
      const wait = result.woken ? this.waits.get(result.client) : undefined;
      if (wait) {
        origin?.publisher.log.add(added);
        added = [];
        this.endWait(wait.origin, answeredEntry(wait.entry, result), wait.origin === origin);
      }
      const from = result.outside ? this.connections.origin(result.client) : origin;
      if (result.woken || !from) continue;
      const entry = entryOf(
        result,
        result.client === from.publisher.client ? undefined : result.name || from.label || `${result.client}`,
      );
      this.remember(entry, from);
      if (entry.waiting) this.waits.set(entry.client, { origin: from, entry });
      if (result.outside) this.sampler.add(from.publisher.log, entry);
      else if (from === origin) added.push(entry);
      else from.publisher.log.add([entry]);
      if (!from.entries) from.publisher.announce(entry);
    }
    origin?.publisher.log.add(added);
  }

  /** Shows a published message in the console that subscribed. */
  private push(message: LineResult): void {
    const publisher = [...this.publishers].find(({ client }) => client === message.client);
    const entry = entryOf(message, undefined);
    publisher?.log.add([entry]);
    publisher?.announce(entry);
  }

  private endWait(origin: Origin, entry: Entry, quietly = false): void {
    this.waits.delete(entry.client);
    this.remember(entry, origin);
    origin.publisher.log.replace(entry);
    if (!quietly) origin.publisher.announce(entry);
  }

  private remember(entry: Entry, origin: Origin): void {
    origin.entries?.set(entry.id, entry);
    if (entry.position > 0) this.positions.set(entry.id, entry.position);
    if (this.positions.size < 2 * rememberedPositions) return;
    for (const id of [...this.positions.keys()].slice(0, rememberedPositions)) this.positions.delete(id);
  }

  private forgetAfter(kept: number): void {
    for (const [id, position] of this.positions) if (position > kept) this.positions.delete(id);
    for (const publisher of this.publishers) publisher.log.undoAfter(kept);
    for (const wait of this.waits.values()) {
      if (wait.entry.event > kept) wait.entry = { ...wait.entry, undone: true, event: 0, position: 0 };
    }
  }

  /** Publishes the state, and comes back when a wait times out or a key expires. */
  private settle(update: Update, outside = false): void {
    this.latest = update;
    if (outside) this.sampler.changed();
    // A running job publishes with its progress.
    else if (update.job.state !== "running") this.progressed();
    clearTimeout(this.timer);
    const expiry = update.nextExpiry < 0 ? Infinity : Math.max(update.nextExpiry, expiryMilliseconds);
    const timeout = update.nextTimeout < 0 ? Infinity : update.nextTimeout;
    if (Math.min(expiry, timeout) === Infinity) return;
    this.timer = setTimeout(() => this.tick().catch(() => {}), Math.min(expiry, timeout, longestTimer));
  }

  private async tick(): Promise<void> {
    await this.change("tick");
    for (const publisher of this.publishers) publisher.dataChanged();
    this.saver?.timePassed();
  }
}
