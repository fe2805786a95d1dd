import { cp, readFile, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { Learner, manual, manualLessons } from "../lessons/support.ts";
import { expect } from "../support/index.ts";
import { playgrounds, replies, started, type, typeAndWatch } from "./journey.ts";
import { run, test, tools } from "./project.ts";

/** These sites have the same two pages, and change between them without a load. */
async function readBothPages(page: Page, url: string): Promise<void> {
  await page.setViewportSize({ width: 1280, height: 1000 });
  await page.goto(url);
  await page.evaluate("window.firstLoad = true");
  const host = playgrounds(page);
  await expect(replies(await started(host))).toHaveText(["(integer) 1", "(integer) 4"]);
  expect(await host.evaluate((host) => [host.seed, host.step])).toEqual(["7", 2]);
  await expect(page.locator(".language-redis:visible")).toHaveCount(0);
  await typeAndWatch(host);
  expect(page.url()).toBe(url);

  await page.getByRole("link", { name: "read a range" }).click();
  await expect(page.getByRole("heading", { name: "Ranges" })).toBeVisible();
  await expect(replies(await started(host))).toHaveText(["(integer) 3", /"cocoa"\s+2\) "coffee"$/]);
  await typeAndWatch(host);

  await page.getByRole("link", { name: "the ranks" }).click();
  await expect(page.getByRole("heading", { name: "Ranks" })).toBeVisible();
  await expect(replies(await started(host)), "the workspace starts afresh").toHaveText(["(integer) 1", "(integer) 4"]);
  expect(await page.evaluate("window.firstLoad")).toBe(true);
}

test("a built VitePress site", async ({ page, project, publish }) => {
  const folder = await project.example("vitepress");
  await run(folder, process.execPath, join(tools, "vitepress/bin/vitepress.js"), "build");
  const complaints: string[] = [];
  page.on("console", (message) => /hydration/i.test(message.text()) && complaints.push(message.text()));
  await readBothPages(page, (await publish(join(folder, ".vitepress/dist"))).url);
  expect(complaints).toEqual([]);

  await expect(playgrounds(page)).toHaveCSS("color-scheme", "light");
  await page.getByRole("switch").first().click();
  await expect(playgrounds(page)).toHaveCSS("color-scheme", "dark");
  await page.screenshot({ path: test.info().outputPath("dark.png") });
});

test("a built MkDocs Material site with instant navigation", async ({ page, project, publish }) => {
  const folder = await project.example("mkdocs", "docs/zset");
  const site = await publish(join(folder, "site"));
  // Instant navigation follows only the links of the sitemap, which has whole addresses.
  const settings = await readFile(join(folder, "mkdocs.yml"), "utf8");
  await writeFile(join(folder, "mkdocs.yml"), settings.replace(/^site_url: .*/m, `site_url: ${site.url}`));
  await run(folder, "mkdocs", "build", "--strict");
  await readBothPages(page, site.url);
});

test("a built Docusaurus site, with line numbers", async ({ page, project, publish }) => {
  const folder = await project.example("docusaurus");
  await run(folder, process.execPath, join(tools, "@docusaurus/core/bin/docusaurus.mjs"), "build", "--no-minify");
  const complaints: string[] = [];
  page.on("console", (message) => /hydrat|React/i.test(message.text()) && complaints.push(message.text()));
  await readBothPages(page, (await publish(join(folder, "build"))).url);
  expect(complaints).toEqual([]);
});

/** Both blogs have the same post, and number the lines of its blocks. */
async function readPost(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await expect(playgrounds(page)).toHaveCount(3);
  const [fenced, commented, tagged] = await playgrounds(page).all();
  await expect(replies(await started(fenced))).toHaveText(["(integer) 1", "(integer) 4"]);
  await expect(replies(await started(commented))).toHaveText(['"10"', '"20"']);
  await expect(replies(await started(tagged))).toHaveText(['"1"', '"2"']);
  await expect(page.locator("pre:visible:not(zset-playground *)")).toHaveCount(0);
  await typeAndWatch(fenced);
}

test("a built Hexo blog", async ({ page, project, publish }) => {
  const folder = await project.example("hexo", "source/zset");
  // Hexo looks for its plugins here alone.
  await symlink(tools, join(folder, "node_modules"));
  await run(folder, process.execPath, join(tools, "hexo/bin/hexo"), "generate", "--bail");
  expect(await readFile(join(folder, "public/index.html"), "utf8")).toContain('class="gutter"');
  await readPost(page, (await publish(join(folder, "public"))).url);
});

for (const inTable of [true, false]) {
  test(`a built Hugo blog, with line numbers ${inTable ? "in a table" : "inline"}`, async ({
    page,
    project,
    publish,
  }) => {
    const folder = await project.example("hugo", "static/zset");
    const settings = await readFile(join(folder, "config.toml"), "utf8");
    await writeFile(
      join(folder, "config.toml"),
      settings.replace("lineNos = true", `$&\nlineNumbersInTable = ${inTable}`),
    );
    await run(folder, "hugo");
    expect((await readFile(join(folder, "public/index.html"), "utf8")).includes("<table")).toBe(inTable);
    await readPost(page, (await publish(join(folder, "public"))).url);
  });
}

test("a built React app, which changes the script", async ({ page, project, publish }) => {
  const folder = await project.example("react");
  await run(folder, process.execPath, join(tools, "vite/bin/vite.js"), "build");
  await page.setViewportSize({ width: 1280, height: 900 });
  await page.goto((await publish(join(folder, "dist"))).url);
  const host = playgrounds(page);
  await expect(replies(await started(host))).toHaveText(["(integer) 2", "(integer) 1"]);
  await typeAndWatch(host);
  await page.getByRole("button", { name: "Ranges", exact: true }).click();
  await expect(replies(host)).toHaveText(["(integer) 3", "(integer) 2"]);
  await expect(page.locator("main > p > output")).toHaveText("(integer) 2");
  await type(host, "ZCARD board");
  await expect(replies(host)).toHaveText(["(integer) 3", "(integer) 2", "(integer) 3"]);
});

test("an author's lesson in MkDocs and in a sandboxed frame, as docs/lessons.md says", async ({
  page,
  project,
  publish,
}) => {
  const folder = await project.example("mkdocs");
  const [command, tag, frame] = [...manual.split("## Put it in a course")[1].matchAll(/^```\w+\n(.*?)\n```/gms)].map(
    ([, text]) => text,
  );
  await writeFile(join(folder, "podium.md"), manualLessons[0]);
  await writeFile(join(folder, "docs/lesson.md"), `# A lesson\n\n${tag}`);
  await writeFile(join(folder, "docs/frame.html"), `<!doctype html>${frame}`);
  // The author has already copied the script, for code blocks.
  const script = "zset-playground.classic.js";
  await cp(join(project.dist, script), join(folder, "docs/zset", script));
  await run(folder, "npx", "--no", ...command.split(" ").slice(1));
  await run(folder, "mkdocs", "build", "--strict");
  const site = await publish(join(folder, "site"));

  await page.setViewportSize({ width: 390, height: 800 });
  for (const [path, within] of [
    ["lesson/", page],
    ["frame.html", page.frameLocator("iframe")],
  ]) {
    await page.goto(site.url + path);
    const learner = new Learner(within);
    await learner.button("Next").click();
    await expect(await learner.answer(learner.block("exercise"), "zrange race 0 1")).toContainText("Add REV");
    await expect(await learner.answer(learner.block("exercise"), "zrevrange race 0 1")).toHaveText("That's right.");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  }
});
