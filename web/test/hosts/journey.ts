import type { Locator, Page } from "@playwright/test";
import { expect, test } from "../support/index.ts";

export const replies = (host: Locator): Locator => host.locator("[part=output] .reply");

export async function started(host: Locator): Promise<Locator> {
  // A framework may replace a block once more as it hydrates.
  await expect(() => host.scrollIntoViewIfNeeded()).toPass({ timeout: 60_000 });
  await expect(host.locator(".playground.ready")).toBeVisible({ timeout: 90_000 });
  return host;
}

/** Key by key, so that a host's shortcuts get their chance. */
export async function type(host: Locator, line: string): Promise<void> {
  const input = host.locator("[part=input]").first();
  await input.click();
  await input.pressSequentially(line);
  await input.press("Enter");
  await expect(host.locator("[part=output] .command").last()).toHaveText(line);
}

/** Types a command whose letters are shortcuts in the hosts, and watches it play. Leaves a picture in test-results. */
export async function typeAndWatch(host: Locator): Promise<void> {
  await started(host);
  await type(host, "zadd board 25 fns/p.b");
  await expect(replies(host).last()).toHaveText("(integer) 1");
  const stage = host.locator("[part=stage]");
  await expect(stage).toBeInViewport();
  await expect(host.getByRole("button", { name: /^(Pause|暂停)$/ })).toBeVisible();
  const opening = await stage.innerHTML();
  const step = await host.evaluate((host) => host.step);
  await expect.poll(() => host.evaluate((host) => host.step), { timeout: 60_000 }).toBeGreaterThan(step);
  await expect.poll(() => stage.innerHTML()).not.toBe(opening);
  await host.evaluate((host) => host.seek(-1));
  await expect(stage).toContainText("fns/p.b");
  await host.page().screenshot({ path: test.info().outputPath("host.png") });
}

export function playgrounds(page: Page): Locator {
  return page.locator("zset-playground");
}
