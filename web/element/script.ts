import { hintText, isHeld } from "../messages/hints.ts";
import type { Entry, Session, Staging } from "../session/index.ts";
import { type Script, type Snapshot, workspaceIn } from "../session/scene.ts";
import { blocksOf } from "./content.ts";
import { fetchScript } from "./files.ts";
import { Problem } from "./problem.ts";

interface Content {
  entries: Entry[];
  /** The last script, if that is an exported workspace. */
  workspace?: Snapshot<Script>;
}

/**
 * Runs an element's blocks in order. A script at `src` takes the place of the visible ones, which are its fallback.
 * An exported workspace replaces the session's. `at` is the place of a command that must get an entry.
 */
export async function runContent(
  host: Element,
  src: string | null | undefined,
  session: Session,
  at?: number,
  staging?: Staging,
): Promise<Content> {
  const fetched = src ? await fetchScript(src) : undefined;
  const entries: Entry[][] = [];
  let workspace: Content["workspace"];
  const open = async (script: Script): Promise<void> => {
    workspace = workspaceIn(script);
    entries.push(
      await (workspace ? session.load(script, { report: at ?? workspace.scene.at }) : session.run(script, { staging })),
    );
  };
  for (const { text, hidden } of blocksOf(host)) {
    if (hidden) await session.run(text, { silent: true });
    else if (!fetched) await open(text);
  }
  if (fetched) await open(fetched);
  return { entries: entries.flat(), workspace };
}

/** That a line is held, or that nothing ran, for a playground that has no console to say so. */
export function whyNotRun(entries: readonly Entry[]): Problem | undefined {
  const { command, hint } = entries.find(({ hint, paste }) => isHeld(hint) || paste?.summary.ran === 0) ?? {};
  return hint ? new Problem((locale) => [command, hintText(hint, locale)].filter(Boolean).join(" — ")) : undefined;
}
