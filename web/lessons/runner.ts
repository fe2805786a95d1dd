import { lanesIn } from "../picture/lanes.ts";
import { most } from "../picture/numbers.ts";
import type { Entry, Session, SessionOptions } from "../session/index.ts";
import type { Fit, Frame } from "../wire.gen.ts";
import type { Page, Snippet } from "./types.ts";

const lessonSeed = 7;

/** For a workspace in which only `:advance` moves the time, so that a text always has the same results. */
export function frozenClock(): SessionOptions {
  return { frozenAt: Math.floor(Date.now() / 1000) * 1000 };
}

/** A storyboard has the same steps at any size, so any will do for reading one. */
export const readingFit: Fit = {
  practice: false,
  width: 1200,
  node: 60,
  fold: 60,
  buckets: 16,
  bytes: 200,
  tiers: 8,
  depth: 12,
  branches: 32,
  rows: 10,
  members: 24,
  lanes: 1,
  picture: "structure",
};

export async function framesOf(
  session: Session,
  entry: Entry | undefined,
  picture = readingFit.picture,
): Promise<Frame[]> {
  return (entry && (await session.storyboard(entry.id, { ...readingFit, picture }))?.frames) || [];
}

export function hopsOf(frames: Frame[]): number {
  return most(lanesIn(frames), ({ counters }) => counters.hops);
}

/** Runs a lesson's texts in a workspace, from the state that its page assumes. */
export class Runner {
  /** For snippets that come from a second client. */
  private readonly other: Session;

  constructor(readonly session: Session) {
    this.other = session.openConsole();
  }

  /** Ends whatever is running or waiting. */
  async interrupt(): Promise<void> {
    await Promise.all([this.session.cancel(), this.other.cancel()]);
  }

  async load(script: string, seed = lessonSeed): Promise<Entry[]> {
    await this.interrupt();
    return this.session.load(script, { seed });
  }

  /** Gives the entry of a script's last line. The lines before it are not shown, and are beyond the reach of Undo. */
  async runAfterSetUp(script: string): Promise<Entry | undefined> {
    const lastLine = script.lastIndexOf("\n") + 1;
    await this.session.run(script.slice(0, lastLine), { silent: true });
    return (await this.run(script.slice(lastLine))).at(-1);
  }

  /** Starts a page afresh and runs its snippets before `end`. Gives each one's entries, by its index. */
  async replay(page: Page, end: number, textOf = (snippet: Snippet) => snippet.script): Promise<Entry[][]> {
    await this.load(page.setup);
    const runs: Entry[][] = [];
    for (const block of page.blocks.slice(0, end)) {
      runs.push(block.type === "snippet" ? await this.run(textOf(block), block.other) : []);
    }
    return runs;
  }

  async run(text: string, fromOther = false): Promise<Entry[]> {
    const client = fromOther ? this.other : this.session;
    if (client.state.blocked) await client.cancel();
    const known = client.state.entries.at(-1)?.id ?? 0;
    let unsubscribe = (): void => {};
    // A wait in the middle of a text holds back the lines behind it, and so the end of the run.
    const blocked = new Promise<Entry[]>((resolve) => {
      unsubscribe = client.subscribe(() => {
        if (client.state.blocked) resolve(client.state.entries.filter(({ id }) => id > known));
      });
    });
    return Promise.race([client.run(text), blocked]).finally(() => unsubscribe());
  }

  /** An entry as it is now, since one that waited may have its answer. */
  latest(entry: Entry): Entry {
    if (!entry.waiting) return entry;
    return [...this.session.state.entries, ...this.other.state.entries].find(({ id }) => id === entry.id) ?? entry;
  }

  close(): void {
    this.other.close();
    this.session.close();
  }
}
