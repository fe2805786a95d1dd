import { bundle, expect } from "../support/index.ts";

/** Opens the site with an empty workspace, and runs set-up lines. It shows Structure unless `picture` says otherwise. */
export async function openStage(page, site, setup = [], attributes = {}) {
  await page.goto(site.url);
  const widget = page.locator("zset-playground");
  await widget.evaluate(async (element, attributes) => {
    await element.whenReady();
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  }, attributes);
  const stage = widget.locator("zset-stage");
  await stage.evaluate((element, picture) => Object.assign(element, { picture }), attributes.picture ?? "structure");
  const driver = {
    widget,
    stage,
    narration: stage.locator("[part=narration]"),
    ledger: stage.locator("[part=ledger]"),
    picture: stage.locator("[part=stage]"),
    button: (name) => stage.getByRole("button", { name, exact: typeof name === "string" }),
    step: () => widget.evaluate((element) => element.step),
    steps: () => widget.evaluate((element) => element.steps),
    lastCommand: () => widget.evaluate((element) => element.session.state.entries.at(-1).command),
    labels: () => stage.locator(".picture text").allTextContents(),
    /** Runs lines and pauses on a step of the last. */
    run: (text, step = 0) =>
      widget.evaluate(
        async (element, [text, step]) => {
          const results = await element.run(text);
          await element.seek(step);
          return results.map((result) => result.output);
        },
        [text, step],
      ),
    async restart(lines) {
      await widget.evaluate((element) => element.session.load("", { seed: 7 }));
      if (lines.length > 0) expect((await driver.run(lines.join("\n"))).join()).not.toContain("(error)");
    },
  };
  await driver.restart(setup);
  return driver;
}

/** Defines `auditing.audit` in the page. */
export async function addAudit(page) {
  await page.addScriptTag({
    content: await bundle("web/test/stage/audit.ts", { format: "iife", globalName: "auditing" }),
  });
}

/** Puts a line of the gallery on stage. */
export async function putOnStage(driver, line) {
  const [verb, key] = line.split(" ");
  if (verb !== "rest" && verb !== "histogram") return driver.run(line);
  await driver.stage.evaluate((stage, key) => stage.rest(key), key);
  if (verb === "rest") return;
  await driver.button(/^(Heights|层高分布)$/).click();
  await expect(driver.picture).toContainText("75.00%");
}
