// A page's data is rebuilt at every turn and every run, so what the learner types is kept as a block of their own.
import type { Entry, Session } from "../../session/index.ts";
import type { Lesson, Snippet } from "../types.ts";

/** A longer text came from elsewhere, and would crowd the learner's marks out of the browser's storage. */
export const longestKept = 10_000;

/** Ends each page with a block for what is typed there. */
export function withTypedBlocks(lesson: Lesson): Lesson {
  const typed = (): Snippet => ({ type: "snippet", script: "", other: false, typed: true });
  return { ...lesson, pages: lesson.pages.map((page) => ({ ...page, blocks: [...page.blocks, typed()] })) };
}

/** A block runs an example's lines one by one, so there it takes an undo for each of its changes. */
function lineOf({ command, notice }: Entry): string {
  const movesExample = notice?.id === "undoneWhole" || notice?.id === "redoneWhole";
  return movesExample && command.startsWith(":") ? `${notice.values[1]} ${command}` : command;
}

/** The same session, which gives the commands of each run to the function that `keeper` returned as the run began. */
export function overheard(session: Session, keeper: () => (commands: string) => void): Session {
  async function run(...request: Parameters<Session["run"]>): Promise<Entry[]> {
    const keep = keeper();
    const entries = await session.run(...request);
    const commands = entries.flatMap((entry) => lineOf(entry) || []).join("\n");
    if (commands) keep(commands);
    return entries;
  }
  return Object.assign(Object.create(session), { run, openConsole: () => overheard(session.openConsole(), keeper) });
}
