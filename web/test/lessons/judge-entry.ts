// Bundled for Node by the tests, since a session needs the wasm.
import { judge } from "../../lessons/judge/judge.ts";
import { Trials } from "../../lessons/judge/trials.ts";
import type { Page } from "../../lessons/types.ts";
import { frozenClock, Workbench } from "../../lessons/workbench.ts";
import { openSession } from "../../session/index.ts";

export function judgeOf(page: Page, index: number) {
  const trials = new Trials(new Workbench(openSession(frozenClock())), page, index);
  return { trials, verdict: (answer: string) => judge(trials, answer) };
}
