import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { compile } from "../../lessons/author/compile.ts";
import { expect, test } from "../support/index.ts";
import { folderWith, Learner, manual, manualLessons, runTool } from "./support.ts";

const [podium] = manualLessons;

test("the manual's lesson builds into a site and an offline file with the manual's command", async ({ page }) => {
  const folder = folderWith({ "podium.md": podium });
  const args = /^npx zset-lesson (.*)/m.exec(manual)[1].split(" ");
  expect(await runTool(args, folder)).toMatchObject({ status: 0 });
  const widget =
    '<script src="zset-playground.classic.js"></script><zset-playground lesson="podium"></zset-playground>';
  writeFileSync(join(folder, "site/widget.html"), `<!doctype html><html lang="en">${widget}`);

  for (const file of ["podium.html", "site/widget.html"]) {
    await page.goto(pathToFileURL(join(folder, file)).href);
    const learner = new Learner(page);
    await learner.button("Who leads?").click();
    await expect(await learner.run(learner.block("snippet"))).toHaveText('1) "bo"');
    await learner.button("Next").click();
    await expect(await learner.answer(learner.block("exercise"), "zrange race 0 -2")).toContainText("Not yet");
    await expect(
      await learner.answer(learner.block("exercise"), "zrangebyscore race -inf inf limit 0 2"),
    ).toContainText("Add REV");
    await expect(await learner.answer(learner.block("exercise"), "zrevrange race 0 1")).toHaveText("That's right.");
  }

  const worker = readFileSync(join(folder, "site/sw.js"), "utf8");
  writeFileSync(join(folder, "podium.md"), podium.replace("Who leads?", "Who wins?"));
  expect(await runTool(args, folder)).toMatchObject({ status: 0 });
  expect(readFileSync(join(folder, "site/sw.js"), "utf8")).not.toBe(worker);
});

test("the manual's lessons pass, also as Windows saves them", async () => {
  const windows = (text: string) => `\ufeff${text.replaceAll("\n", "\r\n")}`;
  const files = Object.fromEntries(
    manualLessons.flatMap((text, i) => [
      [`a${i}.md`, text],
      [`b${i}.md`, windows(text)],
    ]),
  );
  expect(manualLessons).toHaveLength(3);
  expect(await runTool(Object.keys(files), folderWith(files))).toMatchObject({
    status: 0,
    output: expect.not.stringContaining("warning"),
  });
});

test("Markdown as people write it gives the same lesson as clean text", () => {
  const lesson = (text: string) => compile("podium.md", text, "own");
  const written = podium
    .replace("```redis", "```Redis")
    .replace("answer:", "Answer ：")
    .replace("## Who leads?", "## Who `leads`?")
    .replace("a leaderboard", "a **leaderboard**");
  expect(lesson(`---\ntitle: Podium\n---\n\n${written}`)).toEqual(lesson(podium));
  expect(lesson("# 榜\n## 一\n**注意：**这是**“热搜”**榜，`**甲：**乙`").pages[0].prose[0].zh).toBe(
    "<p><strong>注意：</strong>这是<strong>“热搜”</strong>榜，<code>**甲：**乙</code></p>\n",
  );
});

test("an image beside a lesson is shown in its offline file, no wider than the panel", async ({ page }) => {
  const folder = folderWith({
    "podium.md": podium.replace("`REV` reads", "![Steps](领奖%20台.svg)\n\n`REV` reads"),
    "领奖 台.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="2000" height="100"/>',
  });
  expect(await runTool(["podium.md", "--offline", "out/podium.html"], folder)).toMatchObject({ status: 0 });
  await page.goto(pathToFileURL(join(folder, "out/podium.html")).href);
  const image = page.getByRole("img", { name: "Steps" });
  await expect(image).toHaveJSProperty("naturalWidth", 2000);
  expect((await image.boundingBox()).width).toBeLessThan(480);
});

test("each fault in a lesson is named, and nothing is built", async () => {
  const faults = [
    ['`"bo"`', '`"cy"`', 'quotes "cy"'],
    ["0 0 REV\n", "0 0 REV\n=> ana\n", "replies bo, not ana"],
    ["0 0 REV\n", "0 0 REV\n~> no such words\n", "does not say"],
    ["0 0 REV\n", "0 0 RVE\n", "fails: (error) ERR syntax error"],
    ["10 ana", "ten ana", "not a valid float"],
    ["also: ZREVRANGE race 0 1", "also: ZREVRANGE race 0 2", "fails the check reply"],
    ["wrong: ZRANGE race 0 1", "wrong: ZREVRANGE race 0 1", "the wrong answer ZREVRANGE race 0 1 passes"],
    ["check: reply", "check: ZCARD race", "passes with nothing done"],
    ["vary:", "varry:", 'line 24: an exercise has no field "varry"'],
    ["# The podium", "", "begins with"],
    ["List the", "<!-- zh -->\n\nList the", "the languages differ"],
    ["```exercise", "```excersise", "line 24: did you mean ```exercise?"],
    ["```redis", "```reids", "did you mean ```redis?"],
    ["20 cy\n```", "20 cy", "line 7: this setup block has no closing"],
    ["## Your turn", "##Your turn", 'line 20: "##Your turn" needs a space'],
    ["## Your turn", "# Your turn", "is a second title"],
    ["List the", "1. Try\n   ```redis\n   PING\n   ```\n\nList the", "inside a list"],
    ["List the", "![](gone.png) List the", "there is no image at"],
    ["List the", "[Go](javascript:alert(1)) List the", "is not to a page"],
    ["List the", "$\\frac{1$ List the", "the formula \\frac{1 cannot be read"],
    ["List the", "```choice\nwrong: a\nwrong: b\n```\nList the", 'and a "right:"'],
    ["List the", "```choice\nright: a\nwrong: a\n```\nList the", "the same text"],
    ["List the", "```mcq\nright: a\nwrong: b\n```\nList the", "did you mean ```choice?"],
    ["also:", "reveal: never\nalso:", "is not one of yes, no"],
    ["wrong:", "wrong: ZRANGE race -99 1\nhint: Other.\nwrong:", "from another one"],
    ["List the", "```picture rows\n```\nList the", "is not one of auto, members"],
    ["List the", "```practice\n:seed 3\n```\nList the", "nothing to do by hand in :seed 3"],
    ["also:", "answer:", 'has one "answer:"'],
    ["check: reply", "check: replay", "in the exercise, replay fails"],
    ["wrong:", "hint: More.\nwrong:", 'a second "hint:"'],
    ["0 0 REV\n", "0 0 REV\n  => ana\n", "replies bo, not ana"],
    ["List the", "```bash\nPING\n=> PONG\n```\nList the", "did you mean ```redis?"],
    ["List the", "```lua\nreturn 1\n=> 1\n```\nList the", "needs the number of its keys"],
    ["List the", "```quiz\nright: a\nwrong: b\n```\nList the", "write ```choice"],
    ["List the", "```practice\nZCARD race\n=> 3\n```\nList the", "takes no expectations"],
    ["List the", "<!-- 中文 -->\n\nList the", "did you mean <!-- zh -->?"],
    ["List the", "<!-- zh-CN -->\n\nList the", "the languages differ"],
    ["# The podium", "---\ntitle: Podium\n---\n##x", "line 4: "],
  ];
  const files = Object.fromEntries(faults.map(([from, to], i) => [`f${i}.md`, podium.replace(from, to)]));
  const folder = folderWith({ ...files, "gbk.md": Uint8Array.of(0x23, 0x20, 0xcc, 0xf8, 0xb1, 0xed) });
  const { status, output } = await runTool([...Object.keys(files), "gbk.md", "--site", "site"], folder);
  expect(status).toBe(1);
  for (const [i, [, , message]] of faults.entries()) {
    expect(output.match(new RegExp(`^f${i}\\.md: .*`, "gm")).join("\n")).toContain(message);
  }
  expect(output).toMatch(/gbk\.md: .*Save it again/);
  expect(readdirSync(folder)).not.toContain("site");
});

test("a folder of other files is not written over", async () => {
  const folder = folderWith({ "podium.md": podium, "index.html": "mine", "lessons.js": "" });
  expect(await runTool(["podium.md", "--site", "."], folder)).toMatchObject({ status: 1 });
  expect(readFileSync(join(folder, "index.html"), "utf8")).toBe("mine");
});

test("the check names altered answers that pass, and hints that match doing nothing", async () => {
  const exercise = (fields: string) => `# Q\n## One\n~~~setup\nZADD q 1 a 9 b\n~~~\n~~~exercise\n${fields}\n~~~`;
  const folder = folderWith({
    "bound.md": exercise("answer: ZRANGE q 0 5 BYSCORE\ncheck: reply\nhint: h\nwrong: ZRANGE q 5 0 BYSCORE\nhint: i"),
    "unit.md": exercise("answer: EXPIRE q 60\ncheck: :advance 61s\n  EXISTS q\nhint: h"),
    "option.md": exercise("answer: ZADD q GT 5 a\ncheck: ZSCORE q a\nhint: h"),
  });
  const { status, output } = await runTool(["bound.md", "unit.md", "option.md"], folder);
  expect(status).toBe(0);
  for (const survivor of ["ZRANGE q 0 6 BYSCORE", "PEXPIRE q 60", "EXPIRE q 51", "ZADD q 5 a"]) {
    expect(output).toContain(`warning: One: the altered answer ${survivor} passes too`);
  }
  expect(output).toContain("ZRANGE q 5 0 BYSCORE has the results of doing nothing");
});

test("the check names links that lead nowhere, and copied replies that are untrue", async () => {
  const links = ["spans&page=2", "test", "own", "span", "spans&page=99"].map((to) => `[x](#lesson=${to})`).join(" ");
  const copied = '127.0.0.1:6379> ZADD q 1 a\n(integer) 1\n127.0.0.1:6379> ZRANGE q 0 -1\n1) "b"';
  const folder = folderWith({ "own.md": `# Own\n## One\n${links}\n~~~redis\n${copied}\n~~~` });
  expect((await runTool(["own.md"], folder)).output.match(/(?<=warning: ).*/g)).toEqual([
    "One: ZRANGE q 0 -1 replies a, but the block shows b",
    'a link leads to "span", which is not among the lessons that are built',
    'a link leads to page 99 of "spans", which has 6',
  ]);
  expect((await runTool(["own.md", "--alone"], folder)).output).toContain('a link leads to "spans"');
});

test("nothing is written when one of the outputs cannot be", async () => {
  const folder = folderWith({ "podium.md": podium });
  mkdirSync(join(folder, "taken.html"));
  for (const offline of ["podium.txt", "taken.html", "podium.md/a.html"]) {
    expect(await runTool(["podium.md", "--site", "site", "--offline", offline], folder)).toMatchObject({ status: 1 });
    expect(readdirSync(folder).sort()).toEqual(["podium.md", "taken.html"]);
  }
});
