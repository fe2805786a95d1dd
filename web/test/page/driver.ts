import type { Locator, Page } from "@playwright/test";
import { expect, hostPage, type StaticServer } from "../support/index.ts";

/** One playground, as a user works it. */
export class Driver {
  readonly host: Locator;
  readonly input: Locator;
  readonly output: Locator;
  readonly lastEntry: Locator;

  constructor(
    readonly page: Page,
    index = 0,
  ) {
    this.host = page.locator("zset-playground").nth(index);
    this.input = this.part("input");
    this.output = this.part("output");
    this.lastEntry = this.output.locator(".entry").last();
  }

  part(name: string): Locator {
    return this.host.locator(`[part=${name}]`).first();
  }

  async ready(): Promise<this> {
    await expect(this.host.locator(".playground.ready")).toBeVisible({ timeout: 60_000 });
    return this;
  }

  async enter(text: string): Promise<void> {
    await this.input.fill(text);
    await this.input.press("Enter");
  }

  /** Enters a line and waits for this reply to it. */
  async expectReply(line: string, reply: string | RegExp): Promise<void> {
    await this.enter(line);
    await expect(this.lastEntry.locator(".command")).toHaveText(line);
    await expect(this.lastEntry.locator(".reply")).toHaveText(reply);
  }

  async run(text: string): Promise<string[]> {
    const results = await this.host.evaluate((host, text) => host.run(text), text);
    return results.map((result) => result.output);
  }

  seek(step: number): Promise<void> {
    return this.host.evaluate((host, step) => host.seek(step), step);
  }

  step(): Promise<number> {
    return this.host.evaluate((host) => host.step);
  }

  button(name: string): Locator {
    return this.host.getByRole("button", { name, exact: true });
  }

  async choose(menu: string, item: string): Promise<void> {
    await this.button(menu).first().click();
    await this.host.locator(".menu-item", { hasText: item }).click();
  }

  async drop(content: string | number[]): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle((content) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([typeof content === "string" ? content : new Uint8Array(content)], "script.txt"));
      return transfer;
    }, content);
    await this.output.dispatchEvent("drop", { dataTransfer });
  }

  async shareLink(): Promise<string> {
    await this.button("Share").click();
    const link = await this.host.getByRole("textbox", { name: "Link" }).inputValue();
    await this.page.keyboard.press("Escape");
    return link;
  }

  saved(): Promise<void> {
    return expect.poll(() => this.host.evaluate((host) => host.session.state.save)).toBe("saved");
  }
}

export async function open(page: Page, url: string): Promise<Driver> {
  await page.goto(url);
  return new Driver(page).ready();
}

export function openWidget(page: Page, site: StaticServer, body = "<zset-playground></zset-playground>") {
  return open(page, site.put("widget.html", hostPage(body)));
}
