import { costText } from "../../messages/costs.ts";
import { axeViolations, expect, test } from "../support/index.ts";
import { open } from "./driver.ts";

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing in the ${colorScheme} theme`, async ({ page, site }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const driver = await open(page, site.url);
    await driver.run("ZADD k ana 10\nZREVRANGEBYSCORE board 1 9\nZRANK board mia");
    await driver.seek(4);
    await driver.button("Examples").click();
    expect(await axeViolations(page)).toEqual([]);

    await driver.button("Commands").click();
    await page.getByRole("button", { name: /^ZADD/ }).click();
    await driver.enter("HELP");
    await driver.choose("Console options", "second console");
    await driver.input.fill("ZR");
    await expect(page.getByRole("listbox")).toBeVisible();
    expect(await axeViolations(page)).toEqual([]);

    await driver.button("Share").click();
    await expect(page.getByRole("dialog")).toBeVisible();
    expect(await axeViolations(page)).toEqual([]);
  });
}

test("axe finds nothing on a phone", async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.setViewportSize({ width: 390, height: 760 });
  const driver = await open(page, site.url);
  await driver.seek(4);
  await driver.button("Show details").click();
  await driver.button("Pseudocode").click();
  expect(await axeViolations(page)).toEqual([]);
});

test("menus, the player and the splitter work by keyboard", async ({ page, site }) => {
  const driver = await open(page, site.url);
  await driver.button("Examples").focus();
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(driver.output.locator(".on-stage")).toContainText("65 kim");
  await expect(driver.button("Examples")).toBeFocused();

  await driver.seek(0);
  await driver.part("stage").press("ArrowRight");
  await expect.poll(() => driver.step()).toBe(1);

  const { height } = await driver.output.boundingBox();
  await page.getByRole("separator").press("ArrowUp");
  expect((await driver.output.boundingBox()).height).toBeGreaterThan(height + 30);
});

test("replies and narration reach screen readers", async ({ page, site }) => {
  const driver = await open(page, site.url);
  await driver.enter("ZSCORE board mia");
  await expect(page.locator("zset-console").getByRole("status")).toHaveText('"88"');
  await expect(driver.part("narration")).toHaveAttribute("aria-live", "polite");
});

test("the reference's complexities are translated", async ({ page, site }) => {
  const driver = await open(page, site.url);
  const reference = await driver.host.evaluate((host) => host.session.reference());
  const costs = reference.map((command) => costText(command, "zh"));
  expect(costs).toContain("O(log N)（每个成员）");
  expect(costs.filter((cost) => /[a-z]/.test(cost.replaceAll("log", "")))).toEqual([]);
});
