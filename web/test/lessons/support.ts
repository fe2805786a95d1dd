import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator, Page } from "@playwright/test";
import { lessonWords } from "../../lessons/panel/words.ts";
import type { Locale } from "../../messages/catalogue.ts";
import { dist, expect, root } from "../support/index.ts";

export const manual = readFileSync(join(root, "docs/lessons.md"), "utf8");
export const manualLessons = [...manual.matchAll(/^````markdown\n(.*?)^````/gms)].map(([, text]) => text);

export function runTool(args: string[], cwd = root): Promise<{ status: number; output: string }> {
  return new Promise((resolve) => {
    execFile("node", [join(dist, "lesson-tool.mjs"), ...args], { cwd }, (error, stdout, stderr) =>
      resolve({ status: Number(error?.code ?? 0), output: stdout + stderr }),
    );
  });
}

/** The lesson panel, as a learner works it. */
export class Learner {
  readonly panel: Locator;
  readonly t;

  constructor(
    readonly page: Page,
    locale: Locale = "en",
  ) {
    this.panel = page.locator("zset-lesson");
    this.t = lessonWords[locale];
  }

  button(name: string, within = this.panel): Locator {
    return within.getByRole("button", { name, exact: true });
  }

  block(type: string, index = 0): Locator {
    return this.panel.locator(`zset-lesson-${type}`).nth(index);
  }

  async run(snippet: Locator): Promise<Locator> {
    await snippet.locator(".run").click();
    await expect(snippet.locator(".box.active .replies.filled")).toBeVisible({ timeout: 60_000 });
    await expect(snippet.locator(".run")).toHaveAttribute("aria-busy", "false");
    return snippet.locator(".replies pre");
  }

  async answer(exercise: Locator, text: string): Promise<Locator> {
    await exercise.locator("textarea").fill(text);
    const check = this.button(this.t("check"), exercise);
    await check.click();
    await expect(check).toHaveAttribute("aria-busy", "false", { timeout: 60_000 });
    return exercise.locator(".verdict").first();
  }
}
