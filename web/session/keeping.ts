import type { ScriptCost } from "../wire.gen.ts";
import { SessionError } from "./errors.ts";
import { decodeLink, encodeLink, isLink } from "./links.ts";
import type { RunQueue } from "./run-queue.ts";
import type { Saver } from "./saver.ts";
import type { Entry, Link, SavedWorkspace, Shown } from "./types.ts";
import type { Workspace } from "./workspace.ts";

/** The part of a session that keeps a workspace: in links, and in the browser's storage. */
export interface Keeping {
  /** A fragment, without "#", that carries the workspace and the scene. */
  makeLink(scene?: Shown): Promise<string>;
  /** Undefined if the fragment is not one of our links. Ask before opening one whose cost is expensive. */
  readLink(fragment: string): Promise<Link | undefined>;
  /** Loads a link, and says what to put on stage. */
  openLink(link: Link): Promise<Shown>;

  /** Saves from now on. Call it first. The caller brings the class, so that a widget's script does without it. */
  startSaving(saver: typeof Saver): void;
  /** Loads a saved workspace: by default this tab's, or else the latest. Undefined if there is none. */
  restore(id?: string): Promise<Entry[] | undefined>;
  /** Newest first. */
  savedWorkspaces(): Promise<SavedWorkspace[]>;
  deleteSaved(id: string): Promise<void>;
}

interface Scripts {
  estimate(script: string): Promise<ScriptCost>;
  exportScript(): Promise<string>;
}

export function keeping(workspace: Workspace, queue: RunQueue, { estimate, exportScript }: Scripts): Keeping {
  const { remote } = workspace;
  return {
    async makeLink({ entry = 0, step } = {}) {
      return encodeLink({ script: await exportScript(), position: workspace.positions.get(entry), step });
    },
    async readLink(fragment) {
      if (!isLink(fragment)) return undefined;
      const link = await decodeLink(fragment);
      return { ...link, cost: await estimate(link.script) };
    },
    async openLink({ script, seed, position, step }) {
      const { entries, complete } = await queue.load(script, { seed });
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
      const { entries, complete } = await queue.load(saved.script, {});
      if (complete) workspace.saver?.resume(saved.id);
      return entries;
    },
    savedWorkspaces: async () => workspace.saver?.list() ?? [],
    deleteSaved: async (id) => workspace.saver?.delete(id),
  };
}
