import { test as base, expect, type Page } from "@playwright/test";
import axe from "axe-core";
import { type StaticServer, serve } from "./server.ts";

export { bundle } from "../../build/bundle.ts";
export { dist, root } from "../../build/paths.ts";
export { type StaticServer, serve } from "./server.ts";
export { expect };

export const test = base.extend<{ site: StaticServer }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    await site.close();
  },
  page: async ({ page }, use) => {
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    await use(page);
    expect(errors, "uncaught errors in the page").toEqual([]);
  },
});

/** A plain page that loads the element's module and holds `body`. */
export function hostPage(body: string): string {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<script type="module" src="/zset-playground.js"></script>${body}`;
}

/** What axe finds on the page, one line for each offending element. */
export async function axeViolations(page: Page): Promise<string[]> {
  await page.evaluate(axe.source);
  // Text in the middle of a fade has any contrast.
  await page.evaluate(() => {
    const roots: (Document | ShadowRoot)[] = [document];
    for (const root of roots) {
      for (const { shadowRoot } of root.querySelectorAll("*")) if (shadowRoot) roots.push(shadowRoot);
      for (const animation of root.getAnimations()) if (animation instanceof CSSTransition) animation.finish();
    }
  });
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run()");
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}
