import type { LineResult, Update } from "../wire.gen.ts";
import type { Result } from "./engine.d.ts";
import type { Instance } from "./instance.ts";
import { withinReach } from "./limits.ts";
import { type Answered, resultOf } from "./words.ts";

const job = 1;
const client = 1;
/** Slices keep the results that wait in the module few. */
const sliceMilliseconds = 20;

/** A line that waited, with the answer that ended its wait. Earlier runs of a repeated line stay above it. */
export function withAnswer<Line extends Answered>(line: Line, { output, failed, notice }: LineResult): Line {
  return { ...line, output: joinLines(line.output, output), failed, notice };
}

export function joinLines(first: string, second: string): string {
  return first && second ? `${first}\n${second}` : first + second;
}

/** Runs a text to its end. */
export function runText(instance: Instance, workspace: number, text: string): Result[] {
  const lines: Answered[] = [];
  const waiting = new Map<number, number>();
  let update = instance.request<Update>([
    "run",
    workspace,
    job,
    sliceMilliseconds,
    client,
    withinReach(text),
    "program",
    "",
  ]);
  for (;;) {
    for (const result of update.results) {
      if (result.waiting) waiting.set(result.client, lines.length);
      const index = result.woken ? waiting.get(result.client) : undefined;
      if (index === undefined) lines.push(result);
      else lines[index] = withAnswer(lines[index] as Answered, result);
    }
    if (update.job.state === "over") break;
    update = instance.request<Update>(["step", workspace, job, sliceMilliseconds]);
  }
  const notice = update.job.refusal;
  if (notice) lines.push({ command: "", output: "", failed: true, hint: null, notice });
  return lines.map((line) => resultOf(line, "en"));
}
