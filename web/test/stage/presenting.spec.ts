import { expect, test } from "../support/index.ts";
import { board } from "./cases.ts";
import { openStage } from "./driver.ts";

test("presenting starts a command that was playing from its first step, and waits", async ({ page, site }) => {
  const driver = await openStage(page, site, board);
  await driver.run("ZRANK board mia", 3);
  await driver.button("Play").click();
  await driver.button("Present").click();
  await expect(driver.stage.locator(".counter")).toHaveText(/^1 \//);
  await expect(driver.button("Play")).toBeAttached();
});

test("after a look into a fold, the clicker goes back to the step that was left", async ({ page, site }) => {
  const driver = await openStage(page, site, [":fill players 200"]);
  await driver.run("ZRANGE players 150 152", 4);
  await driver.button("Present").click();
  const sentence = await driver.narration.textContent();
  for (const goBack of [() => page.keyboard.press("PageDown"), () => driver.button("Back to the command").click()]) {
    await driver
      .button(/folded/)
      .first()
      .click();
    await expect(driver.narration).toContainText("200 members");
    await goBack();
    await expect(driver.narration).toHaveText(sentence);
    await expect(driver.stage.locator(".presented")).toHaveText("ZRANGE players 150 152");
  }
});

test("a folded set fills a projector with large labels", async ({ page, site }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  const driver = await openStage(page, site, [":fill players 200"]);
  await driver.run("ZRANGE players 150 152", 4);
  await driver.button("Present").click();
  const smallest = () =>
    driver.picture.evaluate((picture) =>
      Math.min(...[...picture.querySelectorAll("text")].map((text) => Number(text.getAttribute("font-size")))),
    );
  await expect.poll(smallest).toBeGreaterThan(23);
  const [art, window] = [await driver.picture.locator(".art").boundingBox(), await driver.picture.boundingBox()];
  expect(art.height / window.height).toBeGreaterThan(0.6);
});
