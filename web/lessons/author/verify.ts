import { leadOf } from "../../picture/lanes.ts";
import { sentence } from "../../picture/words.ts";
import { type Entry, noticeText, openSession } from "../../session/index.ts";
import { Judge } from "../judge.ts";
import { measure } from "../measures.ts";
import { makeQuestion } from "../questions.ts";
import type { Exercise, Lesson, Page, Snippet } from "../types.ts";
import { framesOf, hopsOf, Workbench } from "../workbench.ts";

const seedsPerQuiz = 25;

const replyOf = ({ output, notice }: Entry): string => output || (notice ? noticeText(notice, "en") : "");
const failure = (entry: Entry): string => `${entry.command} fails: ${replyOf(entry)}`;

/** A reply on one line, without redis-cli's numbering, quotes and "(integer)". */
function flat(output: string): string {
  return output.replace(/^(\s*\d+\) )+|\(integer\) |"/gm, "").replace(/\s+/g, " ");
}

async function stageText({ session }: Workbench, entry: Entry): Promise<string> {
  const frames = await framesOf(session, entry);
  const sentences = frames.map((frame) =>
    sentence(leadOf(frame).say, "en").reduce((text, part) => text + part.text, ""),
  );
  return [...sentences, `${hopsOf(frames)} hops`].join("\n");
}

async function* snippetFaults(bench: Workbench, { claims = [] }: Snippet, entries: Entry[]): AsyncGenerator<string> {
  const claimed = new Set<Entry>();
  for (const { line, about, text } of claims) {
    const entry = entries.findLast((ran) => ran.line <= line);
    if (!entry) yield `no command comes before "${text}"`;
    else if (about === "stage") {
      const said = await stageText(bench, entry);
      if (!said.includes(text)) yield `for ${entry.command} the stage does not say "${text}". It says:\n${said}`;
    } else {
      claimed.add(entry);
      if (flat(replyOf(entry)) !== flat(text)) yield `${entry.command} replies ${flat(replyOf(entry))}, not ${text}`;
    }
  }
  for (const entry of entries) if (entry.failed && !claimed.has(entry)) yield failure(entry);
}

async function* exerciseFaults(bench: Workbench, page: Page, index: number): AsyncGenerator<string> {
  const { start, answer, also, mistakes, checks, variations } = page.blocks[index] as Exercise;
  await bench.replay(page, index);
  const probes = checks.filter((check) => check !== "reply").map((check) => check.replace(/^hops | \| .*/g, ""));
  const entries = await bench.run([...variations, answer, ...probes].join("\n"));
  const broken = entries.filter(({ failed }) => failed);
  // Verdicts that rest on a mistyped command would only hide it.
  if (broken.length > 0) return yield* broken.map((entry) => `in the exercise, ${failure(entry)}`);
  const judge = new Judge(bench, page, index);
  for (const right of [answer, ...also]) {
    const verdict = await judge.verdict(right);
    if (verdict.kind === "error") yield failure(verdict.entry);
    if (verdict.kind === "wrong") yield `the right answer ${right} fails the check ${verdict.difference.check}`;
  }
  if ((await judge.verdict(start)).kind === "right") yield `the exercise for ${answer} passes with nothing done`;
  for (const { answer: wrong, hint } of mistakes) {
    const verdict = await judge.verdict(wrong);
    if (verdict.kind === "right") yield `the wrong answer ${wrong} passes`;
    else if (verdict.kind === "error") yield `${failure(verdict.entry)}, so its hint would never be shown`;
    else if (verdict.hint !== hint) yield `no check tells the wrong answer ${wrong} from an earlier one`;
  }
}

async function* pageFaults(bench: Workbench, page: Page): AsyncGenerator<string> {
  const seen = await bench.load(page.setup);
  for (const entry of seen.filter(({ failed }) => failed)) yield failure(entry);
  for (const block of page.blocks) {
    if (block.type !== "snippet") continue;
    const entries = await bench.run(block.script, block.other);
    seen.push(...entries);
    yield* snippetFaults(bench, block, entries);
  }
  const replies = seen.map((entry) => bench.latest(entry).output).join("\n");
  for (const quote of new Set(page.claims)) {
    if (!`${replies}\n`.includes(`${quote}\n`)) yield `the text quotes ${quote}, which no command on the page replies`;
  }
  for (const [index, block] of page.blocks.entries()) {
    if (block.type === "exercise") yield* exerciseFaults(bench, page, index);
    if (block.type === "quiz")
      for (let seed = 1; seed <= seedsPerQuiz; seed++) await makeQuestion(bench, block.kind, seed);
    if (block.type === "figure" && block.kind !== "cascade" && block.kind !== "cascade-zset") {
      await measure(bench, block.kind, 1);
    }
  }
}

/** Runs all of a lesson, and lists where the engine disagrees with it. */
export async function verify(lesson: Lesson): Promise<string[]> {
  const bench = new Workbench(openSession());
  const faults: string[] = [];
  try {
    for (const page of lesson.pages) {
      for await (const fault of pageFaults(bench, page)) faults.push(`${page.title.en || lesson.title.en}: ${fault}`);
    }
  } finally {
    bench.close();
  }
  return faults;
}
