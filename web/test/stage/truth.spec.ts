import { expect, test } from "../support/index.ts";
import { openStage } from "./driver.ts";
import { fills, randomCommand, randomViewport, seeded } from "./random.ts";

/** Runs in the page: every row of the ledger, in every step, as it reads on screen, with its count of subtotals. */
async function ledgerRows(stage) {
  const rows = new Map();
  for (let step = 0; step < stage.steps; step++) {
    await stage.seek(step);
    for (const row of stage.querySelectorAll("[part=ledger] .sum"))
      rows.set(row.textContent.trim(), row.querySelectorAll(".earlier").length);
  }
  return [...rows];
}

test("the terms on screen add up, for random commands on stages of random sizes", async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const driver = await openStage(page, site, fills);
  const random = seeded(1);
  const number = (text) =>
    Number(
      text
        .replaceAll(",", "")
        .replace("−", "-")
        .replace(/^([+-]) /, "$1"),
    );
  let [sums, subtotals] = [0, 0];
  for (let round = 0; round < 16; round++) {
    const [viewport, command] = [randomViewport(random), randomCommand(random)];
    await page.setViewportSize(viewport);
    await driver.run(command);
    for (const [row, earlier] of await driver.stage.evaluate(ledgerRows)) {
      const [, terms, total] = row.split(" = ");
      if (total === undefined) continue;
      const added = terms.split(/ (?=[+−] )/).reduce((sum, term) => sum + number(term), 0);
      expect(added, `${row}: ${command} at ${viewport.width} px`).toBe(number(total));
      sums++;
      subtotals += earlier;
    }
  }
  expect(sums).toBeGreaterThan(100);
  expect(subtotals).toBeGreaterThan(0);
});
