import { expect, test } from "../support/index.ts";
import { board } from "./cases.ts";
import { openStage } from "./driver.ts";

test.use({ hasTouch: true, isMobile: true });

test("on a phone held sideways, the towers stay in view while a command is typed", async ({ page, site }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  const driver = await openStage(page, site, board);
  await driver.widget.evaluate((widget) => widget.focusConsole());
  await page.keyboard.type("ZRANK board ken\n");
  await expect(driver.narration).toContainText("ken");
  await expect(driver.stage).toBeInViewport({ ratio: 1 });
  await expect(driver.widget.locator("zset-console textarea")).toBeInViewport({ ratio: 1 });
  await expect(driver.picture).not.toHaveClass(/scrolls/);
});

for (const lang of ["en", "zh"]) {
  test(`the jump field's hint is whole at 390 px in ${lang}`, async ({ page, site }) => {
    await page.setViewportSize({ width: 390, height: 760 });
    const driver = await openStage(page, site, [":fill players 200"], { lang });
    await driver.stage.evaluate((stage) => stage.rest("players"));
    const spare = await driver.stage.getByRole("searchbox").evaluate((field) => {
      const { font, paddingLeft, paddingRight } = getComputedStyle(field);
      const hint = Object.assign(new OffscreenCanvas(1, 1).getContext("2d"), { font }).measureText(field.placeholder);
      return field.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight) - hint.width;
    });
    expect(spare).toBeGreaterThanOrEqual(0);
  });
}
