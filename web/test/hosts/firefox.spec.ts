import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { dist, expect, serve } from "../support/index.ts";
import { test as base, tools } from "./project.ts";

function findFirefox(): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = ["firefox-esr", "firefox"].flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.FIREFOX_PATH ?? onPath.find(existsSync);
  if (!found) throw new Error("No Firefox was found. Install firefox-esr, or set FIREFOX_PATH.");
  return found;
}

// Playwright drives only a Firefox that it has patched, so this is Puppeteer over WebDriver BiDi.
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  tab: async ({}, use) => {
    const puppeteer = createRequire(`${tools}/`)("puppeteer-core");
    const firefox = await puppeteer.launch({ browser: "firefox", executablePath: findFirefox(), timeout: 180_000 });
    const errors: Error[] = [];
    try {
      const tab = await firefox.newPage();
      tab.setDefaultTimeout(120_000);
      tab.on("pageerror", (error) => errors.push(error));
      await tab.setViewport({ width: 1280, height: 900 });
      await use(tab);
    } finally {
      await firefox.close();
    }
    // Firefox reports here that a strict policy refused the Worker, which the page then does without.
    expect(errors.filter(({ message }) => !message.includes("(worker-src)"))).toEqual([]);
  },
});

const part = (tab, selector: string) => tab.waitForSelector(`zset-playground >>> ${selector}`);
const textOf = async (tab, name: string) => (await part(tab, `[part=${name}]`)).evaluate((part) => part.textContent);
const onHost = (tab, action, ...args) => tab.$eval("zset-playground", action, ...args);
const ready = (tab) =>
  tab.waitForFunction(() => document.querySelector("zset-playground")?.shadowRoot?.querySelector(".ready"));

async function typeAndWatch(tab, picture: string): Promise<void> {
  await ready(tab);
  await (await part(tab, "[part=input]")).click();
  await tab.keyboard.type("zadd board 65 kim\n");
  await expect.poll(() => textOf(tab, "output")).toMatch(/zadd board 65 kim\s*\(integer\) 1/);
  await expect.poll(() => textOf(tab, "narration")).toContain("kim");
  const step = await onHost(tab, (host) => host.step);
  await expect.poll(() => onHost(tab, (host) => host.step), { timeout: 60_000 }).toBeGreaterThan(step);
  await onHost(tab, (host) => host.seek(-1));
  expect(await textOf(tab, "stage")).toContain("kim");
  await tab.screenshot({ path: test.info().outputPath(picture) });
}

test("Firefox: type, watch, reload offline, share, on the site, in a file and in other pages", async ({
  tab,
  publish,
  project,
}) => {
  const rank = () => onHost(tab, async (host) => (await host.run("ZRANK board kim"))[0].output);
  const site = await serve();
  await tab.goto(site.url);
  await typeAndWatch(tab, "site.png");
  const bar = await (await part(tab, "[part=output]")).evaluate((log) => getComputedStyle(log).scrollbarColor);
  expect(bar, "the console shows through its scrollbar's track").toMatch(/ rgba\(0, 0, 0, 0\)$/);
  await expect.poll(() => onHost(tab, (host) => host.session.state.save)).toBe("saved");
  await tab.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await site.close();
  await tab.reload();
  expect(await rank()).toBe("(integer) 5");

  const link = await onHost(tab, async (host) => encodeURIComponent((await host.snapshot()).script));
  await tab.goto(`${(await publish()).url}#script=${link}`);
  expect(await rank()).toBe("(integer) 5");

  await tab.goto(pathToFileURL(join(dist, "offline.html")).href);
  await typeAndWatch(tab, "offline.png");

  await tab.goto((await publish(await project.example("plain", "zset"))).url);
  await typeAndWatch(tab, "article.png");

  await tab.goto((await publish(await project.example("csp", "zset"))).url);
  await typeAndWatch(tab, "csp.png");
});
