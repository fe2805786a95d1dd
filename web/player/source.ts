import { canBeStaged } from "../session/entries.ts";
import { SessionError } from "../session/errors.ts";
import type { Session } from "../session/index.ts";

/** The part of a session that the stage reads. */
export type StageSource = Pick<Session, "storyboard" | "rest" | "keys" | "settings" | "state">;

/** For work that nobody awaits. The console reports a failed engine; the stage just keeps its picture. */
export function unlessEngineFails(error: unknown): undefined {
  if (!(error instanceof SessionError)) throw error;
}

/** The console entries before or after one, nearest first, that may have something to show. */
export function neighbours(session: StageSource, entry: number, direction: number): number[] {
  const ids = session.state.entries.filter(canBeStaged).map((each) => each.id);
  return direction > 0 ? ids.filter((id) => id > entry) : ids.filter((id) => id < entry).reverse();
}
