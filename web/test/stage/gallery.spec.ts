import { expect, test } from "../support/index.ts";
import { groups, meanings } from "./cases.ts";
import { addAudit, openStage, putOnStage } from "./driver.ts";

const screens = [
  { width: 1920, height: 1080, lang: "en", picture: "structure", tag: "@sweep" },
  { width: 1280, height: 720, lang: "zh", picture: "structure", tag: "@sweep" },
  { width: 390, height: 760, lang: "en", picture: "structure" },
  { width: 390, height: 760, lang: "zh", picture: "structure", tag: "@sweep" },
  { width: 1920, height: 1080, lang: "zh", picture: "both", tag: "@sweep" },
  { width: 1280, height: 720, lang: "en", picture: "both", tag: "@sweep" },
  { width: 1280, height: 720, lang: "en", picture: "auto" },
  { width: 390, height: 760, lang: "en", picture: "members", tag: "@sweep" },
  { width: 390, height: 760, lang: "zh", picture: "members" },
];

/** Runs in the page. Beyond the audit, the picture must keep its size and need no scrolling. */
async function auditEveryFrame(stage) {
  const faults = [];
  const window = stage.querySelector(".window");
  const heights = new Set();
  for (let step = 0; step < stage.steps; step++) {
    await stage.seek(step);
    await stage.updateComplete;
    faults.push(...auditing.audit(stage).map((fault) => `step ${step + 1}: ${fault}`));
    faults.push(...auditing.unexplained(stage).map((mark) => `step ${step + 1}: ${mark} does not explain itself`));
    if (step > 0) faults.push(...auditing.auditMove(stage).map((fault) => `before step ${step + 1}, ${fault}`));
    heights.add(window.clientHeight);
  }
  if (stage.steps === 0) faults.push("nothing is on stage");
  if (heights.size > 1) faults.push(`the picture's height varies: ${[...heights]}`);
  if (window.classList.contains("scrolls")) faults.push("the picture scrolls");
  return faults.slice(0, 3);
}

for (const { lang, picture, tag, ...viewport } of screens) {
  test(`every frame of ${picture} is readable at ${viewport.width}x${viewport.height} in ${lang}`, { tag }, async ({
    page,
    site,
  }) => {
    test.setTimeout(600_000);
    await page.setViewportSize(viewport);
    await page.emulateMedia({ reducedMotion: "reduce" });
    const driver = await openStage(page, site, [], { lang, picture });
    await addAudit(page);
    const faults = [];
    for (const { setup, shown } of picture === "structure" ? groups : meanings) {
      await driver.restart(setup);
      for (const line of shown) {
        await putOnStage(driver, line);
        const found = await driver.stage.evaluate(auditEveryFrame);
        faults.push(...found.map((fault) => `${line.slice(0, 50)}: ${fault}`));
      }
    }
    expect(faults).toEqual([]);
  });
}

test("the audit notices small, clipped and overlapping text", async ({ page, site }) => {
  const driver = await openStage(page, site, ["ZADD board 10 ana 20 bo 30 cy"]);
  await driver.run("ZRANK board bo");
  await addAudit(page);
  const faults = await driver.stage.evaluate((stage) => {
    const label = (text) => [...stage.querySelectorAll(".picture text")].find((each) => each.textContent === text);
    label("ana").setAttribute("font-size", "11");
    label("bo").setAttribute("x", "-2");
    for (const axis of ["x", "y"]) label("cy").setAttribute(axis, label("30").getAttribute(axis));
    return auditing.audit(stage);
  });
  expect(faults).toEqual(['"ana" is 11 px', '"bo" is clipped', '"cy" overlaps "30"']);
});
