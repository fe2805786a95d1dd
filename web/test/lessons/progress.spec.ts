import { readFileSync } from "node:fs";
import { compileCourse } from "../../build/lessons.ts";
import { blockKey, readProgress, scoreOf } from "../../lessons/progress.ts";
import { expect, test } from "../support/index.ts";
import { Learner, siteWith } from "./support.ts";

/** As the first release stored it: every exercise solved and every block edited, each draft naming its page. */
const version1 = JSON.parse(readFileSync(new URL("progress-1.json", import.meta.url), "utf8"));

test("progress of version 1 keeps every solved exercise, draft, page and finished lesson of the course", async () => {
  const course = await compileCourse();
  expect(Object.keys(version1)).toHaveLength(14);
  for (const [id, old] of Object.entries<{ page: number; solved: string[]; drafts: object }>(version1)) {
    const lesson = course.find((known) => known.id === id);
    const progress = readProgress(lesson, JSON.stringify(old));
    const blocks = lesson.pages.flatMap((page) => page.blocks.map((block) => ({ page, block })));
    const keyed = blocks.flatMap(({ page, block }) =>
      block.type === "snippet" || block.type === "exercise" ? [{ page, block, key: blockKey(lesson, block) }] : [],
    );
    const solved = keyed.filter(({ key }) => progress.solved.includes(key));
    expect(solved.map(({ block }) => "answer" in block && block.answer)).toEqual(old.solved);
    const edited = keyed.filter(({ key }) => key in progress.drafts);
    expect(edited.map(({ key }) => progress.drafts[key])).toEqual(Object.values(old.drafts));
    for (const { page, key } of edited)
      expect(progress.drafts[key]).toContain(page.title.en.replace("worker", "consumer"));
    expect(progress).toMatchObject({ version: 2, page: old.page, reachedEnd: true });
    expect(lesson.pages[progress.page].title.en).toBe("Your turn");
    expect(scoreOf(lesson, progress).done, id).toBe(true);
    for (const unfinished of [{ solved: old.solved.slice(1) }, { reachedEnd: false }]) {
      expect(scoreOf(lesson, readProgress(lesson, JSON.stringify({ ...old, ...unfinished }))).done, id).toBe(false);
    }
    expect(readProgress(lesson, JSON.stringify(progress))).toEqual(progress);
  }
});

test("a browser's progress of version 1 is shown, and outlasts the next change", async ({ page, site }) => {
  await page.goto(`${site.url}NOTICES.txt`);
  await page.evaluate((old) => localStorage.setItem("zset-playground:lesson:ties", JSON.stringify(old)), version1.ties);
  await page.goto(`${site.url}#lesson=ties`);
  const learner = new Learner(page);
  await learner.block("exercise", 1).locator("textarea").fill("PING");
  await page.reload();
  await expect(learner.panel.locator(".box .solved")).toHaveCount(2);
  await expect(learner.block("exercise").locator("textarea")).toHaveValue(/Your turn/);
  await expect(learner.block("exercise", 1).locator("textarea")).toHaveValue("PING");
});

test("exercises with one model answer are solved and edited apart", async ({ page }) => {
  const task = "## Same\n```exercise\nanswer: ZADD q 1 a\ncheck: ZRANGE q 0 -1 WITHSCORES\nhint: Use `ZADD`.\n```\n";
  await page.goto(`${await siteWith({ "twins.md": `# Twins\n${task}${task}` })}offline.html#lesson=twins`);
  const learner = new Learner(page);
  await expect(await learner.answer(learner.block("exercise"), "zadd q 1 a")).toHaveText("That's right.");
  await learner.button("Next").click();
  await expect(learner.block("exercise").locator("textarea")).toHaveValue("");
  await expect(learner.panel.locator(".solved")).toHaveCount(0);
  await learner.button("Hint").click();
  await expect(learner.panel.locator(".help code")).toHaveText("ZADD");
  await learner.answer(learner.block("exercise"), "zadd q 1 a");
  await expect(learner.panel.locator(".solved")).toHaveCount(2);
});
