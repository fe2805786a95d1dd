import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { paperOf } from "../../lessons/selftest/paper.ts";
import { testWords } from "../../lessons/selftest/words.ts";
import { axeViolations, dist, expect, hostPage, test } from "../support/index.ts";
import { manualLessons, siteWith } from "./support.ts";

const seed = 424242;
const questions = paperOf(seed);

/** Answers the open question rightly, by keyboard alone. */
async function solve(page, { kind, options, quiz }) {
  const question = page.locator("zset-test-question");
  await expect(question.locator(".controls")).toHaveAttribute("aria-busy", "false");
  const answer = await question.evaluate((element) => element.posed.answer);
  if (kind === "hand") {
    const player = question.locator("zset-player");
    while (await question.evaluate((element) => element.open)) {
      await player.locator(".window").press("End");
      await player.evaluate((element) => element.practising.answer(element.move.answer));
    }
  } else if (options || quiz === "path") {
    await question
      .locator(".controls button")
      .nth((options ?? ["right", "down"]).indexOf(answer))
      .press("Enter");
  } else {
    await question.locator("textarea").focus();
    await page.keyboard.type(answer);
    await page.keyboard.press("Enter");
  }
}

test("a learner on a phone goes from the list through a whole test, and each answer is graded", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 390, height: 760 });
  await page.goto(`${site.url}#lesson=index`);
  await page.getByRole("button", { name: "Test yourself" }).click();
  await expect(page).toHaveURL(/#lesson=test-\d+$/);
  await expect(page.getByRole("heading", { name: "Question 1 of 10" })).toBeFocused();
  await page.getByRole("button", { name: "Share test" }).click();
  await page.getByLabel("Test number").fill("12x");
  await page.keyboard.press("Enter");
  await expect(page.locator("zset-test-share")).toContainText("whole number");
  await page.getByLabel("Test number").fill("４２４２４２");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/#lesson=test-424242$/);
  await page.evaluate(() => {
    window.grades = [];
    addEventListener("zset-grade", ({ detail }) => window.grades.push(detail));
  });
  for (const [index, question] of questions.entries()) {
    await expect(page.getByRole("heading", { name: `Question ${index + 1} of 10` })).toBeVisible();
    await expect(page.locator("zset-test-question .controls")).toHaveAttribute("aria-busy", "false");
    await expect(page.locator("zset-console:visible, zset-stage:visible")).toHaveCount(0);
    await expect(page.locator("zset-test .picture")).toHaveCount(
      question.kind === "step" || question.kind === "hand" ? 1 : 0,
    );
    if (question.kind === "step") {
      const player = page.locator("zset-test zset-player");
      const step = await player.evaluate((element) => element.step);
      await player.locator(".window").press("End");
      expect(await player.evaluate((element) => element.step)).toBe(step);
      expect(await player.evaluate(({ frame }) => JSON.stringify(frame))).not.toMatch(/"kind":"fold"|"folded":[1-9]/);
    }
    await solve(page, question);
    await expect(page.locator("zset-test .outcome[role=status]")).toHaveText("That's right.");
    await expect(page.locator("zset-test .onward")).toBeFocused();
    await page.keyboard.press("Enter");
  }
  await expect(page.getByRole("heading", { name: "10 of 10 right" })).toBeFocused();
  const grade = (_, index) => ({
    type: "zset-grade",
    lesson: "test-424242",
    exercise: index + 1,
    right: true,
    solved: index + 1,
    total: 10,
  });
  expect(await page.evaluate(() => window.grades)).toEqual(questions.map(grade));
  await page.getByRole("button", { name: "Share test" }).click();
  await expect(page.getByLabel("Link to this test")).toHaveValue(`${site.url}#lesson=test-424242`);
});

test("from a file and in Chinese, a miss outlasts a reload, and has its replay and its lesson", async ({ browser }) => {
  const page = await browser.newPage({ locale: "zh-CN" });
  const t = testWords.zh;
  await page.goto(`${pathToFileURL(join(dist, "offline.html"))}#lesson=test-${seed}`);
  const [field, outcome] = [page.locator("zset-test textarea"), page.locator("zset-test .outcome[role=status]")];
  await field.fill("<img src=x>");
  await page.reload();
  await expect(field).toHaveValue("<img src=x>");
  expect(await axeViolations(page)).toEqual([]);
  await field.press("Enter");
  await expect(outcome).toContainText(t("given", "<img src=x>"));

  await page.locator("zset-test .dot").nth(2).click();
  await field.fill("ZRANGE");
  await field.press("Enter");
  await expect(page.locator("zset-test [role=alert]")).toContainText("wrong number of arguments");
  await field.fill("PING");
  await field.press("Enter");
  await expect(outcome).toContainText(t("oneAnswer", questions[2].script.at(-1)));
  await page.reload();
  await expect(outcome).toContainText(t("given", "PING"));
  expect(await axeViolations(page)).toEqual([]);

  await page.locator("zset-test .dot").last().click();
  await page.getByRole("button", { name: t("giveUp") }).click();
  await page.getByRole("button", { name: t("results") }).click();
  await expect(page.getByRole("heading", { name: t("score", 0, 10) })).toBeVisible();
  await expect(page.locator("zset-test .marks a")).toHaveCount(3);
  expect(await axeViolations(page)).toEqual([]);
  await page
    .getByRole("button", { name: t("replay") })
    .first()
    .click();
  await expect.poll(() => page.locator("zset-test zset-player").evaluate((player) => player.step)).toBeGreaterThan(0);
  await outcome.getByRole("link").click();
  await expect(page).toHaveURL(new RegExp(`#lesson=${questions[0].taught[0]}`));
  await expect(page.locator("zset-stage")).toBeVisible();
  await page.goBack();
  await expect(outcome).toContainText(t("missed"));
  await page.close();
});

test("a widget offers the number and no link, and a course of one's own has no test", async ({ page, site }) => {
  await page.goto(site.put("host.html", hostPage('<zset-playground lesson="test-7"></zset-playground>')));
  await page.getByRole("button", { name: "Share test" }).click();
  await expect(page.getByLabel("Test number")).toHaveValue("7");
  await expect(page.getByLabel("Link to this test")).toHaveCount(0);

  await page.goto(`${await siteWith({ "podium.md": manualLessons[0] }, "--alone")}offline.html#lesson=test-7`);
  await expect(page.locator("zset-lesson")).toContainText("There is no lesson named");
  await expect(page.getByRole("button", { name: "Test yourself" })).toHaveCount(0);
});
