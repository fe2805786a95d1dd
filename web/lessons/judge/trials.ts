import type { Entry } from "../../session/index.ts";
import { framesOf, hopsOf, type Runner } from "../runner.ts";
import type { Exercise, Page } from "../types.ts";
import { type Change, changesBetween, type Snapshot, snapshotOf } from "./changes.ts";
import { unquoted, wordsOf } from "./printed.ts";

/** What came of an answer on one variation of the data. */
export interface Outcome {
  entries: Entry[];
  /** For each check, what each of its alternatives gave. */
  readings: string[][];
}

export const alternativesOf = (check: string): string[] => check.split(" | ");

/** Makes a function do its work once for each list of texts. */
function once<Texts extends string[], Result>(work: (...texts: Texts) => Result): (...texts: Texts) => Result {
  const results = new Map<string, Result>();
  return (...texts) => {
    const key = JSON.stringify(texts);
    if (!results.has(key)) results.set(key, work(...texts));
    return results.get(key) as Result;
  };
}

/** Runs answers to one exercise, each from the same start. Its calls must not overlap, since they share a workspace. */
export class Trials {
  readonly exercise: Exercise;

  /** The workspace's clock must be frozen, or no two trials would start alike. */
  constructor(
    private readonly runner: Runner,
    private readonly page: Page,
    private readonly index: number,
  ) {
    this.exercise = page.blocks[index] as Exercise;
  }

  readonly outcome = once(async (answer: string, variation: string): Promise<Outcome> => {
    const entries = await this.run(answer, variation);
    const readings: string[][] = [];
    for (const check of this.exercise.checks) {
      const alternatives: string[] = [];
      for (const alternative of alternativesOf(check)) alternatives.push(await this.read(alternative, entries));
      readings.push(alternatives);
    }
    return { entries, readings };
  });

  /** The data that an answer finds. */
  readonly start = once((variation: string): Promise<Snapshot> => this.dataAfter("", variation));

  readonly changes = once(
    async (answer: string, variation: string): Promise<Change[]> =>
      changesBetween(await this.start(variation), await this.dataAfter(answer, variation)),
  );

  /** An answer's lines as they were understood, in one case. */
  async lines(answer: string): Promise<string> {
    const { entries } = await this.outcome(answer, "");
    return entries.map(({ command }) => command.toLowerCase()).join("\n");
  }

  readonly keysNamedBy = once(async (answer: string): Promise<string[]> => {
    const { entries } = await this.outcome(answer, "");
    // The last trial may have left a transaction open.
    await this.runner.load("");
    const replies = await this.runner.run(entries.map(({ command }) => `COMMAND GETKEYS ${command}`).join("\n"));
    const lines = replies.flatMap(({ failed, output }) => (failed ? [] : output.split("\n")));
    return lines.map((line) => unquoted(wordsOf(line)[1] ?? ""));
  });

  private async run(answer: string, variation: string): Promise<Entry[]> {
    await this.runner.replay(this.page, this.index);
    if (variation) await this.runner.run(variation);
    return answer ? this.runner.run(answer) : [];
  }

  async dataAfter(answer: string, variation: string): Promise<Snapshot> {
    await this.run(answer, variation);
    if (this.runner.session.state.blocked) await this.runner.interrupt();
    return snapshotOf(this.runner.session);
  }

  private async read(check: string, answer: Entry[]): Promise<string> {
    if (check === "reply") return answer.at(-1)?.output ?? "";
    const command = check.replace(/^hops /, "");
    const entries = await this.runner.run(command);
    if (command !== check) return String(hopsOf(await framesOf(this.runner.session, entries.at(-1))));
    return entries.flatMap((entry) => (entry.command.startsWith(":") ? [] : [entry.output])).join("\n");
  }
}
