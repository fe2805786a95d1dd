import { createSession } from "./session.ts";
import type { Session, SessionOptions } from "./types.ts";
import { Workspace } from "./workspace.ts";

export { maxScriptBytes } from "../engine/limits.ts";
export { noticeText, resultOf } from "../engine/words.ts";
export { SessionError } from "./errors.ts";
export { isLink } from "./links.ts";
export { firstLines } from "./log.ts";
export type * from "./types.ts";

const named = new Map<string, Workspace>();

/** Opens a console. Nothing is loaded or started until it is used. */
export function openSession({ workspace: name, seed = 1 }: SessionOptions = {}): Session {
  const workspace = (name && named.get(name)) || new Workspace(String(seed), Boolean(name));
  if (name) named.set(name, workspace);
  return createSession(workspace);
}
