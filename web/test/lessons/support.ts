import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { FrameLocator, Locator, Page } from "@playwright/test";
import { lessonWords } from "../../lessons/panel/words.ts";
import type { Locale } from "../../messages/catalogue.ts";
import type { Player } from "../../player/player.ts";
import { dist, expect, root, test } from "../support/index.ts";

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

  constructor(page: Page | FrameLocator, locale: Locale = "en") {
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

  /** Makes the trace's own moves, after a wrong one at the first typed answer if `stumbles`. */
  async practise(practice: Locator, stumbles = false): Promise<Locator> {
    await practice.locator(".begin").click();
    await expect(practice.locator(".box.active .begin")).toHaveAttribute("aria-busy", "false");
    const player = this.panel.page().locator("zset-player:visible");
    const nextMove = () => player.evaluate((each: Player) => each.seek(-1).then(() => each.move));
    for (let move = await nextMove(); move; move = await nextMove()) {
      const offered = move.options.filter(({ button }) => button).findIndex(({ id }) => id === move.answer);
      if (offered >= 0) await player.locator("button.answer").nth(offered).click();
      else if (move.options.length > 0) {
        const marked = await player.evaluate((each: Player) => {
          const { marks } = each.fitted.plan.draw(each.frame);
          return each.move.options.map(({ id }) => id).filter((id) => marks.has(id));
        });
        await player.locator(".spot").nth(marked.indexOf(move.answer)).dispatchEvent("click");
      } else {
        for (const text of stumbles ? ["999", move.answer] : [move.answer]) {
          await player.locator("input.answer").fill(text);
          await player.locator(".check").click();
        }
      }
    }
    return practice.locator(".feedback .verdict");
  }

  async answer(exercise: Locator, text: string): Promise<Locator> {
    await exercise.locator("textarea").fill(text);
    const check = this.button(this.t("check"), exercise);
    await check.click();
    await expect(check).toHaveAttribute("aria-busy", "false", { timeout: 60_000 });
    return exercise.locator(".verdict").first();
  }
}

/** Picks from lists, in an order that the seed decides. */
export function seeded(seed: number) {
  let count = 0;
  return <Item>(items: Item[]): Item =>
    items[createHash("sha256").update(`${seed} ${count++}`).digest().readUInt32LE() % items.length];
}

export function folderWith(files: Record<string, string | Uint8Array>): string {
  const folder = test.info().outputPath();
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

/** Builds an author's lessons, and gives the address of the site's folder. */
export async function siteWith(files: Record<string, string>, ...options: string[]): Promise<string> {
  const folder = folderWith(files);
  const { status, output } = await runTool([...Object.keys(files), "--site", "site", ...options], folder);
  expect(status, output).toBe(0);
  return `${pathToFileURL(join(folder, "site")).href}/`;
}
