import { writeFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import type { Tab } from "./tab.ts";

const patience = { timeout: 60_000 };

/** Someone at the page's first playground, in any browser. */
export class Visitor {
  constructor(readonly tab: Tab) {}

  /** Calls a function in the page, with the playground and then `args`. */
  onHost(action, ...args): Promise<unknown> {
    return this.tab.evaluate(`(${action})(document.querySelector("zset-playground"), ...${JSON.stringify(args)})`);
  }

  /** Expects something of what `onHost` gives, sooner or later. */
  sees(action, ...args) {
    return expect.poll(() => this.onHost(action, ...args), patience);
  }

  reads(selector: string) {
    return this.sees((host, selector) => host.shadowRoot.querySelector(selector)?.textContent ?? "", selector);
  }

  async open(url: string): Promise<void> {
    await this.tab.goto("about:blank");
    await this.tab.goto(url);
    await this.ready();
  }

  async ready(): Promise<void> {
    await this.sees((host) => Boolean(host?.shadowRoot?.querySelector(".ready"))).toBe(true);
    await this.onHost(() => {
      window.faults = [];
      addEventListener("error", ({ message }) => faults.push(message));
      addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
    });
  }

  /** Clicks the first thing in sight that matches, and whose name starts so. */
  async click(selector: string, name = ""): Promise<void> {
    const centre = (host, selector, name) => {
      for (const element of host.shadowRoot.querySelectorAll(selector)) {
        if (!(element.getAttribute("aria-label") ?? element.textContent).trim().startsWith(name)) continue;
        element.scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = element.getBoundingClientRect();
        const point = [Math.round(x + width / 2), Math.round(y + height / 2)];
        if (element.contains(host.shadowRoot.elementFromPoint(...point))) return point;
      }
      return null;
    };
    await this.sees(centre, selector, name).not.toBeNull();
    await this.tab.click(...(await this.onHost(centre, selector, name)));
  }

  press(name: string): Promise<void> {
    return this.click("button", name);
  }

  reply(line: string): Promise<unknown> {
    return this.onHost(async (host, line) => (await host.run(line))[0].output, line);
  }

  /** Types a command and watches it play by itself. Leaves a picture in test-results. */
  async typeAndWatch(picture: string): Promise<void> {
    await this.click("[part=input]");
    await this.tab.type("zadd board 65 kim\n");
    await this.reads("[part=output]").toMatch(/zadd board 65 kim\s*\(integer\) 1/);
    await this.reads("[part=narration]").toContain("kim");
    const step = await this.onHost((host) => host.step);
    await this.sees((host) => host.step).toBeGreaterThan(step);
    await this.onHost((host) => host.seek(-1));
    await this.reads("[part=stage]").toContain("kim");
    await this.leave(picture);
  }

  /** Nothing has gone wrong on this page. */
  async leave(picture: string): Promise<void> {
    await writeFile(test.info().outputPath(`${picture}.png`), await this.tab.screenshot());
    const problem = (host) => host.shadowRoot.querySelector(".problem")?.textContent ?? null;
    expect([await this.onHost(problem), await this.tab.evaluate("faults")]).toEqual([null, []]);
  }
}
