// Remakes the pictures of the README and the docs from the built site.
import { join } from "node:path";
import { chromium } from "@playwright/test";
import type { Playground } from "../element/playground.ts";
import { baseLocale, locales } from "../messages/languages.ts";
import { stageWords } from "../picture/words.ts";
import { launchOptions } from "../test/support/browser.ts";
import { serve } from "../test/support/server.ts";
import { root } from "./paths.ts";

const lastHop = 7;
const site = await serve();
const browser = await chromium.launch(launchOptions());

for (const locale of locales) {
  const suffix = locale === baseLocale ? "" : `-${locale}`;
  const page = await browser.newPage({ locale, viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1.5 });
  const file = (name: string, type: string): string => join(root, `docs/pictures/${name}${suffix}.${type}`);
  const t = stageWords[locale];
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(site.url);
  await page.locator("zset-playground").evaluate((host: Playground, step) => host.seek(step), lastHop);
  await page.screenshot({ path: file("playground", "png") });

  const download = page.waitForEvent("download", { timeout: 120_000 });
  await page.getByRole("button", { name: t("save") }).click();
  await page.getByRole("button", { name: t("saveGif") }).click();
  await (await download).saveAs(file("rank", "gif"));
  await page.close();
}

await browser.close();
await site.close();
