import { expect, test } from "../support/index.ts";
import { Learner } from "./support.ts";

test.use({ reducedMotion: "reduce" });

const [wide, narrow] = [
  { width: 1280, height: 720 },
  { width: 390, height: 760 },
];

/** Answers the move in hand, and says whether there was one. */
const answer = (player, right = true) =>
  player.evaluate(async (each, right) => {
    await each.seek(-1);
    const { move } = each;
    const wrong = move?.options.find(({ id }) => id !== move.answer)?.id ?? "999";
    if (move) each.practising.answer(right ? move.answer : wrong);
    return Boolean(move);
  }, right);

/** The moves made, and whether the one in hand has been missed. */
const expectMoves = (player, made, missed) =>
  expect
    .poll(() => player.evaluateAll((all) => all.map(({ attempt }) => [attempt?.made, attempt?.refused.size > 0])))
    .toEqual([[made, missed]]);

test("a test's operation by hand keeps its moves and its misses", async ({ page, site }) => {
  await page.goto(`${site.url}#lesson=test-42`);
  const [player, dots] = [page.locator("zset-test zset-player"), page.locator("zset-test .dot")];
  await dots.last().click();
  await expect(page.locator("zset-test-question .controls")).toHaveAttribute("aria-busy", "false");
  await answer(player);
  await answer(player, false);
  await dots.first().click();
  await dots.last().click();
  await expectMoves(player, [true], true);
  await page.reload();
  await expectMoves(player, [true], true);
  while (await answer(player));
  await expect(dots.last()).toHaveClass(/isMissed/);
});

for (const [first, second] of [
  [wide, narrow],
  [narrow, wide],
]) {
  test(`a lesson's practice outlasts a resize from ${first.width} px, a turned page and a reload`, async ({
    page,
    site,
  }) => {
    await page.setViewportSize(first);
    await page.goto(`${site.url}#lesson=skiplist&page=6`);
    const learner = new Learner(page);
    const [practice, player] = [learner.block("practice"), page.locator("zset-player:visible")];
    const begun = () => expect(practice.locator(".box.active .begin")).toHaveAttribute("aria-busy", "false");
    await learner.button("Do it by hand").click();
    await begun();
    await answer(player);
    await page.setViewportSize(second);
    await expect(practice.locator("zset-player")).toHaveCount(second === narrow ? 1 : 0);
    await expectMoves(player, [true], false);
    await answer(player);
    await learner.button("Back").click();
    await learner.button("Next").click();
    await learner.button("Go on by hand").click();
    await begun();
    await expectMoves(player, [true, true], false);
    await expect.poll(() => page.evaluate(() => Object.values(sessionStorage).join())).toContain("ZRANK s e");
    await page.reload();
    await begun();
    await expectMoves(player, [true, true], false);
    while (await answer(player));
    await expect(practice.locator(".solved")).toBeVisible();
    await learner.button("Back").click();
    await expect(page.locator("zset-playground")).toHaveJSProperty("practice", false);
  });
}

test("on a phone, practice follows the learner to the console and back, and a refusal can be read whole", async ({
  page,
  site,
}) => {
  await page.setViewportSize(narrow);
  await page.goto(`${site.url}#lesson=skiplist&page=6`);
  const practice = new Learner(page).block("practice");
  const [onStage, onPage] = [page.locator("zset-stage zset-player"), practice.locator("zset-player")];
  await practice.locator(".begin").click();
  await expect(practice.locator(".box.active .begin")).toHaveAttribute("aria-busy", "false");
  await answer(onPage);
  // A phone's keyboard changes only the height.
  await page.setViewportSize({ ...narrow, height: 700 });
  await page.locator(".pane-tabs").getByText("Console").click();
  await expectMoves(onStage, [true], false);
  await answer(onStage);
  await page.locator(".pane-tabs").getByText("Lesson").click();
  await expectMoves(onPage, [true, true], false);
  await answer(onPage, false);
  const hidden = await onPage.locator(".verdict.wrong").evaluate((said) => said.scrollHeight - said.clientHeight);
  expect(hidden).toBe(0);
});
