// Bundled for Node by the tests, since a session needs the wasm.
import { judge } from "../../lessons/judge/judge.ts";
import { Trials } from "../../lessons/judge/trials.ts";
import { frozenClock, Runner } from "../../lessons/runner.ts";
import type { Page } from "../../lessons/types.ts";
import { openSession } from "../../session/index.ts";

export function judgeOf(page: Page, index: number) {
  const trials = new Trials(new Runner(openSession(frozenClock())), page, index);
  return { trials, verdict: (answer: string) => judge(trials, answer) };
}
