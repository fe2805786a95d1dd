import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, root, test } from "../support/index.ts";
import { openWidget } from "./driver.ts";

test("the transcripts of docs/playground.md are what the page answers", async ({ page, site }) => {
  const manual = await readFile(join(root, "docs/playground.md"), "utf8");
  const transcripts = [...manual.matchAll(/```redis\n(.*?)\n```/gs)].map((match) => match[1]);
  expect(transcripts).not.toEqual([]);
  const driver = await openWidget(page, site);
  for (const transcript of transcripts) {
    const results = await driver.host.evaluate((host, text) => host.run(text), transcript);
    expect(results.map(({ command, output }) => `> ${command}\n${output}`).join("\n")).toBe(transcript);
  }
});
