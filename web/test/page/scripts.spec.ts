import { expect, test } from "../support/index.ts";
import { openWidget } from "./driver.ts";

test.use({ reducedMotion: "reduce" });

test("a script is typed over several lines, and plays as the listing", async ({ page, site }) => {
  const driver = await openWidget(page, site);
  const lines = [
    'EVAL "',
    `redis.call("ZADD", KEYS[1], 10, '<b>ana</b>') -- don't stop`,
    "",
    "return redis.call('ZCARD', KEYS[1])",
    '" 1 board',
  ];
  for (const line of lines) {
    await driver.input.pressSequentially(line);
    await driver.input.press("Enter");
  }
  await expect(driver.lastEntry.locator(".reply")).toHaveText("(integer) 1");
  expect(await driver.lastEntry.locator(".command").textContent()).toBe(lines.join("\n"));

  const [strip, lit] = [driver.host.locator(".script-call"), driver.host.locator("zset-pseudocode [aria-current]")];
  await expect(strip).toBeVisible();
  await driver.seek(0);
  await expect(lit).toHaveText(lines[1]);
  await expect(strip).toContainText(/Line 2 calls\s*ZADD board 10 "?<b>ana<\/b>/);
  await driver.seek((await driver.host.evaluate((host) => host.steps)) - 2);
  await expect(lit).toHaveText(lines[3]);
});

test("Ctrl+Enter runs a script whose quote is open, and Enter any other line", async ({ page, site }) => {
  const driver = await openWidget(page, site);
  await driver.expectReply(`SET k "use eval 'x"`, "OK");
  await driver.input.fill('EVAL "return 1 0');
  await driver.input.press("Control+Enter");
  await expect(driver.lastEntry.locator(".reply")).toHaveText("Invalid argument(s)");
});
