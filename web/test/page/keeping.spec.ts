import { readFile } from "node:fs/promises";
import { expect, test } from "../support/index.ts";
import { Driver, open } from "./driver.ts";

async function exported(driver, item) {
  const download = driver.page.waitForEvent("download");
  await driver.choose("File", item);
  return readFile(await (await download).path(), "utf8");
}

test("undo and redo go by command", async ({ page, site }) => {
  const driver = await open(page, site.url);
  await driver.run("ZADD k 1 a\nZADD k 2 b");
  await driver.button("Undo").click();
  await expect(driver.output.locator(".undone .command")).toHaveText("ZADD k 2 b");
  await driver.button("Redo").click();
  await driver.expectReply("ZCARD k", "(integer) 2");
});

test("a new workspace is still empty after a reload, and the old one is kept", async ({ page, site }) => {
  const driver = await open(page, site.url);
  await driver.expectReply("ZADD mine 1 a", "(integer) 1");
  await driver.choose("File", "New workspace");
  await expect(driver.host.getByText("Nothing here yet")).toBeVisible();
  await driver.saved();
  await page.reload();
  await (await driver.ready()).expectReply("DBSIZE", "(integer) 0");
  await driver.choose("File", "Earlier workspaces");
  await expect(page.getByRole("dialog")).toContainText("ZADD mine 1 a");
});

test("a reload brings back the data and the history", async ({ page, site }) => {
  const driver = await open(page, site.url);
  await driver.expectReply("ZADD mine 1 a", "(integer) 1");
  await driver.saved();
  await page.reload();
  await driver.ready();
  await expect(driver.button("Insert a member")).toBeVisible();
  await driver.input.press("ArrowUp");
  await expect(driver.input).toHaveValue("ZADD mine 1 a");
  await driver.expectReply("ZRANGE mine 0 -1", '1) "a"');
});

test("two tabs keep their own work", async ({ page, context, site }) => {
  const first = await open(page, site.url);
  await first.run("SET owner nobody");
  await first.saved();
  const second = await open(await context.newPage(), site.url);
  for (const [name, tab] of Object.entries({ first, second })) {
    await tab.run(`SET owner ${name}`);
    await tab.saved();
  }
  for (const [name, tab] of Object.entries({ first, second })) {
    await tab.page.reload();
    await (await tab.ready()).expectReply("GET owner", `"${name}"`);
  }
});

test("a link shows the same towers at the same step elsewhere", async ({ page, browser, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const driver = await open(page, site.url);
  await driver.run("ZADD k 1 a 2 b 3 c 4 d 5 e 6 f 7 g 8 h 9 i\nZRANK k h");
  await driver.seek(3);
  const elsewhere = await browser.newContext({ reducedMotion: "reduce" });
  const other = await open(await elsewhere.newPage(), await driver.shareLink());
  const words = async (tab) => (await tab.part("stage").locator("text").allTextContents()).sort();
  expect(await other.step()).toBe(3);
  await expect(other.part("narration")).toHaveText(await driver.part("narration").textContent());
  await expect.poll(() => words(other)).toEqual(await words(driver));
  await elsewhere.close();
});

test("a link never replaces saved work, and work added to it survives a reload", async ({ page, site }) => {
  const driver = await open(page, site.url);
  await driver.run("SET work mine");
  await driver.saved();
  await page.goto(`${site.url}#script=SET%20work%20theirs`);
  await expect(driver.output.locator(".command")).toHaveText(["SET work theirs"]);
  await driver.run("APPEND work !");
  await driver.saved();
  await page.reload();
  await (await driver.ready()).expectReply("GET work", '"theirs!"');

  await driver.choose("File", "Earlier workspaces");
  await page.getByRole("listitem").filter({ hasText: "SET work mine" }).getByRole("button", { name: "Open" }).click();
  await expect(driver.output).toContainText("SET work mine");
  await driver.expectReply("GET work", '"mine"');
});

test("a truncated link says so, and the saved work opens", async ({ page, context, site }) => {
  const driver = await open(page, site.url);
  await driver.run("SET work mine");
  await driver.saved();
  const other = await open(await context.newPage(), (await driver.shareLink()).slice(0, -12));
  await expect(other.host.getByRole("alert")).toContainText(/link/);
  await other.expectReply("GET work", '"mine"');
});

test("an expensive link asks before it runs", async ({ page, site }) => {
  await page.goto(`${site.url}#script=${encodeURIComponent(":fill big 9000000")}`);
  const driver = new Driver(page);
  await expect(page.getByRole("dialog")).toContainText("9,000,000 members");
  await driver.button("Cancel").click();
  await (await driver.ready()).expectReply("EXISTS big", "(integer) 0");
});

test("the script is exported and opened again; a newer one is refused", async ({ page, site }) => {
  const driver = await open(page, site.url);
  await driver.run("ZADD k 1 a");
  const script = await exported(driver, "Export the script");
  await driver.choose("File", "New workspace");
  await driver.expectReply("DBSIZE", "(integer) 0");
  await driver.drop(script);
  await expect(driver.output).toContainText("ZADD k 1 a");
  await driver.drop(":version 999\nFLUSHALL\n");
  await expect(page.getByRole("alert")).toContainText(/newer/);
  await driver.expectReply("DBSIZE", "(integer) 2");
});

test("members stay text in the console, the picture, exports and links", async ({ page, context, site }) => {
  page.on("dialog", () => expect("a dialog").toBe("none"));
  const members = ["<img src=x onerror=alert(1)>", "</script>"];
  const driver = await open(page, site.url);
  await driver.run(`ZADD <b> 1 "${members[0]}" 2 ${members[1]} 3 c 4 d 5 e\nZRANK <b> ${members[1]}`);
  await expect(driver.part("narration")).toContainText(members[1]);
  expect(await exported(driver, "Export the data")).toContain(members[0]);
  const other = await open(await context.newPage(), await driver.shareLink());
  for (const tab of [driver, other]) {
    await tab.expectReply("ZRANGE <b> 0 1", `1) "${members[0]}" 2) "${members[1]}"`);
    await expect(tab.host.locator("img, script")).toHaveCount(0);
  }
});

test("without storage the page works and says that it is not saving", async ({ page, site }) => {
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
  const driver = await open(page, site.url);
  await driver.expectReply("ZCARD board", "(integer) 10");
  await expect(driver.button("Not saving")).toBeVisible();
  await page.setViewportSize({ width: 390, height: 760 });
  for (const name of ["Not saving", "More"]) await expect(driver.button(name)).toBeInViewport({ ratio: 1 });
});

test("full storage is reported", async ({ page, site }) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  const driver = await open(page, site.url);
  await driver.expectReply("ZADD k 1 a", "(integer) 1");
  await driver.button("Not saving").click();
  await expect(page.getByRole("alert")).toContainText(/full/);
});

test("Stop in the middle of a fill returns to the last finished command", async ({ page, site }) => {
  const driver = await open(page, site.url);
  await driver.enter(":fill big 10000000");
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", /^0\.\d*[1-9]/);
  await expect(driver.output).toContainText(":fill big 10000000");
  await driver.button("Stop").click();
  await expect(driver.lastEntry).toContainText(/stopped/i);
  await driver.expectReply("EXISTS big board", "(integer) 1");
});

test("a killed Worker is replaced, with the work intact", async ({ page, site }) => {
  const driver = await open(page, site.url);
  await driver.run("ZADD k 1 a");
  const [worker] = page.workers();
  const gone = worker.waitForEvent("close");
  await worker.evaluate(() => setTimeout(() => self.close()));
  await gone;
  await driver.run("PING");
  await driver.expectReply("ZRANGE k 0 -1", '1) "a"');
});
