import { createHash } from "node:crypto";
import { blockKey, readProgress, shortKey, tasksOf } from "../../lessons/progress.ts";
import { seededDraw } from "../../lessons/random.ts";
import { resumedProgress, suspendData, suspendLimit } from "../../lessons/scorm/suspend-data.ts";
import type { Lesson } from "../../lessons/types.ts";
import { expect, test } from "../support/index.ts";

const blocks = Array.from({ length: 60 }, (_, index) => ({ type: "exercise", answer: `ZADD k ${index} a` }));
const lesson = { id: "long", pages: [{ blocks }] } as Lesson;
const keys = tasksOf(lesson).map((task) => blockKey(lesson, task));

test("random progress comes back whole, and its marks without the browser's help", () => {
  const draw = seededDraw(1);
  for (let round = 0; round < 30; round++) {
    const noise = (key: string) => createHash("shake256", { outputLength: 1 + draw(round * 20 + 1) }).update(key);
    const drafts = Object.fromEntries(keys.filter(() => draw(2)).map((key) => [key, `榜${noise(key).digest("hex")}`]));
    const progress = { ...readProgress(lesson, null), page: draw(9), solved: keys.filter(() => draw(2)), drafts };
    const { data, leftOut } = suspendData(new Map([[lesson, progress]]));
    expect(Buffer.byteLength(data)).toBeLessThanOrEqual(suspendLimit);
    if (leftOut.length > 0) expect(data.length + leftOut[0][2].length + 50).toBeGreaterThan(suspendLimit);
    expect(resumedProgress([lesson], data, JSON.stringify(leftOut)).get(lesson)).toEqual(progress);
    expect(resumedProgress([lesson], data).get(lesson).solved).toEqual(progress.solved);
    expect(resumedProgress([lesson], "", JSON.stringify(leftOut)).get(lesson).drafts).toEqual({});
  }
});

test("suspend data of version 1 is resumed", () => {
  const [key] = keys;
  const data = JSON.stringify({
    version: 1,
    lessons: { long: [2, true, [shortKey(key)], { [shortKey(key)]: "PING" }] },
  });
  const progress = resumedProgress([lesson], data).get(lesson);
  expect(progress).toMatchObject({ page: 2, reachedEnd: true, solved: [key], drafts: { [key]: "PING" } });
});
