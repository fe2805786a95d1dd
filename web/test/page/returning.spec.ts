import { readFile } from "node:fs/promises";
import { expect, test } from "../support/index.ts";
import { open } from "./driver.ts";

async function earlier(driver) {
  await driver.saved();
  await driver.choose("File", "Earlier workspaces");
  return driver.page.getByRole("dialog").getByRole("listitem");
}

async function reloaded(driver) {
  await driver.saved();
  await driver.page.reload();
  return driver.ready();
}

async function withWork(page, site, text) {
  const driver = await open(page, site.url);
  await driver.run(text);
  await driver.saved();
  return driver;
}

test("a workspace that is open in another tab outlasts its deletion", async ({ page, context, site }) => {
  const first = await withWork(page, site, "SET owner first");
  const second = await withWork(await context.newPage(), site, "SET owner second");
  const row = (await earlier(second)).filter({ hasText: "first" });
  await row.getByRole("button", { name: "Delete" }).dblclick();
  await row.getByRole("button", { name: "Delete for good" }).click();
  await expect(row).toContainText("open in another tab");
  await (await reloaded(first)).expectReply("GET owner", '"first"');
});

test("a workspace that no tab has open is deleted, with its copies", async ({ page, context, site }) => {
  const first = await withWork(await context.newPage(), site, "SET secret 1");
  await first.page.close();
  await (await withWork(await context.newPage(), site, "GET secret")).page.close();
  const driver = await open(page, `${site.url}#script=PING`);
  const rows = await earlier(driver);
  await rows.getByRole("button", { name: "Delete" }).click();
  await rows.getByRole("button", { name: "Delete for good" }).click();
  await expect(rows).toHaveCount(0);
  const stored = await page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("zset-playground"));
    return JSON.stringify(await done(database.transaction("workspaces").objectStore("workspaces").getAll()));
  });
  expect(stored).toContain(":version");
  expect(stored).not.toContain("secret");
});

test("a tab that has only looked reloads into what it showed", async ({ page, context, site }) => {
  const newcomer = await open(await context.newPage(), site.url);
  const first = await withWork(page, site, "ZADD lb 1 a");
  const looker = await open(await context.newPage(), site.url);
  await first.run("DEL lb");
  await first.saved();
  await (await reloaded(looker)).expectReply("ZCARD lb", "(integer) 1");
  await expect((await reloaded(newcomer)).output).not.toContainText("lb");
});

test("visits that only read add no row, and their reads are kept", async ({ page, context, site }) => {
  await (await withWork(await context.newPage(), site, "ZADD lb 1 a")).page.close();
  for (const read of ["ZCARD lb", "ZSCORE lb a"])
    await (await withWork(await context.newPage(), site, read)).page.close();
  const driver = await open(page, site.url);
  await expect(driver.output).toContainText(/ZCARD lb.*ZSCORE lb a/s);
  await expect(await earlier(driver)).toHaveText([/ZSCORE lb a.*Current/s]);
});

test("after a stopped restore the whole workspace is one click away, and the one that reloads", async ({
  page,
  site,
}) => {
  const driver = await withWork(page, site, "ZADD lb 1 a\n:fill big 1500000\nZADD after 1 x");
  const stopRestoring = async () => {
    await page.reload();
    await driver.button("Stop").dispatchEvent("click");
    await (await driver.ready()).expectReply("EXISTS after", "(integer) 0");
    await driver.run("SET meanwhile 1");
    await driver.saved();
  };
  await stopRestoring();
  await stopRestoring();
  await driver.button("Restore all of it").click();
  await expect(driver.output).toContainText("ZADD after 1 x", { timeout: 60_000 });
  await expect(driver.button("Restore all of it")).toBeHidden();
  await expect((await earlier(driver)).filter({ hasText: "SET meanwhile 1" })).toHaveCount(2);
});

test("what was added to an offline page is offered when it is opened again", async ({ page, context, site }) => {
  const author = await withWork(page, site, "SET given 1");
  const download = page.waitForEvent("download");
  await author.choose("File", "Save as offline page");
  const url = site.put("saved.html", await readFile(await (await download).path()));
  const reader = await open(await context.newPage(), url);
  await expect(reader.button("Continue from there")).toBeHidden();
  await reader.run("SET added 1");
  await reader.saved();
  await reader.page.close();
  const again = await open(await context.newPage(), url);
  await again.expectReply("EXISTS given added", "(integer) 1");
  await again.button("Continue from there").click();
  await expect(again.output).toContainText("SET added 1");
  await (await reloaded(again)).expectReply("EXISTS given added", "(integer) 2");
});

test("Back returns from a lesson, and from a link to the work before it", async ({ page, site }) => {
  const driver = await withWork(page, site, "SET work mine");
  const panel = page.locator("zset-lesson");
  await driver.button("Lessons").click();
  await panel.getByRole("button", { name: /First steps/ }).click();
  await expect(page).toHaveURL(/#lesson=first-steps$/);
  await page.goBack();
  await expect(panel.locator(".contents").first()).toBeVisible();
  await page.goBack();
  await expect(panel).toBeHidden();
  await driver.expectReply("GET work", '"mine"');

  await page.goto(`${site.url}#script=SET%20work%20theirs`);
  await expect(driver.output).toContainText("theirs");
  await driver.run("APPEND work !");
  await page.goBack();
  await expect(driver.output).toContainText("SET work mine");
  await (await reloaded(driver)).expectReply("GET work", '"mine"');
  await page.goForward();
  await expect(driver.output).toContainText("APPEND work !");
});

test("a record of the first release opens whole, on the key last used, and stays one row", async ({ page, site }) => {
  await page.goto(site.put("blank.html", ""));
  await page.evaluate(async () => {
    const opening = indexedDB.open("zset-playground");
    opening.onupgradeneeded = () => {
      const records = opening.result.createObjectStore("workspaces");
      records.put(":version 1\n:seed 7\nSET a 1\nZADD lb 1 ana 2 bo\n:end\n", "script:old");
      records.put({ id: "old", savedAt: 1, commands: 2, preview: "ZADD lb 1 ana 2 bo" }, "about:old");
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    sessionStorage.setItem("zset-playground:workspace", JSON.stringify({ id: "old", own: true }));
  });
  const driver = await reloaded(await open(page, site.url));
  await expect(page.locator("zset-key-tabs [aria-current]")).toHaveText("lb");
  expect(await driver.run("GET a\nZCARD lb")).toEqual(['"1"', "(integer) 2"]);
  await expect(await earlier(driver)).toHaveText([/Current/]);
});

test("a picture comes from the address, outlasts a lesson and New workspace, and is Structure in a first-release link", async ({
  page,
  site,
}) => {
  const driver = await open(page, `${site.url}#picture=members`);
  const picture = () => driver.host.evaluate((host) => host.stage.picture);
  expect(await picture()).toBe("members");
  await page.goto(`${site.url}#lesson=spans`);
  await expect.poll(picture).toBe("structure");
  await driver.choose("File", "New workspace");
  await expect(driver.host.getByText("Nothing here yet")).toBeVisible();
  expect(await picture()).toBe("members");
  await page.goto(`${site.url}#v=1&at=2&step=1&z=eJyzKkstKs7Mz1Mw5LIqTk1NUTDlinJ0cVHIVjBUeLJjLZdVal4KFwDgoAvD`);
  await expect.poll(async () => [await picture(), await driver.step()]).toEqual(["structure", 1]);
});

test("after New workspace the caret is in the console", async ({ page, site }) => {
  const driver = await open(page, site.url);
  await driver.choose("File", "New workspace");
  await expect(driver.input).toBeFocused();
});

test("a link stages its command from among thousands, and plays if it names no step", async ({ page, site }) => {
  const script = encodeURIComponent(`ZADD k 1 a 2 b 3 c\nZRANK k c\n${"PING\n".repeat(1500)}ZCARD k`);
  const driver = await open(page, `${site.url}#at=3&script=${script}`);
  await expect.poll(() => driver.step()).toBeGreaterThan(0);
  expect(await driver.host.evaluate((host) => host.scene.at)).toBe(3);
});

test("a refusal goes when the next script opens", async ({ page, site }) => {
  const driver = await open(page, site.url);
  await driver.drop(":version 1\nSET a 1\n");
  await expect(page.getByRole("alert")).toContainText("Nothing was run");
  await driver.drop(":version 1\nSET a 1\n:end\n");
  await expect(driver.output).toContainText("SET a 1");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("no comments before a script can hang the page", async ({ page, site }) => {
  const driver = await open(page, site.url);
  for (const [index, comments] of ["# ".repeat(40), "# a comment \n".repeat(34), "#\n \n".repeat(50_000)].entries()) {
    await driver.drop(`${comments}\nSET k ${index}`);
    await expect(driver.lastEntry).toContainText(`SET k ${index}`);
  }
  await driver.drop(`${"# a long preface\n".repeat(100)}:version 1\nSET only 1\n:end\n`);
  await expect(driver.output.locator(".command")).toHaveText(["SET only 1"]);
});

test("an Escape that ends Chinese input closes nothing", async ({ page, site }) => {
  const driver = await open(page, site.url);
  await driver.button("Show details").click();
  const keyboard = await page.context().newCDPSession(page);
  // As Safari sends it: after the composition, with an input method's key code.
  const escapeInput = () =>
    keyboard.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Escape", windowsVirtualKeyCode: 229 });
  for (const [opener, field] of [
    [driver.button("Commands"), page.getByRole("searchbox")],
    [driver.host.locator(".opens-settings"), driver.host.locator("zset-stage .popup input.field").first()],
  ]) {
    await opener.click();
    await field.focus();
    await escapeInput();
    await expect(field).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(field).toBeHidden();
  }
});
