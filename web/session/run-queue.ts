import { withinReach } from "../engine/limits.ts";
import type { JobReport, RunMode, Update } from "../wire.gen.ts";
import { Crash, SessionError } from "./errors.ts";
import { failedEntry } from "./log.ts";
import type { Origin, Publisher } from "./publisher.ts";
import { Task } from "./task.ts";
import type { Entry, LoadOptions, Notice } from "./types.ts";
import type { Workspace } from "./workspace.ts";

type Text = string | Uint8Array;

export interface Outcome {
  entries: Entry[];
  complete: boolean;
}

const longestEcho = 200;

/** Runs one session's texts, one after another. */
export class RunQueue {
  private readonly tasks = new Set<Task>();
  private readonly cancelled = new WeakSet<Task>();
  private waiting = false;
  private readonly onWaiting: (() => void)[] = [];
  private previous: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly workspace: Workspace,
    private readonly publisher: Publisher,
  ) {}

  async run(text: Text, mode: RunMode): Promise<Entry[]> {
    return (await this.enqueue(text, mode, "")).entries;
  }

  async load(text: Text, { seed = "", save }: LoadOptions): Promise<Outcome> {
    const { workspace, publisher } = this;
    let begun = false;
    // Lines that queue behind a wait would hold the load back for ever.
    if (this.tasks.size > 0 && publisher.state.blocked) await this.cancel();
    try {
      return await this.enqueue(text, "load", String(seed), ({ job }) => {
        if (begun || job.refusal) return;
        begun = true;
        publisher.log.clear();
        if (workspace.saver) workspace.saver.paused = true;
      });
    } finally {
      if (begun && workspace.saver) workspace.saver.paused = false;
      if (begun && save) workspace.saver?.changed();
    }
  }

  async cancel(): Promise<void> {
    for (const task of this.tasks) {
      this.cancelled.add(task);
      task.stop();
    }
    this.workspace.remote.wake();
    if (this.workspace.remote.started) await this.workspace.change("cancel", [this.publisher.client]);
  }

  async close(): Promise<void> {
    await this.cancel().catch(() => {});
    await this.previous;
  }

  /** Resolves when all that was asked for so far is over, unless that waits for a blocked command. */
  async idle(): Promise<void> {
    if (this.tasks.size < 2 || this.waiting) return;
    await Promise.race([this.previous, new Promise<void>((resolve) => this.onWaiting.push(resolve))]);
  }

  private enqueue(text: Text, mode: RunMode, seed: string, before?: (update: Update) => void): Promise<Outcome> {
    const { remote } = this.workspace;
    const task = new Task(
      "run",
      [this.publisher.client, withinReach(text), mode, seed],
      mode === "load" ? "replay" : "script",
    );
    const perform = (): Promise<Outcome> =>
      this.perform(task, text, mode, before).finally(() => this.tasks.delete(task));
    const outcome = this.tasks.size === 0 ? perform() : this.previous.then(perform);
    this.tasks.add(task);
    remote.tasks.add(task);
    this.previous = outcome.catch(() => {});
    return outcome;
  }

  private async perform(task: Task, text: Text, mode: RunMode, before?: (update: Update) => void): Promise<Outcome> {
    const { workspace, publisher } = this;
    const entries = new Map<number, Entry>();
    const origin: Origin = { publisher, entries };
    let report: JobReport | undefined;
    let notice: Notice | null = null;
    try {
      report = await workspace.remote.perform(task, (update) => {
        this.waiting = update.job.state === "waiting";
        if (this.waiting) for (const resolve of this.onWaiting.splice(0)) resolve();
        before?.(update);
        workspace.apply(update, origin);
      });
    } catch (error) {
      if (!(error instanceof Crash)) throw error;
      [notice, this.waiting] = [error.notice, false];
      await workspace.remote.inTurn(async () => {});
    }
    if (report?.refusal && mode === "load") throw new SessionError(report.refusal.id, ...report.refusal.values);
    const complete = report?.complete ?? false;
    notice = report?.refusal ?? (task.stopped ? { id: "stopped", values: [] } : notice);
    if (notice && !complete && !this.cancelled.has(task)) {
      const entry = failedEntry(publisher.client, echo(text), notice);
      entries.set(entry.id, entry);
      publisher.log.add([entry]);
      publisher.publish();
    }
    return { entries: [...entries.values()], complete };
  }
}

/** A text that did not finish is named only if it was one short line. */
function echo(text: Text): string {
  return typeof text === "string" && text.length <= longestEcho && !/[\r\n]/.test(text.trim()) ? text.trim() : "";
}
