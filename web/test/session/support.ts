import type { Page } from "@playwright/test";
import { test as base, bundle } from "../support/index.ts";
import type { harness } from "./harness.ts";

export { expect } from "../support/index.ts";

declare global {
  const h: typeof harness;
}

export const markup = '<!doctype html><meta charset="utf-8"><script type="module" src="/harness.js"></script>';
let script: Promise<string> | undefined;

/** `page` has the harness loaded, from `address`. */
export const test = base.extend<{ address: string }>({
  address: async ({ site }, use) => {
    script ??= bundle("web/test/session/harness.ts");
    site.put("harness.js", await script);
    await use(site.put("session.html", markup));
  },
  page: async ({ page, address }, use) => {
    await page.goto(address);
    await use(page);
  },
});

export const say = (page: Page, text: string) => page.evaluate((line) => h.say(line), text);
