import { describeCommand } from "../../messages/commands.ts";
import { examples as reference } from "../../messages/examples.ts";
import { expect, test } from "../support/index.ts";
import { open } from "./driver.ts";

const own = `SELECT 15
SET far away
SELECT 2
CLIENT SETNAME me
SET session abc EX 1000
ZADD lb 1 a
CONFIG SET zset-max-listpack-entries 77
:seed 5
:rank node
:index rbtree
:fanout 7
:heights 2 2 5`;

/** All that is the user's: data outside `demo:`, settings, the connection and the clock. */
const usersPart = (driver) =>
  driver.host.evaluate(async ({ session }) => {
    const { now, ...settings } = await session.settings();
    const data = (await session.exportData()).split("\n").filter((line) => !/^(\w+ demo:|SELECT 1$)/.test(line));
    const [name] = await session.run("CLIENT GETNAME");
    return {
      data: data.map((line) => line.replace(/^(PEXPIRE \w+) \d+/, "$1")).sort(),
      settings,
      connection: [session.state.db, name.output],
      clockMoved: Math.abs(now - Date.now()) > 20_000,
    };
  });

async function openWithOwnWork(page, site) {
  const driver = await open(page, site.url);
  await driver.run(own);
  return { driver, before: await usersPart(driver) };
}

test("no example of the menu changes the user's data or settings", async ({ page, site }) => {
  const { driver, before } = await openWithOwnWork(page, site);
  await driver.button("Examples").click();
  const labels = await driver.host.locator(".menu-item small").allTextContents();
  await page.keyboard.press("Escape");
  expect(labels.length).toBeGreaterThan(10);
  for (const label of labels.filter((label) => !label.includes("dozen hops"))) {
    const staged = () => driver.host.evaluate((host) => host.stage.entry);
    const last = await staged();
    await driver.choose("Examples", label);
    await expect.poll(staged).not.toBe(last);
    await expect(driver.output.locator(".on-stage .command"), label).toHaveText(/^(Z|GEO)\w+ demo:/);
    expect(await usersPart(driver), label).toEqual(before);
    if (/spans/.test(label)) await expect(driver.part("stage")).toContainText("header");
  }
});

test("no example of the reference that a click can run changes them", async ({ page, site }) => {
  const { driver } = await openWithOwnWork(page, site);
  await driver.run(":heights");
  const before = await usersPart(driver);
  const clickable = Object.keys(reference)
    .map((name) => describeCommand(name, "en"))
    .filter(({ harmless }) => harmless);
  expect(clickable.length).toBeGreaterThan(150);
  await driver.run(clickable.map(({ example }) => example).join("\n"));
  expect(await usersPart(driver)).toEqual(before);

  await driver.button("Commands").click();
  await page.getByRole("button", { name: /^FLUSHALL/ }).click();
  await expect(page.locator("zset-reference .details")).toContainText("only if you type it");
  await expect(page.locator("zset-reference .details button")).toHaveCount(0);
});

test("an example about the structure shows it, and the next command has the user's picture again", async ({
  page,
  site,
}) => {
  const driver = await open(page, `${site.url}#picture=members`);
  await driver.choose("Examples", "byte by byte");
  await expect(driver.part("stage")).toContainText("total size");
  await driver.run("ZCARD demo:team");
  await expect(driver.host).toHaveAttribute("picture", "members");
  await expect(driver.part("stage")).not.toContainText("total size");

  await driver.choose("Examples", "byte by byte");
  await expect(driver.part("stage")).toContainText("total size");
  await driver.saved();
  await page.reload();
  await driver.ready();
  await expect(driver.part("stage")).toContainText("total size");
  await driver.run("ZCARD demo:team");
  await expect(driver.host).toHaveAttribute("picture", "members");
});

test("an example of a use shows its members, though the opening example makes towers of it", async ({ page, site }) => {
  const driver = await open(page, site.url);
  await driver.choose("Examples", "Leaderboard");
  await expect(driver.part("stage")).toContainText("from top");
  await driver.run("ZRANK board mia");
  await expect(driver.part("stage")).toContainText("header");
});

test("one Undo takes a whole example back", async ({ page, site }) => {
  const { driver, before } = await openWithOwnWork(page, site);
  await driver.choose("Examples", "One member too many");
  await expect(driver.output.locator(".on-stage")).toContainText("702 ana");
  expect(await driver.host.evaluate((host) => host.scene.picture)).toBeUndefined();
  await driver.button("Undo").click();
  await expect(driver.lastEntry).toContainText("ZADD demo:team 702 ana");
  await driver.expectReply("EXISTS demo:team", "(integer) 0");
  expect(await usersPart(driver)).toEqual(before);
});

test("an example stays out of an open transaction", async ({ page, site }) => {
  const driver = await open(page, site.url);
  await driver.run("MULTI\nSET a 1");
  await driver.choose("Examples", "Leaderboard");
  await expect(page.getByRole("alert")).toContainText("EXEC or DISCARD");
  await driver.enter("HELP ZADD");
  await expect(driver.lastEntry).toContainText("EXEC or DISCARD");
  await expect(driver.output.locator(".help .runnable")).toHaveCount(0);
  await driver.expectReply("EXEC", "1) OK");
  await expect(driver.output.locator(".help .runnable")).toBeVisible();
});

test("commands are found by what people build with them, in either language", async ({ page, site }) => {
  const driver = await open(page, site.url);
  await driver.button("Commands").click();
  const finds = async (search, name) => {
    await page.getByRole("searchbox").fill(search);
    await expect(page.locator("zset-reference b.mono", { hasText: name }), search).toBeVisible();
    expect(await page.locator("zset-reference b.mono").count()).toBeLessThan(12);
  };
  await finds("leaderboard", /^ZREVRANK$/);
  await finds(" Rate  limiter", /^ZREMRANGEBYSCORE$/);
  await driver.button("中文").click();
  await finds("延时队列", /^BZPOPMIN$/);
  await finds("ｌｅａｄｅｒｂｏａｒｄ", /^ZINCRBY$/);
});
