import { withinReach } from "../engine/limits.ts";
import type { JobReport, RunMode, Update } from "../wire.gen.ts";
import { Crash, SessionError } from "./errors.ts";
import type { Question } from "./foresight.ts";
import { blankEntry, failedEntry } from "./log.ts";
import type { Origin, Publisher } from "./publisher.ts";
import { Task } from "./task.ts";
import type { Entry, HeldText, LoadOptions, Notice, Paste } from "./types.ts";
import type { Workspace } from "./workspace.ts";

type Text = string | Uint8Array;

export interface Outcome {
  entries: Entry[];
  complete: boolean;
}

interface Request {
  text: Text;
  mode: RunMode;
  seed?: string;
  choices?: string;
  report?: number;
  questions?: Question[];
  before?(update: Update): void;
}

const longestEcho = 200;
/** These are about the workspace as the user sees it, and would act on another if they waited their turn. */
const travelsInTime = (text: Text): boolean => typeof text === "string" && /^:(?:undo|redo|reset)$/i.test(text.trim());

/** Runs one session's texts, one after another. */
export class RunQueue {
  private readonly tasks = new Set<Task>();
  private readonly cancelled = new WeakSet<Task>();
  private readonly travelling = new WeakSet<Task>();
  private waiting = false;
  private readonly onWaiting: (() => void)[] = [];
  private previous: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly workspace: Workspace,
    private readonly publisher: Publisher,
  ) {}

  async run(text: Text | HeldText, mode: RunMode, questions?: Question[]): Promise<Entry[]> {
    if (typeof text === "object" && "choices" in text)
      return (await this.enqueue({ ...text, mode, questions })).entries;
    if (travelsInTime(text)) this.dropIfWaiting([...this.tasks].filter((task) => !this.travelling.has(task)));
    return (await this.enqueue({ text, mode, questions })).entries;
  }

  async load(text: Text, { seed = "", save, report }: LoadOptions): Promise<Outcome> {
    const { workspace, publisher } = this;
    let begun = false;
    // Lines that queue behind a wait would hold the load back for ever.
    if (this.tasks.size > 0 && publisher.state.blocked) await this.cancel();
    const before = ({ job }: Update): void => {
      if (begun || job.refusal) return;
      begun = true;
      publisher.log.clear();
      if (workspace.saver) workspace.saver.paused = true;
    };
    try {
      return await this.enqueue({ text, mode: "load", seed: String(seed), report, before });
    } finally {
      if (begun && workspace.saver) workspace.saver.paused = false;
      if (begun && save) workspace.saver?.changed();
    }
  }

  async cancel(): Promise<void> {
    this.drop([...this.tasks]);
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

  private drop(tasks: Task[]): void {
    for (const task of tasks) {
      this.cancelled.add(task);
      task.stop();
    }
    this.workspace.remote.wake();
  }

  /** Drops those of some tasks that are behind a wait, now or when they come to one. */
  private dropIfWaiting(tasks: Task[]): void {
    const drop = (): void => this.drop(tasks.filter((task) => this.tasks.has(task)));
    if (this.waiting) drop();
    else if (tasks.length > 0) this.onWaiting.push(drop);
  }

  private taskFor({ text, mode, seed = "", choices = "", report = 0, questions }: Request): Task {
    const args = [this.publisher.client, withinReach(text), mode, seed || choices, report];
    return new Task("run", args, mode === "load" ? "replay" : "script", questions);
  }

  private enqueue(request: Request): Promise<Outcome> {
    const { remote } = this.workspace;
    const task = this.taskFor(request);
    if (travelsInTime(request.text)) this.travelling.add(task);
    const perform = (): Promise<Outcome> =>
      this.perform(task, request).finally(() => {
        this.tasks.delete(task);
        if (this.tasks.size === 0) for (const resolve of this.onWaiting.splice(0)) resolve();
      });
    const outcome = this.tasks.size === 0 ? perform() : this.previous.then(perform);
    this.tasks.add(task);
    remote.tasks.add(task);
    this.previous = outcome.catch(() => {});
    return outcome;
  }

  private async perform(task: Task, { text, mode, choices = "", before }: Request): Promise<Outcome> {
    const { workspace, publisher } = this;
    const entries = new Map<number, Entry>();
    const origin: Origin = { publisher, entries };
    let report: JobReport | undefined;
    let notice: Notice | null = null;
    const onUpdate = (update: Update): void => {
      this.waiting = update.job.state === "waiting";
      if (this.waiting) for (const resolve of this.onWaiting.splice(0)) resolve();
      before?.(update);
      workspace.apply(update, origin);
    };
    try {
      report = await workspace.remote.perform(task, onUpdate);
      if (!report && mode === "console" && this.cancelled.has(task))
        await workspace.remote.perform(this.taskFor({ text, choices, mode: "notRun" }), onUpdate);
    } catch (error) {
      if (!(error instanceof Crash)) throw error;
      [notice, this.waiting] = [workspace.crashNotice, false];
      await workspace.remote.inTurn(async () => {});
    }
    if (report?.refusal && mode === "load") throw new SessionError(report.refusal.id, ...report.refusal.values);
    const complete = report?.complete ?? false;
    notice =
      report?.refusal ??
      (task.stopped ? { id: mode === "load" && task.process ? "loadStopped" : "stopped", values: [] } : notice);
    if (notice && !complete && !this.cancelled.has(task)) {
      const entry = failedEntry(publisher.client, echo(text), notice);
      entries.set(entry.id, entry);
      publisher.log.add([entry]);
      publisher.publish();
    }
    if (report?.paste && mode !== "setUp") {
      const rest = report.paste.held > 0 && mode === "console" ? { text, choices } : undefined;
      this.summarise(entries, { summary: report.paste, rest });
    }
    return { entries: [...entries.values()], complete };
  }

  /** A text whose last line was left out by choice has no entry to carry its summary, and gets a blank one. */
  private summarise(entries: Map<number, Entry>, paste: Paste): void {
    const { log, client } = this.publisher;
    const last = [...entries.values()].at(-1);
    const entry = {
      ...(last ? (log.entries.findLast(({ id }) => id === last.id) ?? last) : blankEntry(client)),
      paste,
    };
    if (last) log.replace(entry);
    else log.add([entry]);
    entries.set(entry.id, entry);
    this.publisher.publish();
  }
}

/** A text that did not finish is named only if it was one short line. */
function echo(text: Text): string {
  return typeof text === "string" && text.length <= longestEcho && !/[\r\n]/.test(text.trim()) ? text.trim() : "";
}
