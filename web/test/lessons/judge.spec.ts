import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { compileCourse } from "../../build/lessons.ts";
import { compile } from "../../lessons/author/compile.ts";
import { bundle, expect, type StaticServer, serve, test } from "../support/index.ts";
import { seeded } from "./support.ts";

const course = await compileCourse();
let judgeOf: typeof import("./judge-entry.ts").judgeOf;
let site: StaticServer;

test.afterAll(() => site.close());
test.beforeAll(async () => {
  const path = test.info().outputPath("judge.mjs");
  mkdirSync(dirname(path), { recursive: true });
  site = await serve();
  const define = { "import.meta.url": JSON.stringify(site.url) };
  writeFileSync(path, await bundle("web/test/lessons/judge-entry.ts", { define, minify: false }));
  ({ judgeOf } = await import(pathToFileURL(path).href));
});

const judgesOf = (lesson) =>
  lesson.pages.flatMap((page) =>
    page.blocks.flatMap(({ type }, index) => (type === "exercise" ? [judgeOf(page, index)] : [])),
  );

/** A verdict, with all that it claims about the answer. */
function said({ kind, remark, change }) {
  const claim = remark?.hint?.en ?? (change ? `${change.kind} ${change.key} ${change.item}` : remark?.strayKey);
  return claim ? `${kind}: ${claim}`.trim() : kind;
}

test("answers that learners give get a true verdict", async () => {
  for (const [lesson, exercise, answer, verdict] of [
    [5, 2, "ZRANGE jobs -inf <now+1800> BYSCORE LIMIT 0 1", /^wrong: That gives the first job even when it is not due/],
    [5, 2, "ZRANGE jobs -inf <now-500> BYSCORE", "wrong"],
    [5, 2, "ZRANGE jobs -inf <now> BYSCORE LIMIT 0 1 WITHSCORES", "right"],
    [5, 2, "ZRANGEBYSCORE jobs -inf <now> WITHSCORES LIMIT 0 1", "right"],
    [5, 2, "ZREM jobs report\nZRANGE jobs -inf <now> BYSCORE LIMIT 0 1", "harmful: removed jobs report"],
    [5, 1, "DEL jobs\nZADD jobs <now+1800> cancel:42", "wrong"],
    [5, 1, "ZADD jobs <now+30> cancel:42", /^wrong: That is due in 30 seconds/],
    [5, 1, "ZADD jobs <now+1800000> cancel:42", "wrong"],
    [5, 1, "ZADD jobs <now+1800> cancel:42\nEXPIRE jobs 1800", "harmful: expiry jobs"],
    [6, 2, "ZADD hits:dee 200 a 200 b\nEXPIRE hits:dee 51", "wrong"],
    [6, 2, "ZADD hits:dee 200 a 200 b\nEXPIRE hits:dee 260", "wrong"],
    [6, 2, "ZADD hits:dee 200 r1 201 r2\nEXPIRE hits:dee 60", "wrong"],
    [6, 2, "ZADD hits:dee 200 r1 200 r2", /^wrong: Both are recorded/],
    [6, 2, "MULTI\nZADD hits:dee 200 甲\nZADD hits:dee 200 乙\nEXPIRE hits:dee 60\nEXEC", "right"],
    [12, 2, "ZRANGESTORE new old 0 -1", "wrong: new"],
    [12, 2, "ZRANGESTORE new old 0 -1\nRENAME new old", "right"],
    [12, 1, "ZCARD team", "wrong"],
    [2, 1, "ZRANGE shops 12 (80 BYSCORE", "wrong: shops"],
    [2, 1, "ZRANGE shop (80 12 BYSCORE", "wrong"],
    [2, 1, "zrange shop 12 79", /^wrong: Without BYSCORE/],
    [2, 2, "ZRANGE 商店 60 -inf BYSCORE REV LIMIT 0 2", "wrong: 商店"],
    [2, 2, "ZRANGE shops 60 -inf BYSCORE REV LIMIT 0 2", "wrong: shops"],
    [2, 2, "ZRANGE shop 4 0 BYSCORE REV LIMIT 0 2", "wrong"],
    [2, 2, "127.0.0.1:6379> zrange shop -inf 60 byscore rev limit 0 2", /^wrong: Nothing matched/],
    [2, 2, "ZREVRANGEBYSCORE shop 60 -inf WITHSCORES LIMIT 0 2", "right"],
    [1, 1, "ZADD laps 65 dee\nZREM lap cy", "wrong: lap"],
    [7, 2, "ZUNIONSTORE total 2 total d7\nDEL d7", /^harmful: removed d7/],
  ] as const) {
    const given = said(await judgesOf(course[lesson - 1])[exercise - 1].verdict(answer));
    if (typeof verdict === "string") expect.soft(given, answer).toBe(verdict);
    else expect.soft(given, answer).toMatch(verdict);
  }
});

test("no right answer stays right with a random harm added, and a remark on it is true", async () => {
  const pick = seeded(1);
  const harms = [
    (key) => `DEL ${key}`,
    (key) => `RENAME ${key} elsewhere`,
    (key) => `PEXPIRE ${key} ${pick([1, 999, 86_400_000])}`,
    (key) => `ZPOP${pick(["MIN", "MAX"])} ${key}`,
    (key) => `ZREMRANGEBYRANK ${key} ${pick(["0 -1", "1 -1", "0 -2"])}`,
    (key) => `SET ${key} x`,
    () => "FLUSHALL",
  ];
  let tried = 0;
  for (const { trials, verdict } of course.flatMap(judgesOf)) {
    const { answer, also, checks } = trials.exercise;
    const keys = [...(await trials.start("")).keys()];
    for (let round = 0; round < 4 && keys.length > 0; round++, tried++) {
      const [key, right] = [pick(keys), pick([answer, ...also])];
      const harm = pick(harms)(key);
      const harmed = checks.includes("reply") ? `${harm}\n${right}` : `${right}\n${harm}`;
      const { kind, change, remark } = await verdict(harmed);
      expect.soft(kind, harmed).not.toBe("right");
      if (change && harm !== "FLUSHALL") expect.soft(change.key, harmed).toBe(key);
      if (remark?.strayKey) expect.soft(remark.strayKey, harmed).toBe("elsewhere");
    }
  }
  expect(tried).toBeGreaterThan(80);
});

test("the clock stands still between trials", async () => {
  const exercise =
    "answer: ZADD q <now+60> job\n  SET t 1 PX 5\ncheck: ZSCORE q job\ncheck: PTTL t\ncheck: TIME\nhint: h";
  const [{ verdict }] = judgesOf(compile("q.md", `# Q\n## One\n~~~exercise\n${exercise}\n~~~`, "own"));
  expect(await verdict("ZADD q <now+60> job\nSET t 1 PX 5")).toEqual({ kind: "right" });
  await new Promise((resolve) => setTimeout(resolve, 1100));
  expect(await verdict("SET t 1 PX 5\nZADD q <now+60> job")).toEqual({ kind: "right" });
});
