import type { Entry } from "../session/index.ts";
import type { Exercise, Localized, Page } from "./types.ts";
import { framesOf, hopsOf, type Workbench } from "./workbench.ts";

/** A check that came out otherwise than after the model answer. */
export interface Difference {
  check: string;
  got: string;
  wanted: string;
}

export type Verdict =
  | { kind: "right" }
  | { kind: "error"; entry: Entry }
  /** With a variation, the answer was right until that changed the data. */
  | { kind: "wrong"; hint: Localized; difference: Difference; variation: string };

interface Outcome {
  failure: Entry | undefined;
  /** For each check, what each of its alternatives gave. */
  readings: string[][];
}

async function read(bench: Workbench, check: string, answer: Entry[]): Promise<string> {
  if (check === "reply") return answer.at(-1)?.output ?? "";
  const command = check.replace(/^hops /, "");
  const entries = await bench.run(command);
  if (command !== check) return String(hopsOf(await framesOf(bench.session, entries.at(-1))));
  return entries.flatMap((entry) => (entry.command.startsWith(":") ? [] : [entry.output])).join("\n");
}

/** Judges answers to one exercise by their results, in a workspace of its own. */
export class Judge {
  private readonly exercise: Exercise;

  constructor(
    private readonly bench: Workbench,
    private readonly page: Page,
    private readonly index: number,
  ) {
    this.exercise = page.blocks[index] as Exercise;
  }

  async verdict(answer: string): Promise<Verdict> {
    const given = await this.outcomes(answer);
    const failure = given[0]?.failure;
    if (failure) return { kind: "error", entry: failure };
    const model = await this.outcomes(this.exercise.answer);
    for (const [round, variation] of ["", ...this.exercise.variations].entries()) {
      for (const [index, check] of this.exercise.checks.entries()) {
        const [got = [], [wanted = ""] = []] = [given, model].map((outcomes) => outcomes[round]?.readings[index]);
        if (got.includes(wanted)) continue;
        const difference = { check: check.split(" | ")[0] ?? "", got: got[0] ?? "", wanted };
        return { kind: "wrong", hint: await this.hintFor(given), difference, variation };
      }
    }
    return { kind: "right" };
  }

  /** A known mistake is recognised by its results, however it was spelled. */
  private async hintFor(given: Outcome[]): Promise<Localized> {
    const results = (outcomes: Outcome[]): string => JSON.stringify(outcomes.map(({ readings }) => readings));
    for (const { answer, hint } of this.exercise.mistakes) {
      if (results(await this.outcomes(answer)) === results(given)) return hint;
    }
    return this.exercise.hint;
  }

  private async outcomes(answer: string): Promise<Outcome[]> {
    const { bench, exercise } = this;
    const outcomes: Outcome[] = [];
    for (const variation of ["", ...exercise.variations]) {
      await bench.replay(this.page, this.index);
      await bench.run(variation);
      const entries = await bench.run(answer);
      const readings: string[][] = [];
      for (const check of exercise.checks) {
        const alternatives: string[] = [];
        for (const alternative of check.split(" | ")) alternatives.push(await read(bench, alternative, entries));
        readings.push(alternatives);
      }
      outcomes.push({ failure: entries.find(({ failed }) => failed), readings });
    }
    return outcomes;
  }
}
