import type { Player } from "../../player/player.ts";
import { open, openWidget } from "../page/driver.ts";
import { axeViolations, expect, test } from "../support/index.ts";
import { Learner, manual, siteWith } from "./support.ts";

test.use({ reducedMotion: "reduce" });

test("a lesson leaves the learner's workspace and saved work alone", async ({ page, site }) => {
  const own = await open(page, site.url);
  await own.expectReply("ZADD board 1 mine", "(integer) 1");
  await own.saved();
  const learner = new Learner(page);
  await own.button("Lessons").click();
  await learner.panel.getByRole("button", { name: "First steps" }).click();
  await learner.run(learner.block("snippet"));
  await own.expectReply("ZCARD board", "(integer) 3");
  await own.expectReply("FLUSHALL", "OK");
  await learner.button(learner.t("close")).click();
  await expect(own.lastEntry).toContainText("ZADD board 1 mine");
  await own.expectReply("ZCARD board", "(integer) 11");

  await page.evaluate(() => (location.hash = "lesson=ties"));
  await learner.run(learner.block("snippet"));
  await page.reload();
  await expect(learner.panel.locator("h2")).toContainText("Ties");
  await learner.button(learner.t("close")).click();
  await expect(own.output).toContainText("ZADD board 1 mine");
  await own.expectReply("ZCARD board", "(integer) 11");
  expect(await own.host.evaluate((host) => host.session.savedWorkspaces())).toHaveLength(1);
});

test("what is typed in the console stays with its page, through runs, turns, leaving and a reload", async ({
  page,
  site,
}) => {
  const driver = await open(page, `${site.url}#lesson=first-steps`);
  const learner = new Learner(page);
  const typed = learner.panel.locator("zset-lesson-snippet", { hasText: learner.t("typedHere") });
  const lines = [
    "ZADD mine 1 李雷",
    "ZADD mine ten bo",
    "2 ZINCRBY mine 2 李雷",
    `EVAL "local n = 1\\nreturn n" 0`,
    "ZSCORE mine 李雷",
  ];
  await learner.run(learner.block("snippet"));
  await expect(typed).toHaveCount(0);
  for (const line of lines) {
    await driver.run(line);
    if (line === lines[0]) await learner.run(learner.block("snippet"));
  }
  await learner.button("Next").click();
  await expect(typed).toHaveCount(0);
  await learner.button("Back").click();
  await learner.button(learner.t("close")).click();
  await driver.expectReply("EXISTS mine", "(integer) 0");
  await page.goto(`${site.url}#lesson=first-steps`);
  await expect((await learner.run(typed)).last()).toHaveText('"5"');
  await page.reload();
  await expect(typed.locator("textarea")).toHaveValue(lines.join("\n"));
  await learner.button("Discard").click();
  await expect(typed).toHaveCount(0);
});

test("the kept commands take an example back whole, and a paste that is too long to keep says so", async ({
  page,
  site,
}) => {
  const driver = await open(page, `${site.url}#lesson=first-steps`);
  const learner = new Learner(page);
  const typed = learner.panel.locator("zset-lesson-snippet", { hasText: learner.t("typedHere") });
  await learner.run(learner.block("snippet"));
  await driver.run("SET mine 1");
  await driver.choose("Examples", "One member too many");
  await expect(driver.output.locator(".on-stage")).toContainText("702 ana");
  await driver.run(":undo");
  await driver.run("EXISTS mine demo:team");
  await expect((await learner.run(typed)).last()).toHaveText("(integer) 1");
  await driver.run(`SET long ${"x".repeat(10_000)}`);
  await expect(page.getByRole("alert")).toContainText(learner.t("tooLongToKeep"));
});

test("blocks run in any order, and edits and the page outlast a reload", async ({ page, site }) => {
  await open(page, `${site.url}#lesson=first-steps`);
  const learner = new Learner(page);
  await expect((await learner.run(learner.block("snippet", 2))).first()).toHaveText("(integer) 3");
  await learner.block("snippet").locator("textarea").fill("ZADD board 1 李雷");
  await expect(await learner.run(learner.block("snippet", 1))).toContainText("李雷");
  await learner.button("Next").click();
  await page.reload();
  await expect(learner.panel.locator("h3")).toHaveText("One score each");
  await learner.button("Back").click();
  await expect(learner.block("snippet").locator("textarea")).toHaveValue("ZADD board 1 李雷");
  await learner.button("Restore").click();
  await expect(learner.block("snippet").locator("textarea")).toHaveValue(/10 ana/);
});

test("an exercise takes any right answer, explains a wrong one, and starts again", async ({ page, site }) => {
  await open(page, `${site.url}#lesson=leaderboard`);
  const learner = new Learner(page);
  await learner.button("Your turn").click();
  const exercise = learner.block("exercise");
  await expect(await learner.answer(exercise, "ZINCRBY game fay 30")).toContainText("Line 1 was refused");
  await expect(await learner.answer(exercise, "zadd game xx 85 fay")).toContainText("not after ZINCRBY game 7 fay");
  await expect(await learner.answer(exercise, "BZPOPMIN none 0\nFLUSHALL")).toContainText("Not yet");
  await learner.answer(exercise, "ZINCRBY game 30 fay；");
  await expect(exercise.locator(".replies p")).toContainText("semicolon");
  expect(await axeViolations(page)).toEqual([]);
  await expect(await learner.answer(exercise, "3 zincrby game 10 fay")).toHaveText("That's right.");
  await learner.button("Start again", exercise).click();
  await expect(exercise.locator("textarea")).toHaveValue("");
  await learner.button("Hint", exercise).click();
  await learner.button("Show an answer", exercise).click();
  await expect(exercise.locator(".help pre")).toHaveText("ZINCRBY game 30 fay");
});

test("a second client wakes the blocked worker", async ({ page, site }) => {
  await open(page, `${site.url}#lesson=delay-queue`);
  const learner = new Learner(page);
  await learner.button("A worker that waits").click();
  const replies = await learner.run(learner.block("snippet"));
  await expect(replies).toHaveText("Waiting…");
  await learner.run(learner.block("snippet", 1));
  await expect(replies).toContainText('"email"');
});

test("a prediction is judged by the step that the stage then plays", async ({ page, site }) => {
  const { host } = await open(page, `${site.url}#lesson=skiplist`);
  const learner = new Learner(page);
  await learner.button("Right or down?").click();
  for (let round = 0; round < 6; round++) {
    await learner.panel.locator(".next").click();
    await learner.button("Move right").waitFor();
    const step = await host.evaluate((host) => host.step);
    await learner.button("Move right").click();
    await expect.poll(() => host.evaluate((host) => host.step)).toBe(step + 1);
    const said = await host.locator("zset-stage [part=narration]").textContent();
    await expect(learner.panel.locator(".verdict")).toContainText(
      said.includes("add the span") ? "Correct" : "answer: Drop",
    );
  }
});

test("the measured charts bear out the text", async ({ page, site }) => {
  await open(page, `${site.url}#lesson=trees`);
  const learner = new Learner(page);
  const measured = async (index: number) => {
    const figure = learner.block("chart", index);
    await figure.locator(".run").click();
    await figure.locator(".method").waitFor({ timeout: 60_000 });
    const charts = await figure.locator(".chart").all();
    return Promise.all(charts.map(async (chart) => (await chart.locator(".value").allTextContents()).map(Number)));
  };
  /** The indexes from the cheapest to the dearest, in the largest set. */
  const order = (values: number[]) => {
    const [skiplist, rbtree, btree] = values.slice(-3);
    return Object.entries({ skiplist, rbtree, btree })
      .sort((a, b) => a[1] - b[1])
      .map(([name]) => name)
      .join(" ");
  };
  const [bytes] = await measured(0);
  expect(order(bytes)).toBe("btree skiplist rbtree");
  expect(bytes.at(-1) / bytes.at(-3)).toBeCloseTo(0.5, 1);
  const [[half, quarter], comparisons] = await measured(1);
  expect(quarter / half).toBeCloseTo(0.75, 1);
  expect(comparisons[3]).toBeGreaterThan(1.5 * comparisons[1]);
  expect(await axeViolations(page)).toEqual([]);
  await learner.button("Next").click();
  expect((await measured(0)).map(order)).toEqual(["btree rbtree skiplist", "btree rbtree skiplist"]);
  expect((await measured(1)).map(order)[0]).toMatch(/^skiplist/);
  await learner.button("Next").click();
  expect((await measured(0)).map(order)).toEqual(["btree skiplist rbtree"]);
});

test("an author's tables of links, searches and walks are measured", async ({ page }) => {
  const figures = ["links", "search", "walk"].map((kind) => `~~~figure ${kind}\n~~~\n`).join("");
  await page.goto(`${await siteWith({ "t.md": `# T\n## All\n${figures}` })}offline.html#lesson=t`);
  const largest = async (index: number) => {
    const figure = new Learner(page).block("measure", index);
    await figure.locator(".run").click();
    const cells = figure.locator("tr", { hasText: "100,000" }).locator("td");
    await cells.first().waitFor({ timeout: 60_000 });
    return (await cells.allTextContents()).slice(1).map(Number);
  };
  expect((await largest(0))[1]).toBeCloseTo(2.33, 1);
  const [, compared, tree] = await largest(1);
  expect(compared).toBeGreaterThan(tree);
  expect((await largest(2))[1]).toBe(99);
});

test("only a widget with a lesson downloads the lessons", async ({ page, site }) => {
  const widget = await openWidget(
    page,
    site,
    "<main><h1>Host</h1><zset-playground><pre>ZADD own 1 a</pre></zset-playground></main>",
  );
  expect(site.requests.join()).not.toContain("lesson");
  await widget.host.evaluate((host) => host.setAttribute("lesson", "nonesuch"));
  await expect(page.getByRole("alert")).toContainText("no lesson named “nonesuch”");
  expect(await axeViolations(page)).toEqual([]);

  await openWidget(page, site, /```html\n(.*)/.exec(manual)[1]);
  const learner = new Learner(page, "zh");
  await expect(await learner.run(learner.block("snippet"))).toHaveText("(integer) 6");
  expect(await page.evaluate(() => location.hash)).toBe("");
});

test("on a phone the animation plays under its block", async ({ page, site }) => {
  await page.setViewportSize({ width: 390, height: 760 });
  await page.goto(`${site.url}#lesson=spans`);
  const learner = new Learner(page);
  await learner.run(learner.block("snippet"));
  await expect(learner.block("snippet").locator("zset-player .transport")).toBeInViewport();
  await expect(learner.block("snippet").locator("svg.picture")).toContainText("NULL");
  expect(await axeViolations(page)).toEqual([]);
});

test("on a phone a tap on a map or a fold under a block is answered on the stage", async ({ page, site }) => {
  await page.setViewportSize({ width: 390, height: 760 });
  const learner = new Learner(page);
  const tap = async (lesson, script, kind) => {
    await page.goto(`${site.url}#lesson=${lesson}`);
    await expect(learner.panel.locator("h2")).toContainText(new RegExp(lesson, "i"));
    await learner.block("snippet").locator("textarea").fill(script);
    await learner.run(learner.block("snippet"));
    const index = await learner.panel.locator("zset-player").evaluate(async (player: Player, kind) => {
      await player.seek(-1);
      return player.fitted.plan.draw(player.frame).spots.findIndex(({ subject }) => subject.kind === kind);
    }, kind);
    expect(index).toBeGreaterThanOrEqual(0);
    await learner.panel
      .locator("zset-player .spot")
      .nth(index)
      .click({ position: { x: 6, y: 6 } });
  };
  await tap("places", "GEOADD p 13.4 52.5 a 13.5 52.6 b\nGEOSEARCH p FROMMEMBER a BYRADIUS 20 km", "map");
  const add = page.locator("zset-stage .panel").getByRole("button", { name: "GEOADD" });
  await expect(add).toBeVisible();
  await add.click();
  await expect(page.locator("zset-console .command").last()).toHaveText(/^GEOADD p 1[23]\.\d+ 5[23]\.\d+ here$/);
  await tap("spans", ":fill big 1000\nZRANGE big 500 500", "fold");
  await expect(page.locator("zset-stage .jump")).toBeVisible();
});

test.describe("on a phone, in Chinese", () => {
  test.use({ locale: "zh", viewport: { width: 390, height: 760 } });

  test("a span question is in Chinese, and about a set that is drawn whole", async ({ page, site }) => {
    await page.goto(`${site.url}#lesson=spans`);
    await page.evaluate(() => {
      let count = 0;
      Math.random = () => count++ / 2 ** 32;
    });
    const { panel } = new Learner(page, "zh");
    await panel.locator(".dot").nth(3).click();
    const questions = [];
    for (let round = 0; round < 12; round++) {
      await panel.locator(".next").click();
      await panel.locator(".answers input").fill("1");
      questions.push(await panel.locator(".question").textContent());
      const drawn = await panel.locator("zset-player").evaluate((player: Player) => JSON.stringify(player.frame));
      expect(drawn).toContain('"kind":"node"');
      expect(drawn).not.toContain('"kind":"fold"');
      await page.keyboard.press("Enter");
    }
    expect(questions.join()).toContain("头节点");
    expect(questions.join()).not.toContain("header");
  });
});

test("a block that is run the moment it appears keeps its result", async ({ page, site }) => {
  const { host } = await open(page, `${site.url}#lesson=index`);
  const learner = new Learner(page);
  await expect(learner.panel).toContainText("First steps");
  await host.evaluate(async (host) => {
    host.lesson = "first-steps";
    // Only microtasks pass, so the engine has not yet answered for the page's set-up.
    for (let turn = 0; turn < 1000 && !host.shadowRoot.querySelector(".run"); turn++) await undefined;
    host.shadowRoot.querySelector(".run").click();
    await host.lessonShown;
  });
  await expect(learner.block("snippet").locator(".box.active .replies")).toContainText("(integer) 2");
});
