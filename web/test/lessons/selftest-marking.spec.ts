import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { compileCourse } from "../../build/lessons.ts";
import { seededDraw } from "../../lessons/random.ts";
import { readingFit } from "../../lessons/runner.ts";
import { paperOf } from "../../lessons/selftest/paper.ts";
import { writes } from "../../lessons/selftest/using.ts";
import { leadOf } from "../../picture/lanes.ts";
import { bundle, expect, type StaticServer, serve, test } from "../support/index.ts";

let marking: typeof import("./selftest-entry.ts");
let site: StaticServer;
const seeds = Array.from({ length: 25 }, (_, index) => index * 7919);

test.afterAll(() => site.close());
test.beforeAll(async () => {
  const path = test.info().outputPath("marking.mjs");
  mkdirSync(dirname(path), { recursive: true });
  site = await serve();
  const define = { "import.meta.url": JSON.stringify(site.url) };
  writeFileSync(path, await bundle("web/test/lessons/selftest-entry.ts", { define, minify: false }));
  marking = await import(pathToFileURL(path).href);
});

/** Answers near a right one. */
function nearMisses(answer) {
  const values = answer.split(" ");
  const altered = values.map((value, at) =>
    values.with(at, /^\d/.test(value) ? Number(value) + 1 : `${value}x`).join(" "),
  );
  const others = [
    values.toReversed().join(" "),
    values.slice(1).join(" "),
    `${answer} ${values[0]}`,
    `-${answer}`,
    `1${answer}`,
  ];
  return [...altered, ...others].filter((other) => other !== answer);
}

test("each question has an answer, which is accepted however it is typed, and others are refused", async () => {
  const runner = marking.newRunner();
  const given = new Map();
  for (const seed of seeds) {
    expect(paperOf(seed)).toHaveLength(10);
    for (const question of paperOf(seed)) {
      const posed = await marking.pose(runner, question);
      const { answer, entry } = posed;
      const where = `${seed}: ${JSON.stringify(question)}`;
      const { entries } = runner.session.state;
      expect(
        entries.some(({ failed }) => failed),
        where,
      ).toBe(false);
      const { frames } = await runner.session.storyboard(entry.id, {
        ...readingFit,
        practice: question.kind === "hand",
      });
      if (question.kind === "hand")
        expect(frames.filter((frame) => leadOf(frame).move).length, where).toBeGreaterThan(2);
      if (question.kind === "hand" || question.kind === "write") continue;
      expect(answer, where).toMatch(/^\w+( \w+)*$/);
      const wide = answer.replace(/\d/g, (digit) => "０１２３４５６７８９"[digit]).replaceAll(" ", "，");
      const typed = [answer, ` ${answer.toUpperCase()} `, answer.replaceAll(" ", ", "), wide];
      if (question.kind === "reply") typed.push(entries.at(-1).output);
      expect(
        typed.filter((text) => !marking.isRight(posed, text)),
        where,
      ).toEqual([]);
      expect(
        nearMisses(answer).filter((text) => marking.isRight(posed, text)),
        where,
      ).toEqual([]);
      if (question.options) expect(question.options.filter((option) => marking.isRight(posed, option))).toHaveLength(1);
      const subject = question.quiz ?? String(question.taught);
      given.set(subject, [...(given.get(subject) ?? []), answer]);
    }
  }
  const guessable = [...given].filter(([, answers]) => answers.length > 3 && new Set(answers).size === 1);
  expect(guessable).toEqual([]);
  runner.close();
});

test("a written answer is judged by its results, on other data too", async () => {
  const runner = marking.newRunner();
  const synonyms = [
    [/^ZRANGE (.*) REV$/, "ZREVRANGE $1"],
    [/^ZRANGE (.*) BYSCORE$/, "ZRANGEBYSCORE $1"],
    [/^ZINCRBY (\w+)/, "ZADD $1 INCR"],
    [/ GT /, " XX GT CH "],
    [/ -inf /, " 0 "],
    [/mon tue WEIGHTS 1 (\d)/, "tue mon WEIGHTS $1 1"],
    [/^ZREMRANGEBYRANK board 0 -(\d)/, (_, end) => `ZRANGESTORE board board 0 ${end - 2} REV`],
  ];
  const draw = seededDraw(5);
  for (const question of [...writes, ...writes].map((make) => make(draw))) {
    const { answer, entry } = await marking.pose(runner, question);
    const words = answer.split(" ");
    const right = new Set([answer, ...synonyms.map(([pattern, other]) => answer.replace(pattern, other))]);
    const [after] = question.check === "reply" ? [entry] : await runner.run(question.check);
    const printed = [...after.output.matchAll(/"(.*)"/g)].map(([, word]) => word);
    const pairs = printed.map((_, at) => printed[at ^ 1]).join(" ");
    const wrong = [
      question.check === "reply"
        ? `RPUSH mine ${printed.join(" ")}\nLRANGE mine 0 -1`
        : `DEL ${words[1]}\nZADD ${words[1]} ${pairs}`,
      "PING",
      `${answer}\nFLUSHALL`,
      ...words.slice(1).map((_, at) => words.toSpliced(at + 1, 1).join(" ")),
      ...words.flatMap((word, at) => (/^-?\d+$/.test(word) ? [words.with(at, Number(word) + 1).join(" ")] : [])),
      ...(answer.includes("(") ? [answer.replace("(", "")] : []),
    ];
    const passed = [];
    for (const text of [...right, ...wrong]) {
      if ((await marking.judgeWritten(runner, question, text)).kind === "right") passed.push(text);
    }
    expect(right.size, answer).toBe(2);
    expect(passed).toEqual([...right]);
  }
  runner.close();
});

test("each question's lesson has the page that it names", async () => {
  const course = await compileCourse();
  const missing = seeds
    .flatMap(paperOf)
    .filter(({ taught: [id, page = 1] }) => !course.find((lesson) => lesson.id === id)?.pages[page - 1]);
  expect(missing).toEqual([]);
});

test("a link to a test keeps its questions", async () => {
  const runner = marking.newRunner();
  const lines = [];
  for (const seed of [1, 424242]) {
    for (const question of paperOf(seed)) {
      const { entry, answer } = await marking.pose(runner, question);
      lines.push(
        `${seed} ${question.quiz ?? question.kind}: ${question.script?.join("; ") ?? entry.command} => ${answer}\n`,
      );
    }
  }
  expect(lines.join("")).toBe(readFileSync(new URL("selftest-questions.txt", import.meta.url), "utf8"));
  runner.close();
});
