import type { Page } from "@playwright/test";
import { expect, say, test } from "./support.ts";

async function start(page: Page) {
  await page.evaluate(async () => {
    h.session.startSaving(h.Saver);
    if (!(await h.session.restore())) await h.session.load("SET example 1");
  });
}

const saved = (page: Page) => page.evaluate(() => h.until(() => h.session.state.save === "saved"));
const previews = (page: Page) =>
  page.evaluate(async () => (await h.session.savedWorkspaces()).map(({ preview }) => preview));

async function reloaded(page: Page) {
  await page.reload();
  await start(page);
  return page.evaluate(async () => (await h.session.keys()).keys.map(({ label }) => label).join());
}

test("a reload straight after a command brings back data and console, in one record", async ({ page }) => {
  await start(page);
  expect(await previews(page)).toEqual([]);
  await say(page, "SET a 1");
  expect(await reloaded(page)).toBe("a,example");
  expect(await page.evaluate(() => h.session.state.entries.at(-1)?.command)).toBe("SET a 1");
  await say(page, `SET b ${"x".repeat(300_000)}`);
  expect(await reloaded(page)).toBe("a,b,example");
  expect(await previews(page)).toHaveLength(1);
});

test("a reload keeps redo and the undo of a reset, which a shared script lacks", async ({ page }) => {
  await start(page);
  await say(page, "SET secret 1");
  await say(page, ":reset\nSET a 1\nSET b 1\n:undo");
  expect(await reloaded(page)).toBe("a");
  expect(await page.evaluate(() => h.session.exportScript())).not.toMatch(/secret|SET b/);
  expect(await previews(page)).toEqual(["SET a 1", "SET secret 1"]);
  expect(await say(page, ":redo\nEXISTS a b")).toBe("(integer) 2");
  expect(await say(page, "3 :undo\nEXISTS secret example a")).toBe("(integer) 2");
});

test("a stopped load says that only part has run", async ({ page }) => {
  const notice = await page.evaluate(async () => {
    const loading = h.session.load("ZADD lb 1 a\n:fill big 10000000\nZADD after 1 x");
    await h.until(() => h.session.state.progress?.kind === "fill");
    await h.session.stop();
    return (await loading).at(-1)?.notice?.id;
  });
  expect(notice).toBe("loadStopped");
});

test("two tabs never overwrite each other, even when one is a duplicate", async ({ page, context, address }) => {
  await start(page);
  await say(page, "SET a 1");
  await saved(page);
  const fresh = await context.newPage();
  await fresh.goto(address);
  const [duplicate] = await Promise.all([context.waitForEvent("page"), page.evaluate(() => void open(location.href))]);
  await duplicate.waitForLoadState();
  await start(fresh);
  await start(duplicate);
  await say(fresh, "DEL example\nSET b 1");
  await say(duplicate, "FLUSHALL\nSET c 1");
  await say(page, "SET d 1");
  expect([await reloaded(page), await reloaded(fresh), await reloaded(duplicate)]).toEqual(["a,d,example", "a,b", "c"]);
});

test("links, files and resets leave saved work reachable", async ({ page }) => {
  await start(page);
  await say(page, "SET mine 1");
  const openLink = () => page.evaluate(async () => h.openLink("#script=SET%20linked%201"));
  await openLink();
  expect(await reloaded(page)).toBe("example,mine");
  await openLink();
  await say(page, "SET more 1");
  await page.evaluate(() => h.session.load("SET file 1", { save: true }));
  expect(await reloaded(page)).toBe("file");
  await say(page, "SET last 1\n:reset");
  expect(await reloaded(page)).toBe("");
  expect(await previews(page)).toEqual(["SET last 1", "SET more 1", "SET mine 1"]);
  await page.evaluate(async () => {
    const [first, , last] = await h.session.savedWorkspaces();
    await h.session.startSaving(h.Saver).delete(first.id);
    await h.session.restore(last.id);
  });
  expect(await reloaded(page)).toBe("example,mine");
  expect(await previews(page)).toHaveLength(2);
});

test("a restore that is stopped leaves its record whole", async ({ page }) => {
  await start(page);
  await say(page, ":fill k 2000000\nSET after 1");
  await saved(page);
  await page.reload();
  await page.evaluate(async () => {
    h.session.startSaving(h.Saver);
    const restoring = h.session.restore();
    await h.until(() => h.session.state.entries.length > 0);
    await h.session.stop();
    await restoring;
    await h.say("SET instead 1");
  });
  expect(await previews(page)).toEqual(["SET instead 1", "SET after 1"]);
});

test("the records of the first release open, and a newer one is refused and kept", async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const opening = indexedDB.open("zset-playground");
    opening.onupgradeneeded = () => {
      const records = opening.result.createObjectStore("workspaces");
      for (const version of [1, 3]) {
        records.put(`:version ${version}\n:seed 7\nSET k v\n:end\n`, `script:r${version}`);
        records.put({ id: `r${version}`, savedAt: version, commands: 1, preview: "SET k v" }, `about:r${version}`);
      }
    };
    h.session.startSaving(h.Saver);
    const newer = await h.refusal(h.session.restore());
    await h.session.restore("r1");
    return [newer, await h.say("GET k"), (await h.session.savedWorkspaces()).length];
  });
  expect(seen).toEqual(["newerScript", '"v"', 2]);
});

test("missing storage is reported, and the workspace works", async ({ page }) => {
  await page.evaluate(() => {
    const refuse = {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    };
    Object.defineProperties(window, { indexedDB: refuse, sessionStorage: refuse });
  });
  await start(page);
  expect(await say(page, "GET example")).toBe('"1"');
  await expect.poll(() => page.evaluate(() => h.session.state.save)).toBe("unavailable");
});

test("full storage is reported until there is room again", async ({ page, context, address }) => {
  const devtools = await context.newCDPSession(page);
  const { origin } = new URL(address);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await start(page);
  await say(page, "SET a 1");
  await expect.poll(() => page.evaluate(() => h.session.state.save)).toBe("full");
  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await say(page, "SET b 1");
  await saved(page);
  expect(await reloaded(page)).toBe("a,b,example");
});
