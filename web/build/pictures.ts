// Remakes the pictures of the README and the docs from the built site.
import { join } from "node:path";
import { chromium } from "@playwright/test";
import type { Playground } from "../element/playground.ts";
import { baseLocale, locales } from "../messages/languages.ts";
import { stageWords } from "../picture/words.ts";
import { launchOptions } from "../test/support/browser.ts";
import { serve } from "../test/support/server.ts";
import { root } from "./paths.ts";

const range = "ZADD board 12 ivy 34 omar 41 zoe 41 李雷 56 ken 70 ana 88 mia\nZRANGE board (34 70 BYSCORE";
const million = ":fill big 999999\nZADD big 7654321 newcomer\nZRANK big newcomer";
const site = await serve();
const browser = await chromium.launch(launchOptions());

for (const locale of locales) {
  const suffix = locale === baseLocale ? "" : `-${locale}`;
  const page = await browser.newPage({ locale, viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1.5 });
  const file = (name: string, type: string): string => join(root, `docs/pictures/${name}${suffix}.${type}`);
  const t = stageWords[locale];
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(site.url);
  const playground = page.locator("zset-playground");
  const show = (script: string): Promise<void> =>
    playground.evaluate(async (host: Playground, script) => {
      await (await host.whenReady()).load("", { seed: 7 });
      await host.run(script);
      await host.seek(-1);
    }, script);
  const saveGif = async (name: string): Promise<void> => {
    const download = page.waitForEvent("download", { timeout: 120_000 });
    await page.getByRole("button", { name: t("save") }).click();
    await page.getByRole("button", { name: t("saveGif") }).click();
    await (await download).saveAs(file(name, "gif"));
  };
  await page.getByRole("button", { name: t("details") }).click();
  await saveGif("rank");
  await show(range);
  await page.screenshot({ path: file("playground", "png") });
  await show(million);
  await saveGif("descent");
  await page.close();
}

await browser.close();
await site.close();
