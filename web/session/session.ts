import type { Argument } from "../engine/engine.d.ts";
import { withinReach } from "../engine/limits.ts";
import type {
  CommandEntry,
  Completions,
  Fit,
  Focus,
  IndexFindings,
  IndexPlan,
  KeyListing,
  RequestName,
  ScriptCost,
  Staged,
  Storyboard,
  WorkspaceSettings,
} from "../wire.gen.ts";
import { SessionError } from "./errors.ts";
import type { Question } from "./foresight.ts";
import { type Keeping, keeping } from "./keeping.ts";
import { Publisher } from "./publisher.ts";
import { RunQueue } from "./run-queue.ts";
import { Task } from "./task.ts";
import type {
  ConnectOptions,
  Entry,
  HeldText,
  LoadOptions,
  RunOptions,
  SessionConnection,
  SessionEvent,
  SessionState,
  Staging,
} from "./types.ts";
import type { Workspace } from "./workspace.ts";

/**
 * One console on a workspace. Nothing starts until a method is called, and calls run in order.
 * A promise rejects only with a SessionError, and any may if the engine cannot start.
 */
export interface Session extends Keeping {
  readonly state: SessionState;
  /** Returns the function that unsubscribes. */
  subscribe(listener: (event: SessionEvent) => void): () => void;

  /**
   * Runs any number of lines. It resolves when the last has its answer or has begun to wait.
   * Bad input, a stop and a crash all end in a failed entry. Give a file as its bytes.
   */
  run(text: string | Uint8Array | HeldText, options?: RunOptions): Promise<Entry[]>;
  /** Stops the workspace's running work and drops what is queued. Resolves once it is at its last finished command. */
  stop(): Promise<void>;
  /** Ends this console's wait. The lines behind it become entries that say they did not run. */
  cancel(): Promise<void>;
  /** Empties `entries`. The data stays. */
  clear(): void;

  /**
   * Replaces the workspace and this console's entries with a script's. Saved work stays as it is.
   * A script that is damaged, newer, too large or not UTF-8 rejects and changes nothing. `load("")` starts afresh.
   */
  load(script: string | Uint8Array, options?: LoadOptions): Promise<Entry[]>;
  /** Checks a script without running it; rejects as `load` would. */
  estimate(script: string | Uint8Array): Promise<ScriptCost>;
  /** Measures an index on a set of its own, and leaves the workspace alone. It gives null for a plan out of bounds. */
  survey(plan: IndexPlan): Promise<IndexFindings | null>;
  /** The workspace as a versioned script. */
  exportScript(): Promise<string>;
  /** The data as commands for `redis-cli < file`. */
  exportData(): Promise<string>;

  complete(textBeforeCaret: string): Promise<Completions>;
  reference(): Promise<CommandEntry[]>;

  /** Null if the entry has nothing to show. It may be any console's entry. */
  storyboard(entry: number, fit: Fit): Promise<Storyboard | null>;
  /** A key, as it is typed, in the database that this console has selected. */
  rest(key: string, focus: Focus, fit: Fit): Promise<Storyboard | null>;
  keys(filter?: string, limit?: number): Promise<KeyListing>;
  settings(): Promise<WorkspaceSettings>;

  /** Another console on the same workspace. */
  openConsole(): Session;
  /** A RESP client from outside. Its commands appear in this session's entries, sampled under a flood. */
  connect(options: ConnectOptions): SessionConnection;
  /** The workspace goes with its last session. */
  close(): void;
}

const latestLine = -1;
const whole = (value: number): number => Math.min(Math.floor(value), 2 ** 31);
const namesAndValues = (fields: Fit | IndexPlan): (string | number)[] =>
  Object.entries(fields).flatMap(([name, value]) => [name, typeof value === "number" ? whole(value) : String(value)]);

export function createSession(workspace: Workspace): Session {
  const client = ++workspace.lastClient;
  const { remote } = workspace;
  const publisher = new Publisher(client, () => workspace.stateOf(client));
  const queue = new RunQueue(workspace, publisher);
  let recall: { task: Task; position: number; done: Promise<unknown> } | undefined;
  workspace.publishers.add(publisher);

  /** Asks about the workspace as it is after the work that came before. */
  async function view<Value>(name: RequestName, ...args: Argument[]): Promise<Value> {
    await queue.idle();
    return remote.afterTurns((process) => remote.ask<Value>(process, name, args));
  }

  function glance<Value>(name: RequestName, ...args: Argument[]): Promise<Value> {
    return remote.atOnce((process) => remote.ask<Value>(process, name, args));
  }

  function questionsOf({ fits, keys }: Staging): Question[] {
    const storyboards = fits.map((fit): Question => ["storyboard", latestLine, ...namesAndValues(fit)]);
    return [...storyboards, ["keys", client, "", keys], ["settings"]];
  }

  async function exportScript(): Promise<string> {
    await queue.idle();
    const script = await remote.inTurn(async () => remote.script.clone());
    if (script.untracked) throw new SessionError("tooLarge");
    return script.shared();
  }

  async function estimate(script: string | Uint8Array): Promise<ScriptCost> {
    const cost = await glance<ScriptCost>("estimate", withinReach(script));
    if (cost.refusal) throw new SessionError(cost.refusal.id, ...cost.refusal.values);
    return cost;
  }

  async function storyboard(entry: number, fit: Fit): Promise<Storyboard | null> {
    const look = (): Promise<Staged> =>
      glance("storyboard", workspace.positions.get(entry) ?? 0, ...namesAndValues(fit));
    const staged = await look();
    const position = workspace.positions.get(entry);
    if (recall && recall.position !== position) recall.task.stop();
    if (!staged.forgotten || position === undefined) return staged.storyboard;
    if (recall?.position !== position || recall.task.stopped) {
      const task = new Task("recall", [position], "replay");
      recall = { task, position, done: remote.perform(task, (update) => workspace.apply(update), false) };
    }
    const mine = recall;
    await mine.done.catch(() => {});
    if (recall === mine) recall = undefined;
    return (await look()).storyboard;
  }

  return {
    get state() {
      return publisher.state;
    },
    subscribe(listener) {
      publisher.listeners.add(listener);
      return () => publisher.listeners.delete(listener);
    },

    run: (text, { silent, whole, staging } = {}) =>
      queue.run(text, silent ? "setUp" : whole ? "whole" : "console", staging && questionsOf(staging)),
    async stop() {
      for (const task of remote.tasks) task.stop();
      remote.wake();
      if (remote.started) await remote.inTurn(async () => {});
    },
    cancel: () => queue.cancel(),
    clear() {
      publisher.log.clear();
      publisher.publish();
    },

    load: async (script, options = {}) => (await queue.load(script, options)).entries,
    estimate,
    exportScript,
    async exportData() {
      await queue.idle();
      let text = "";
      const report = await remote.perform(new Task("export", [], "export"), (update) => {
        text += update.job.text;
        workspace.apply(update);
      });
      if (!report?.complete) throw new SessionError(report?.refusal?.id ?? "stopped");
      return text;
    },

    ...keeping(workspace, queue, estimate),

    complete: (text) => glance("complete", client, text),
    reference: () => glance("reference"),
    storyboard,
    survey: (plan) => view("survey", ...namesAndValues(plan)),
    rest: (key, { rank, member }, fit) => view("rest", client, key, whole(rank), member, ...namesAndValues(fit)),
    keys: (filter = "", limit = 100) => view("keys", client, filter, whole(limit)),
    settings: () => view("settings"),

    openConsole: () => createSession(workspace),
    connect: (options) => workspace.connections.connect(publisher, options),
    close() {
      publisher.listeners.clear();
      recall?.task.stop();
      queue.close().then(() => workspace.leave(publisher));
    },
  };
}
