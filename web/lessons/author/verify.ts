import { baseLocale } from "../../messages/languages.ts";
import { leadOf } from "../../picture/lanes.ts";
import { sentence } from "../../picture/words.ts";
import { type Entry, openSession } from "../../session/index.ts";
import { measure } from "../measures.ts";
import { makeQuestion } from "../questions.ts";
import { framesOf, frozenClock, hopsOf, Runner, readingFit } from "../runner.ts";
import { type Block, isOneOf, type Lesson, type Page, type Practice, type Snippet, tableKinds } from "../types.ts";
import { type Finding, failure, fault, replyOf, warning } from "./findings.ts";
import { exerciseFindings } from "./verify-exercise.ts";

const seedsPerQuiz = 25;
const replyLine = /^\s*(\d+\) |\((integer|nil|error|empty array)\)|"[^"]*"\s*$|OK\s*$)/;

/** A reply on one line, without redis-cli's numbering, quotes and "(integer)". */
function flat(output: string): string {
  return output.replace(/^(\s*\d+\) )+|\(integer\) |"/gm, "").replace(/\s+/g, " ");
}

async function stageText({ session }: Runner, entry: Entry, { picture }: Page): Promise<string> {
  const frames = await framesOf(session, entry, picture);
  const sentences = frames.map((frame) =>
    sentence(leadOf(frame).say, baseLocale).reduce((text, part) => text + part.text, ""),
  );
  return [...sentences, `${hopsOf(frames)} hops`].join("\n");
}

async function* snippetFaults(
  runner: Runner,
  page: Page,
  { claims = [] }: Snippet,
  entries: Entry[],
): AsyncGenerator<string> {
  const claimed = new Set<Entry>();
  for (const { line, about, text } of claims) {
    const entry = entries.findLast((ran) => ran.line <= line);
    if (!entry) yield `no command comes before "${text}"`;
    else if (about === "stage") {
      const said = await stageText(runner, entry, page);
      if (!said.includes(text)) yield `for ${entry.command} the stage does not say "${text}". It says:\n${said}`;
    } else {
      claimed.add(entry);
      if (flat(replyOf(entry)) !== flat(text)) yield `${entry.command} replies ${flat(replyOf(entry))}, not ${text}`;
    }
  }
  for (const entry of entries) if (entry.failed && !claimed.has(entry)) yield failure(entry);
}

const showsReplies = (block: Block): block is Snippet =>
  block.type === "snippet" && block.script.split("\n").some((line) => replyLine.test(line));

/** A block that was copied from redis-cli shows replies as text, and they may be another workspace's. */
function* staleReplies({ script }: Snippet, entries: Entry[]): Generator<string> {
  const lines = script.split("\n");
  for (const [index, entry] of entries.entries()) {
    const below = lines.slice(entry.line, (entries[index + 1]?.line ?? Infinity) - 1);
    const shown = flat(below.filter((line) => replyLine.test(line)).join("\n")).trim();
    const reply = flat(replyOf(entry)).trim();
    if (shown && shown !== reply) yield `${entry.command} replies ${reply}, but the block shows ${shown}`;
  }
}

async function* practiceFaults(runner: Runner, { script }: Practice): AsyncGenerator<string> {
  const entries = await runner.run(script);
  const [broken, last] = [entries.filter(({ failed }) => failed), entries.at(-1)];
  if (broken.length > 0) return yield* broken.map(failure);
  const storyboard = last && (await runner.session.storyboard(last.id, { ...readingFit, practice: true }));
  const lines = script.split("\n");
  if (last?.line !== lines.length || !storyboard?.frames.some((frame) => leadOf(frame).move)) {
    yield `there is nothing to do by hand in ${lines.at(-1)}`;
  }
}

async function* pageFaults(runner: Runner, page: Page): AsyncGenerator<string> {
  const seen = await runner.load(page.setup);
  for (const entry of seen.filter(({ failed }) => failed)) yield failure(entry);
  for (const block of page.blocks) {
    if (block.type !== "snippet") continue;
    const entries = await runner.run(block.script, block.other);
    seen.push(...entries);
    yield* snippetFaults(runner, page, block, entries);
  }
  const replies = seen.map((entry) => runner.latest(entry).output).join("\n");
  for (const quote of new Set(page.claims)) {
    if (!`${replies}\n`.includes(`${quote}\n`)) yield `the text quotes ${quote}, which no command on the page replies`;
  }
  for (const [index, block] of page.blocks.entries()) {
    if (block.type === "practice") {
      await runner.replay(page, index);
      yield* practiceFaults(runner, block);
    }
    if (block.type === "quiz")
      for (let seed = 1; seed <= seedsPerQuiz; seed++) await makeQuestion(runner, block.kind, seed);
    if (block.type === "figure" && isOneOf(tableKinds, block.kind)) {
      await measure(runner, block.kind, 1);
    }
  }
}

async function* pageFindings(runner: Runner, page: Page): AsyncGenerator<Finding> {
  for await (const text of pageFaults(runner, page)) yield fault(text);
  const runs = await runner.replay(page, page.blocks.findLastIndex(showsReplies) + 1);
  for (const [index, entries] of runs.entries()) {
    const block = page.blocks[index];
    if (block && showsReplies(block)) yield* [...staleReplies(block, entries)].map(warning);
  }
  for (const [index, { type }] of page.blocks.entries()) {
    if (type === "exercise") yield* exerciseFindings(runner, page, index);
  }
}

/** Runs all of a lesson, and lists where the engine disagrees with it and where an exercise may misjudge. */
export async function verify(lesson: Lesson): Promise<Finding[]> {
  const runner = new Runner(openSession(frozenClock()));
  const findings: Finding[] = [];
  try {
    for (const page of lesson.pages) {
      const title = page.title[baseLocale] || lesson.title[baseLocale];
      for await (const { kind, text } of pageFindings(runner, page)) findings.push({ kind, text: `${title}: ${text}` });
    }
  } finally {
    runner.close();
  }
  return findings;
}
