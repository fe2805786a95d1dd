import type { Argument } from "../engine/engine.d.ts";
import { withinReach } from "../engine/limits.ts";
import type { Fit, RequestName, ScriptCost, Staged, Storyboard } from "../wire.gen.ts";
import { Console } from "./console.ts";
import { SessionError } from "./errors.ts";
import { decodeLink, encodeLink, isLink } from "./links.ts";
import type { ScriptCopy } from "./script.ts";
import { Task } from "./task.ts";
import type { Session } from "./types.ts";
import { Viewer } from "./viewer.ts";
import type { Workspace } from "./workspace.ts";

const whole = (value: number): number => Math.min(Math.floor(value), 2 ** 31);
const fitArguments = ({ width, node, fold, buckets, bytes, rows }: Fit): number[] =>
  [width, node, fold, buckets, bytes, rows].map(whole);

/** A console on a workspace. */
export function createSession(workspace: Workspace): Session {
  const client = ++workspace.lastClient;
  const { remote } = workspace;
  const viewer = new Viewer(workspace, client);
  const console = new Console(workspace, viewer);
  let recall: { task: Task; position: number; done: Promise<unknown> } | undefined;
  workspace.viewers.add(viewer);

  /** Asks about the workspace as it is after the work that came before. */
  async function view<Value>(name: RequestName, ...args: Argument[]): Promise<Value> {
    await console.idle();
    return remote.inTurn((process) => remote.ask<Value>(process, name, args));
  }

  function glance<Value>(name: RequestName, ...args: Argument[]): Promise<Value> {
    return remote.atOnce((process) => remote.ask<Value>(process, name, args));
  }

  async function wholeScript(): Promise<ScriptCopy> {
    await console.idle();
    const script = await remote.inTurn(async () => remote.script.clone());
    if (script.untracked) throw new SessionError("tooLarge");
    return script;
  }

  async function estimate(script: string | Uint8Array): Promise<ScriptCost> {
    const cost = await glance<ScriptCost>("estimate", withinReach(script));
    if (cost.refusal) throw new SessionError(cost.refusal.id, ...cost.refusal.values);
    return cost;
  }

  async function storyboard(entry: number, fit: Fit): Promise<Storyboard | null> {
    const look = (): Promise<Staged> => glance("storyboard", workspace.positions.get(entry) ?? 0, ...fitArguments(fit));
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
      return viewer.state;
    },
    subscribe(listener) {
      viewer.listeners.add(listener);
      return () => viewer.listeners.delete(listener);
    },

    run: (text, { silent } = {}) => console.run(text, silent ? "setUp" : "console"),
    async stop() {
      for (const task of remote.tasks) task.stop();
      remote.wake();
      if (remote.started) await remote.inTurn(async () => {});
    },
    cancel: () => console.cancel(),
    clear() {
      viewer.log.clear();
      viewer.publish();
    },

    load: async (script, options = {}) => (await console.load(script, options)).entries,
    estimate,
    exportScript: async () => (await wholeScript()).text(),
    async exportData() {
      await console.idle();
      let text = "";
      const report = await remote.perform(new Task("export", [], "export"), (update) => {
        text += update.job.text;
        workspace.apply(update);
      });
      if (!report?.complete) throw new SessionError(report?.refusal?.id ?? "stopped");
      return text;
    },

    async makeLink({ entry = 0, step } = {}) {
      return encodeLink({ script: (await wholeScript()).text(), position: workspace.positions.get(entry), step });
    },
    async readLink(fragment) {
      if (!isLink(fragment)) return undefined;
      const link = await decodeLink(fragment);
      return { ...link, cost: await estimate(link.script) };
    },
    async openLink({ script, seed, position, step }) {
      const { entries, complete } = await console.load(script, { seed });
      if (!complete) return {};
      const staged = entries.filter((entry) => entry.position > 0);
      const named = staged.find((entry) => entry.event === position);
      return named || position === undefined
        ? { entry: (named ?? staged.at(-1))?.id, step }
        : { entry: staged.at(-1)?.id };
    },

    startSaving(Saver) {
      workspace.saver ??= new Saver(
        () => remote.script,
        () => workspace.progressed(),
      );
      workspace.progressed();
    },
    async restore(id) {
      const saved = await workspace.saver?.find(id).catch(() => undefined);
      if (!saved && id) throw new SessionError("savedMissing");
      if (!saved) return undefined;
      const { entries, complete } = await console.load(saved.script, {});
      if (complete) workspace.saver?.resume(saved.id);
      return entries;
    },
    savedWorkspaces: async () => workspace.saver?.list() ?? [],
    deleteSaved: async (id) => workspace.saver?.delete(id),

    complete: (text) => glance("complete", client, text),
    reference: () => glance("reference"),
    storyboard,
    rest: (key, { rank, member }, fit) => view("rest", client, key, whole(rank), member, ...fitArguments(fit)),
    keys: (filter = "", limit = 100) => view("keys", client, filter, whole(limit)),
    settings: () => view("settings"),

    openConsole: () => createSession(workspace),
    connect: (options) => workspace.connections.connect(viewer, options),
    close() {
      viewer.listeners.clear();
      recall?.task.stop();
      console.close().then(() => workspace.leave(viewer));
    },
  };
}
