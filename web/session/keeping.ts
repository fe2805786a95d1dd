import type { ScriptCost } from "../wire.gen.ts";
import { SessionError } from "./errors.ts";
import { decodeLink, isLink } from "./links.ts";
import type { Outcome, RunQueue } from "./run-queue.ts";
import type { SavedWorkspace, Saver } from "./saver.ts";
import { readScene, type Scene, type Script } from "./scene.ts";
import type { Link, LoadOptions } from "./types.ts";
import type { Workspace } from "./workspace.ts";

/** The part of a session that keeps a workspace: in links, and in the browser's storage. */
export interface Keeping {
  /** The place in the script of an entry's command, for a scene. Undefined once it has been undone. */
  positionOf(entry: number): number | undefined;
  /** `load`, which also says whether the script ran to its end. */
  open(script: Script, options?: LoadOptions): Promise<Outcome>;
  /** Undefined if the fragment is not one of our links. Ask before opening one whose cost is expensive. */
  readLink(fragment: string): Promise<Link | undefined>;

  /** Saves from now on. Call it first. The caller brings the class, so that a widget's script does without it. */
  startSaving(saver: typeof Saver): Saver;
  /** Loads a saved workspace: by default this tab's, or else the latest. Undefined if there is none. */
  restore(id?: string): Promise<(Outcome & { scene: Scene }) | undefined>;
  /** Newest first. */
  savedWorkspaces(): Promise<SavedWorkspace[]>;
}

export function keeping(
  workspace: Workspace,
  queue: RunQueue,
  estimate: (script: string) => Promise<ScriptCost>,
): Keeping {
  const { remote } = workspace;
  return {
    positionOf: (entry) => workspace.positions.get(entry),
    open: (script, options = {}) => queue.load(script, options),
    async readLink(fragment) {
      if (!isLink(fragment)) return undefined;
      const link = await decodeLink(fragment);
      return { ...link, cost: await estimate(link.script) };
    },

    startSaving(Saver) {
      workspace.saver ??= new Saver(
        () => remote.script,
        () => workspace.progressed(),
      );
      workspace.progressed();
      return workspace.saver;
    },
    async restore(id) {
      const saved = await workspace.saver?.find(id).catch(() => undefined);
      if (!saved && id) throw new SessionError("savedMissing");
      if (!saved) return undefined;
      const scene = readScene(new URLSearchParams(saved.scene));
      const outcome = await queue.load(saved.script, { report: scene.at });
      workspace.saver?.restored(saved, outcome.complete);
      return { ...outcome, scene };
    },
    savedWorkspaces: async () => workspace.saver?.list() ?? [],
  };
}
