import { expect, test } from "../support/index.ts";
import { openStage } from "./driver.ts";

/** Runs lines in turn. Of each it gives the work done and the layout, and the layout that an empty stage would choose. */
const follow = (driver, lines) =>
  driver.widget.evaluate(async (widget, lines) => {
    const { session, stage } = widget;
    const player = stage.querySelector("zset-player");
    const { storyboard } = session;
    const layout = () => ({ scale: player.fitted.plan.scale, lanes: player.frame.lanes.map((lane) => lane.picture) });
    let requests = 0;
    session.storyboard = (...args) => ++requests && storyboard(...args);
    const shown = [];
    for (const line of lines) {
      requests = 0;
      await widget.run(line);
      widget.pause();
      shown.push({ line, entry: stage.entry, requests, ...layout() });
    }
    for (const one of shown) {
      player.clear();
      await stage.show(one.entry, { autoplay: false });
      one.afresh = layout();
    }
    session.storyboard = storyboard;
    return shown;
  }, lines);

test("a large key's commands settle on one storyboard each", async ({ page, site }) => {
  const driver = await openStage(page, site);
  const ranks = Array(3).fill("ZRANK k ana");
  for (const [picture, setup] of [
    ["structure", [":fill k 100"]],
    ["structure", [":index btree", ":fill k 2000"]],
    ["structure", [":index rbtree", ":fill k 2000"]],
    ["members", [":fill k 2000"]],
  ]) {
    await driver.restart(setup);
    await driver.stage.evaluate((stage, picture) => Object.assign(stage, { picture }), picture);
    expect((await follow(driver, ranks)).at(-1).requests, `${picture} after ${setup}`).toBe(1);
  }
});

test("the command before decides neither the lanes nor, by much, the scale", async ({ page, site }) => {
  await page.setViewportSize({ width: 800, height: 780 });
  const sets = [
    ":fill k 2000",
    ":fill packed 60",
    "ZADD few 1 ana",
    ":fill tall 200",
    ":heights 24",
    "ZADD tall 1 top",
  ];
  const driver = await openStage(page, site, sets, { picture: "both" });
  const lines = ["k", "tall", "k", "packed", "k", "few"].map((key) => `ZRANK ${key} ana`);
  const shown = await follow(driver, lines);
  expect(shown.slice(0, 2).map(({ afresh }) => afresh.lanes.length)).toEqual([2, 1]);
  for (const { line, scale, lanes, afresh } of shown) {
    expect(lanes, line).toEqual(afresh.lanes);
    expect(Math.max(scale / afresh.scale, afresh.scale / scale), line).toBeLessThan(1.25);
  }
});
