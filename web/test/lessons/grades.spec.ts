import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { axeViolations, dist, expect, root, serve, test } from "../support/index.ts";
import { folderWith, Learner, manual, manualLessons, runTool, siteWith } from "./support.ts";

test.use({ reducedMotion: "reduce" });

const [podium, costs] = manualLessons;
const several = "# Several\n## Pick\n```choice\nright: a\nzh: 甲\nwrong: b\nhint: Not *b*.\nright: c\n```";
const grade = (lesson, exercise, right, solved, total) => ({
  type: "zset-grade",
  lesson,
  exercise,
  right,
  solved,
  total,
});

test("the manual's listeners hear each answer, from the element and from a sandboxed frame", async ({ page, site }) => {
  const listeners = /```js\n(.*?)```/s.exec(manual)[1];
  const host = `<!doctype html><html lang="en"><script src="zset-playground.classic.js"></script>
    <zset-playground id="playground" lesson="ties" page="4"></zset-playground>
    <iframe id="frame" src="embed.html#lesson=ties&page=4" sandbox="allow-scripts" width="1000" height="600"></iframe>
    <script>var heard = []; const record = (grade) => heard.push(grade); ${listeners}</script>`;
  await page.goto(site.put("host.html", host));
  for (const learner of [new Learner(page), new Learner(page.frameLocator("iframe"))]) {
    await learner.answer(learner.block("exercise", 1), "ZINCRBY files 1 v10");
    await learner.answer(learner.block("exercise"), "ZADD quiz 1 cy");
    await learner.answer(learner.block("exercise", 1), "ZADD files");
    await expect
      .poll(() => page.evaluate("heard"))
      .toEqual([grade("ties", 2, true, 1, 2), grade("ties", 1, false, 1, 2), grade("ties", 2, false, 1, 2)]);
    await page.evaluate("heard = []");
  }
});

test("a course of one's own lists, numbers and counts only its lessons, and marks its choices", async ({ page }) => {
  const files = {
    "podium.md": podium.replace("check:", "reveal: no\ncheck:"),
    "costs.md": costs,
    "several.md": several,
  };
  const folder = await siteWith(files, "--alone");
  expect(readFileSync(fileURLToPath(`${folder}lessons.js`), "utf8")).not.toContain("Members, scores, order");
  await page.goto(`${folder}offline.html#lesson=podium&page=2`);
  const learner = new Learner(page);
  const { panel } = learner;
  await learner.button("Hint").click();
  await learner.button("Hint").dispatchEvent("click");
  await expect(panel.locator(".help")).toHaveText("Positions start at 0, and both ends count.");

  await learner.button("Next lesson").click();
  await expect(panel.locator("h2")).toHaveText("2 Costs");
  await expect(panel.locator("math mfrac")).toBeVisible();
  await panel.getByRole("radio").first().check();
  await learner.button("Check").click();
  await expect(panel.locator(".feedback")).toHaveText(/Not yet.\s+That is a search/);
  expect(await axeViolations(page)).toEqual([]);
  await panel.getByRole("radio").nth(1).check();
  await learner.button("Check").click();
  await expect(panel.locator(".feedback")).toHaveText(/That's right.\s*The dict leads/);

  await learner.button("Next lesson").click();
  for (const [name, said] of [
    ["a", "it is not all"],
    ["b", "Not b."],
    ["c", "Not b."],
    ["b", "That's right."],
  ]) {
    await panel.getByRole("checkbox", { name }).click();
    await learner.button("Check").click();
    await expect(panel.locator(".feedback")).toContainText(said);
  }
  await page.reload();
  await expect(panel.getByRole("checkbox", { checked: true })).toHaveCount(2);
  await panel.locator(".onward").click();
  await expect(panel.locator(".head")).toContainText("2 of 3 done");
  await expect(panel.locator(".contents li")).toHaveCount(3);
});

test.describe("a SCORM package that was built outside the checkout", () => {
  let folder: string;
  let files: Record<string, Uint8Array>;

  test.beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), "zset-scorm-"));
    cpSync(dist, join(folder, "tool"), { recursive: true });
    writeFileSync(join(folder, "podium.md"), podium.replace("The podium", "The <podium> & 榜"));
    writeFileSync(join(folder, "costs.md"), costs);
    const args = /^npx zset-lesson (.*--scorm.*)/m.exec(manual)[1].split(" ");
    execFileSync("node", ["tool/lesson-tool.mjs", ...args, "costs.md"], { cwd: folder });
    files = unzipSync(readFileSync(join(folder, "podium.zip")));
    for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
    rmSync(join(folder, "tool"), { recursive: true });
  });
  test.afterAll(() => rmSync(folder, { recursive: true }));

  /** Launches the package in a new browser, under scorm-again with what the LMS had stored. */
  async function launch(browser, cmi = {}) {
    const server = await serve(folder);
    server.put("scorm12.js", readFileSync(join(root, "node_modules/scorm-again/dist/scorm12.js")));
    const lms = `<!doctype html><meta charset="utf-8"><script src="scorm12.js"></script><script>
      var API = new Scorm12API({ logLevel: 5 }), refused = [], stored, finished = false;
      API.loadFromJSON(${JSON.stringify(cmi)});
      const set = API.LMSSetValue;
      API.LMSSetValue = (name, value) => set.call(API, name, value) === "true" ? "true" : (refused.push(name), "false");
      API.on("LMSCommit", () => (stored = API.renderCMIToJSONObject().cmi));
      API.on("LMSFinish", () => (finished = true));
      </script><iframe src="index.html" width="1200" height="680"></iframe>`;
    const page = await browser.newPage();
    page.on("close", () => server.close());
    await page.goto(server.put("lms.html", lms));
    const frame = page.frameLocator("iframe");
    const leave = async () => {
      await page.locator("iframe").evaluate((frame) => frame.remove());
      expect(await page.evaluate("[finished, refused]")).toEqual([true, []]);
      const { core, suspend_data } = await page.evaluate("stored");
      await page.close();
      const { lesson_location, lesson_status, score, exit } = core;
      expect(exit).toBe("suspend");
      return { suspend_data, core: { lesson_location, lesson_status, score, entry: "resume" } };
    };
    return { page, frame, learner: new Learner(frame), leave, stored: () => page.evaluate("stored") };
  }

  test("reports a wrong, a right and a resumed attempt", async ({ browser }) => {
    const first = await launch(browser);
    await first.learner.button("Next").click();
    await first.learner.answer(first.learner.block("exercise"), "ZRANGE race 0 1");
    expect((await first.stored()).core).toMatchObject({ score: { raw: "0", max: "100" }, lesson_status: "incomplete" });
    await first.learner.button("Hint").click();
    await expect(first.learner.button("Show an answer")).toHaveCount(0);
    await first.learner.answer(first.learner.block("exercise"), "# 前两名\nZREVRANGE race 0 1");
    expect(await first.stored()).toMatchObject({
      core: { score: { raw: "50" }, lesson_status: "incomplete" },
      interactions: { 0: { id: "podium-1", result: "wrong" }, 1: { id: "podium-1", result: "correct" } },
    });

    const second = await launch(browser, await first.leave());
    await expect(second.learner.block("exercise").locator("textarea")).toHaveValue("# 前两名\nZREVRANGE race 0 1");
    await expect(second.learner.block("exercise").locator(".solved")).toBeVisible();
    await second.learner.block("exercise").locator("textarea").fill("榜".repeat(3000));
    await second.learner.button("Next lesson").click();
    await second.frame.getByRole("radio").nth(1).check();
    await second.learner.button("Check").click();
    await expect(second.frame.locator(".verdict.right")).toBeVisible();
    await expect(second.frame.getByRole("alert")).toHaveCount(0);

    const kept = await second.leave();
    expect(kept.core).toMatchObject({ score: { raw: "100" }, lesson_status: "completed" });
    const third = await launch(browser, kept);
    await expect(third.frame.getByRole("radio").nth(1)).toBeChecked();
    await third.page.evaluate('API.LMSCommit = () => "false"');
    await third.learner.button("Check").click();
    await expect(third.frame.getByRole("alert")).toContainText("did not save");
    await third.page.close();
  });

  test("keeps a long draft in the LMS, and one that cannot fit in this learner's browser", async ({ browser }) => {
    const noise = createHash("shake256", { outputLength: 4000 }).digest("hex");
    const first = await launch(browser, { core: { student_id: "ana" } });
    const field = first.learner.block("exercise").locator("textarea");
    const long = `# ${"前两名".repeat(2000)}\nZREVRANGE race 0 1`;
    await first.learner.block("snippet").locator("textarea").fill(noise);
    await first.learner.button("Next").click();
    await first.learner.answer(first.learner.block("exercise"), long);
    await expect(first.frame.getByRole("alert")).toContainText("in this browser only");
    const reopen = async (student: string) => {
      await first.page.locator("iframe").evaluate((frame) => frame.remove());
      await first.page.evaluate(`API = new Scorm12API({ logLevel: 5 });
        API.loadFromJSON({ suspend_data: stored.suspend_data, core: { student_id: "${student}" } });
        document.body.insertAdjacentHTML("beforeend", '<iframe src="index.html" width="1200" height="680"></iframe>')`);
      await expect(field).toHaveValue(long);
      await expect(first.learner.block("exercise").locator(".solved")).toBeVisible();
      await first.learner.button("Back").click();
      return first.learner.block("snippet").locator("textarea");
    };
    await expect(await reopen("bo")).toHaveValue("ZRANGE race 0 0 REV");
    await expect(await reopen("ana")).toHaveValue(noise);
    await first.page.close();
  });

  test("runs an answer that is a script", async ({ browser }) => {
    const { learner, leave } = await launch(browser);
    await learner.button("Next").click();
    const script = `EVAL "return redis.call('ZREVRANGE', KEYS[1], 0, 1)" 1 race`;
    await expect(await learner.answer(learner.block("exercise"), script)).toHaveText("That's right.");
    await leave();
  });

  test("keeps the score when the LMS has damaged the progress", async ({ browser }) => {
    const { learner, leave } = await launch(browser, {
      suspend_data: '{"version":1,"les',
      core: { score: { raw: "50" } },
    });
    await learner.button("Next").click();
    await learner.answer(learner.block("exercise"), "ZRANGE race 0 1");
    expect((await leave()).core.score.raw).toBe("50");
  });

  test("has a manifest of its files, and says when no LMS is there", async ({ page }) => {
    await page.goto(`file://${join(folder, "index.html")}`);
    await expect(page.getByRole("alert")).toContainText("your score is not being reported");
    await expect(new Learner(page).panel.locator("h2")).toContainText("The <podium> & 榜");
    const manifest = await page.evaluate((xml) => {
      const parsed = new DOMParser().parseFromString(xml, "application/xml");
      const hrefs = [...parsed.querySelectorAll("file")].map((file) => file.getAttribute("href"));
      return {
        errors: parsed.querySelectorAll("parsererror").length,
        hrefs,
        title: parsed.querySelector("title").textContent,
      };
    }, strFromU8(files["imsmanifest.xml"]));
    expect(manifest).toEqual({ errors: 0, hrefs: Object.keys(files).slice(1), title: "The <podium> & 榜" });
  });
});

test("a package with more tasks than an LMS can remember is refused", async () => {
  const tasks = Array.from({ length: 500 }, (_, i) => `~~~choice\nright: ${i}\nwrong: no\n~~~\n`).join("");
  const result = await runTool(
    ["many.md", "--scorm", "many.zip"],
    folderWith({ "many.md": `# Many\n## All\n${tasks}` }),
  );
  expect(result).toMatchObject({ status: 1, output: expect.stringContaining("Split the lessons") });
});

for (const width of [1280, 390]) {
  test(`practice is solved by right moves alone, and ends with its page, at ${width} px`, async ({ page, site }) => {
    await page.setViewportSize({ width, height: 760 });
    await page.goto(`${site.url}#lesson=spans&page=6`);
    await page.evaluate('heard = []; addEventListener("zset-grade", ({ detail }) => heard.push(detail))');
    const learner = new Learner(page);
    const practice = learner.block("practice");
    await expect(await learner.practise(practice, true)).toContainText("right at the first try");
    await expect(practice.locator(".solved")).toHaveCount(0);
    await expect(await learner.practise(practice)).toHaveText("That's right.");
    expect(await page.evaluate("heard")).toEqual([grade("spans", 2, false, 0, 2), grade("spans", 2, true, 1, 2)]);
    await learner.button("Adding up a rank").click();
    await learner.run(learner.block("snippet"));
    await expect(page.locator("zset-player:visible .transport input[type=range]")).toBeVisible();
    await expect(page.locator("zset-playground")).not.toHaveAttribute("practice");
  });
}
