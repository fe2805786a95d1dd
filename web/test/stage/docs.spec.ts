import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, root, test } from "../support/index.ts";
import { openStage } from "./driver.ts";

const [stage, indexes] = ["stage", "indexes"].map((name) => readFileSync(join(root, `docs/${name}.md`), "utf8"));
const manual = stage + indexes;

test("the examples of docs/stage.md and docs/indexes.md end in the ledgers that they give", async ({ page, site }) => {
  const examples = [...manual.matchAll(/```redis\n([^`]+)```\n\nThe ledger ends as (.+)/g)];
  expect(examples).toHaveLength(manual.split("```redis").length - 1);
  const driver = await openStage(page, site);
  for (const { 1: script, 2: claim, index } of examples) {
    const picture = index < manual.indexOf("## Reading a skiplist") ? "members" : "structure";
    await driver.stage.evaluate((stage, picture) => Object.assign(stage, { picture }), picture);
    await driver.restart([]);
    await driver.run(script, -1);
    await expect(driver.ledger.locator(".sum")).toHaveText([...claim.matchAll(/`(.+?)`/g)].map((row) => row[1]));
  }
});

test("the lines that docs/stage.md gives for the controls run", async ({ page, site }) => {
  const lines = [...stage.matchAll(/\| `((?:CONFIG|:).+)` \|/g)].map((row) => row[1]);
  expect(lines).toHaveLength(9);
  const driver = await openStage(page, site, lines);
  expect(
    await driver.widget.evaluate((widget) => widget.session.state.entries.filter((entry) => entry.failed)),
  ).toEqual([]);
});
