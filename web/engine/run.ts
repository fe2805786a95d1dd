import { reasonText } from "../messages/hints.ts";
import type { LineResult, Update } from "../wire.gen.ts";
import type { Result, RunOptions } from "./engine.d.ts";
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

/** Visits the results that follow one as its `plain`, with how many lines and events further on each is. */
function eachPlain({ plain }: LineResult, visit: (command: string, output: string, further: number) => void): void {
  if (plain === "") return;
  const texts = plain.split("\0");
  for (let i = 2; i < texts.length; i += 2) visit(texts[i - 1] as string, texts[i] as string, i / 2);
}

/** An update's results, with one of its own for each plain line. */
export function unfolded(results: LineResult[]): LineResult[] {
  const all: LineResult[] = [];
  for (const result of results) {
    all.push(result);
    eachPlain(result, (command, output, further) => {
      const event = result.event + further;
      all.push({
        client: result.client,
        name: "",
        outside: false,
        line: result.line + further,
        command,
        output,
        exact: "",
        failed: false,
        waiting: false,
        woken: false,
        pushed: false,
        position: event,
        event,
        hint: null,
        notice: null,
        plain: "",
      });
    });
  }
  return all;
}

/** Runs a text to its end. */
export function runText(instance: Instance, workspace: number, text: string, { onPassedOver }: RunOptions): Result[] {
  const lines: Result[] = [];
  const waiting = new Map<number, { index: number; line: Answered }>();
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
      if (result.waiting) waiting.set(result.client, { index: lines.length, line: result });
      const wait = result.woken ? waiting.get(result.client) : undefined;
      if (wait) lines[wait.index] = resultOf(withAnswer(wait.line, result), "en");
      else lines.push(resultOf(result, "en"));
      eachPlain(result, (command, output) => lines.push({ command, output }));
    }
    if (update.job.state === "over") break;
    update = instance.request<Update>(["step", workspace, job, sliceMilliseconds]);
  }
  for (const { line, text, reason } of update.job.paste?.lines ?? []) {
    if (reason) onPassedOver?.({ line, text, reason: reasonText(reason, "en"), commands: reason.choices });
  }
  const notice = update.job.refusal;
  if (notice) lines.push(resultOf({ command: "", output: "", failed: true, hint: null, notice }, "en"));
  return lines;
}
