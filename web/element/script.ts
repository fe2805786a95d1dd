import type { Entry, Session } from "../session/index.ts";
import { blocksOf } from "./content.ts";
import { fetchScript, isWorkspace } from "./files.ts";

/** An exported workspace replaces the session's; anything else runs in it. */
export function openScript(session: Session, script: string | Uint8Array): Promise<Entry[]> {
  return isWorkspace(script) ? session.load(script, { save: true }) : session.run(script);
}

/** Runs an element's blocks in order. A script at `src` takes the place of the visible ones, which are its fallback. */
export async function runContent(host: Element, src: string | null | undefined, session: Session): Promise<Entry[]> {
  const fetched = src ? await fetchScript(src) : undefined;
  const entries: Entry[][] = [];
  for (const { text, hidden } of blocksOf(host)) {
    if (hidden) await session.run(text, { silent: true });
    else if (!fetched) entries.push(await openScript(session, text));
  }
  if (fetched) entries.push(await openScript(session, fetched));
  return entries.flat();
}
