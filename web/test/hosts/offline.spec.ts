import { cp, readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { stampServiceWorker } from "../../embed/stamp.ts";
import { type Driver, open } from "../page/driver.ts";
import { dist, expect, serve, test } from "../support/index.ts";
import { typeAndWatch } from "./journey.ts";

const awkward = String.raw`ZADD odd 1 "</script><script>alert(1)</script>" 2 "</pre><!--&amp;" 3 "$& \x00\xff\r\n" 4 李雷`;

async function save(driver: Driver, name: string): Promise<string> {
  const download = driver.page.waitForEvent("download");
  await driver.choose("File", "Save as offline page");
  await (await download).saveAs(test.info().outputPath(name));
  return pathToFileURL(test.info().outputPath(name)).href;
}

async function cachedVersions(page: Page): Promise<string[]> {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  return page.evaluate(() => caches.keys());
}

test("a saved page holds the work as text, needs no network, and saves itself", async ({ page, site, context }) => {
  let driver = await open(page, site.url);
  const [, members] = await driver.run(`${awkward}\nZRANGE odd 0 -1\nZRANK board mia`);
  await driver.seek(2);
  const first = await save(driver, "first.html");

  await context.setOffline(true);
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  driver = await open(page, first);
  expect(await driver.step()).toBe(2);
  await expect(driver.part("narration")).toContainText(/./);
  expect(await driver.run("ZRANGE odd 0 -1")).toEqual([members]);
  await typeAndWatch(driver.host);
  const second = await save(driver, "second.html");
  expect(requests.filter((url) => !url.startsWith("blob:"))).toEqual([first]);

  await driver.run("DEL odd");
  await driver.saved();
  await page.reload();
  expect(await (await driver.ready()).run("EXISTS odd"), "a reload keeps the reader's work").toEqual(["(integer) 0"]);

  driver = await open(page, second);
  expect(await driver.run("ZRANGE odd 0 -1\nZCARD board"), "the file's own work").toEqual([members, "(integer) 11"]);
  const [one, two] = await Promise.all([first, second].map((url) => readFile(new URL(url), "utf8")));
  expect(two.length - one.length).toBeLessThan(500);
});

test("offline.html saves the current work too", async ({ page }) => {
  const driver = await open(page, pathToFileURL(join(dist, "offline.html")).href);
  await driver.run("ZADD mine 1 a");
  const saved = await save(driver, "saved.html");
  await driver.run("DEL mine");
  await driver.saved();
  expect(await (await open(page, saved)).run("ZCARD mine")).toEqual(["(integer) 1"]);
});

test("a site that lacks offline.html says so", async ({ page, site }) => {
  site.put("offline.html", await readFile(join(dist, "index.html")));
  await (await open(page, site.url)).choose("File", "Save as offline page");
  await expect(page.getByRole("alert")).toContainText("offline.html did not load");
});

test("the site works offline after one visit, and picks up a new version", async ({ page }) => {
  const folder = test.info().outputPath("www/course");
  await cp(dist, folder, { recursive: true });
  // Hosts let browsers keep files for a while.
  const site = await serve(join(folder, ".."), { "cache-control": "max-age=600" });
  const url = `${site.url}course/`;
  await open(page, url);
  const [first] = await cachedVersions(page);

  const script = await readFile(join(folder, "site.js"), "utf8");
  await writeFile(join(folder, "site.js"), `globalThis.edition = 2;${script}`);
  await stampServiceWorker(folder);
  await page.goto("about:blank");
  await open(page, url);
  expect(await page.evaluate("edition"), "on the very next visit").toBe(2);
  await expect.poll(() => cachedVersions(page), { timeout: 90_000 }).toEqual([expect.not.stringContaining(first)]);

  await site.close();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  const driver = await open(page, `${url}?from=mail#script=ZADD+board+1+a`);
  expect(await page.evaluate("edition")).toBe(2);
  await typeAndWatch(driver.host);
  expect(await (await open(page, await save(driver, "saved.html"))).run("ZCARD board")).toEqual(["(integer) 2"]);
});

test("a page that may not be stored, as in live mode, is always the server's and is never kept", async ({ page }) => {
  const site = await serve();
  await open(page, site.url);
  await cachedVersions(page);
  const index = await readFile(join(dist, "index.html"), "utf8");
  site.put("sw.js", (await readFile(join(dist, "sw.js"), "utf8")).replace('"version":"', '"version":"new'));
  for (const token of ["one", "two"]) {
    site.put("index.html", index.replace("<body>", `<body data-token="${token}">`), { "cache-control": "no-store" });
    await open(page, site.url);
    await expect(page.locator("body")).toHaveAttribute("data-token", token);
  }
  await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    if (installing) await new Promise((resolve) => installing.addEventListener("statechange", resolve));
  });
  await site.close();
  await open(page, site.url);
  await expect(page.locator("body")).not.toHaveAttribute("data-token");
});

test("the stored copy opens when the network never answers", async ({ page }) => {
  const site = await serve();
  // Any name under localhost is this computer to the browser, and another computer to the service worker.
  const url = new URL(site.url.replace("127.0.0.1", "school.localhost"));
  await open(page, url.href);
  await cachedVersions(page);
  await site.close();
  const silent = createServer((socket) => socket.on("error", () => {})).listen(Number(url.port), "127.0.0.1");
  try {
    expect(await (await open(page, url.href)).run("PING")).toEqual(["PONG"]);
  } finally {
    silent.close();
  }
});

test("a lesson is saved without the work behind it", async ({ page, site, context }) => {
  const driver = await open(page, site.url);
  await driver.run("SET diary private-matter");
  await driver.host.evaluate((host) => host.setAttribute("lesson", "spans"));
  const saved = await save(driver, "lesson.html");
  expect((await readFile(new URL(saved), "utf8")).includes("private-matter")).toBe(false);
  await context.setOffline(true);
  await open(page, await save(await open(page, saved), "again.html"));
  await expect(page.locator("zset-lesson")).toContainText(/span/i);
  expect(await driver.host.getAttribute("lesson")).toBe("spans");
});
