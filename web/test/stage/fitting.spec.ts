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
  const driver = await openStage(page, site, [":fill k 2000", ":fill packed 60", ":fill few 3"], { picture: "both" });
  const lines = ["ZRANK k ana", "ZSCORE k ana", "ZADD k 5 new", "ZRANK packed ana", "ZRANK k new", "ZRANK few ana"];
  for (const { line, scale, lanes, afresh } of await follow(driver, lines)) {
    expect(lanes, line).toEqual(afresh.lanes);
    expect(Math.max(scale / afresh.scale, afresh.scale / scale), line).toBeLessThan(1.25);
  }
});
