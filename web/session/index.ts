import { createSession, type Session } from "./session.ts";
import type { SessionOptions } from "./types.ts";
import { Workspace } from "./workspace.ts";

export { maxScriptBytes } from "../engine/limits.ts";
export { noticeText, resultOf } from "../engine/words.ts";
export { SessionError } from "./errors.ts";
export { isLink } from "./links.ts";
export { firstLines } from "./log.ts";
export { warmUp } from "./process.ts";
export type { Session } from "./session.ts";
export type * from "./types.ts";

/** Opens a console on a new workspace. Nothing is loaded or started until it is used. */
export function openSession({ seed = 1, frozenAt }: SessionOptions = {}): Session {
  return createSession(new Workspace(String(seed), frozenAt));
}
