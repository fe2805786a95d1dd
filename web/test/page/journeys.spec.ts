import { expect, test } from "../support/index.ts";
import { open, openWidget } from "./driver.ts";

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 760 }, isMobile: true, hasTouch: true, locale: "zh-CN" });

  test("the lowered limit is in plain sight", async ({ page, site }) => {
    const driver = await open(page, site.url);
    await expect(driver.output.getByText("SET zset-max-listpack-entries 4")).toBeInViewport({ ratio: 1 });
  });

  test("the first lesson's three members are all drawn", async ({ page, site }) => {
    const driver = await open(page, `${site.url}#lesson=first-steps`);
    await driver.button("运行").first().click();
    const player = page.locator("zset-lesson-snippet zset-player");
    await player.getByRole("slider").press("End");
    await expect(player.getByRole("button", { name: /，分值 / })).toHaveCount(3);
  });

  test("two members with an article's long names are both drawn", async ({ page, site }) => {
    const driver = await open(page, site.url);
    await driver.run("ZADD game 1500 player_42 2300 player_17\nZRANGEBYSCORE game 1000 2000");
    await expect(driver.host.getByRole("button", { name: /^player_/ })).toHaveCount(2);
  });

  test("an exercise says that Redis needs no semicolon", async ({ page, site }) => {
    const driver = await open(page, `${site.url}#lesson=first-steps`);
    await driver.button("动手试试").click();
    await page.getByRole("textbox", { name: "你的答案" }).first().fill("ZADD laps 65 dee；");
    await driver.button("检查").first().click();
    await expect(page.locator("zset-lesson-exercise").first()).toContainText("Redis 不需要分号");
  });
});

test("the arrow keys step the stage from the console, unless there is text to move in", async ({ page, site }) => {
  const driver = await open(page, site.url);
  await driver.seek(2);
  await driver.input.press("ArrowRight");
  await driver.input.press("PageDown");
  await driver.output.press("ArrowLeft");
  await expect.poll(() => driver.step()).toBe(3);
  await driver.input.fill("PING");
  await driver.input.press("ArrowLeft");
  expect(await driver.step()).toBe(3);
});

test("a link opens with its command in sight in the console", async ({ page, context, site }) => {
  const driver = await open(page, site.url);
  await driver.run("ZINCRBY board 1 ivy\n".repeat(20));
  await driver.output.getByText("board mia").click();
  await expect(driver.output.locator(".on-stage")).toContainText("ZRANK");
  const other = await open(await context.newPage(), await driver.shareLink());
  await expect(other.output.locator(".on-stage", { hasText: "ZRANK board mia" })).toBeInViewport();
});

test("a widget follows its page into another language", async ({ page, site }) => {
  const driver = await openWidget(page, site);
  await page.evaluate(() => document.documentElement.setAttribute("lang", "zh-CN"));
  await expect(driver.input).toHaveAccessibleName("命令");
});

test("a block that ends in a refusal plays what worked, and a reload comes back to its key", async ({ page, site }) => {
  const driver = await open(page, site.url);
  await driver.enter("ZADD mine 1 a\nZADD key score value");
  await expect(driver.output.locator(".on-stage .command")).toHaveText("ZADD mine 1 a");
  await driver.expectReply("ZCARD mine", "(integer) 1");
  await driver.saved();
  await page.reload();
  await driver.ready();
  await expect(driver.host.locator(".tab[aria-current]")).toHaveText("mine");
});
