import { axeViolations, expect, test } from "../support/index.ts";
import { board } from "./cases.ts";
import { openStage } from "./driver.ts";

test.use({ hasTouch: true });

async function rank(page, site) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const driver = await openStage(page, site, board);
  await driver.run("ZRANK board mia", 4);
  return {
    ...driver,
    tip: driver.stage.locator(".tip"),
    label: (text) => driver.picture.getByText(text, { exact: true }),
  };
}

test("a mark explains itself under the pointer", async ({ page, site }) => {
  const { tip, label, stage, narration } = await rank(page, site);
  await label("+4").hover({ force: true });
  await expect(tip).toHaveText("The search followed this link, and added its span of 4.");
  await label("#8").hover({ force: true });
  await expect(tip).toContainText("Rank 8");
  await stage.locator(".hops.long").hover();
  await expect(tip).toContainText("plain linked list");
  await narration.hover();
  await expect(tip).toBeHidden();
});

test("a tap on a mark pauses the command, and explains the mark", async ({ page, site }) => {
  const { tip, label, button } = await rank(page, site);
  await button("Play").tap();
  await label("header").tap({ force: true });
  await expect(tip).toContainText("holds no member");
  await expect(button("Play")).toBeVisible();
});

test("the keyboard reaches every member, and one mark of each other kind", async ({ page, site }) => {
  const { tip, picture } = await rank(page, site);
  await picture.focus();
  const said = [];
  for (let press = 0; press < 40; press++) {
    await page.keyboard.press("Tab");
    if ((await picture.locator(":focus").count()) === 0) break;
    await expect(tip).toBeVisible();
    said.push(await tip.textContent());
    if (press === 12) expect(await axeViolations(page)).toEqual([]);
  }
  expect(said.filter((text) => text.startsWith("One node"))).toHaveLength(10);
  for (const start of ["The header", "A backward link", "The search stands here", "The tail"]) {
    expect(said.filter((text) => text.startsWith(start))).toHaveLength(1);
  }
});
