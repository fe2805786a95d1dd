import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { manualLessons } from "../lessons/support.ts";
import { expect } from "../support/index.ts";
import { run, test, tools } from "./project.ts";

test("the installed package builds a lesson, which runs in a sandboxed iframe", async ({ project, page, publish }) => {
  await writeFile(join(project.folder, "podium.md"), manualLessons[0]);
  await run(project.folder, "npx", "--no", "zset-lesson", "podium.md", "--site", "course");
  const frame =
    '<iframe sandbox="allow-scripts" src="course/embed.html#lesson=podium" width="700" height="660"></iframe>';
  await writeFile(join(project.folder, "framed.html"), `<!doctype html>${frame}`);
  await page.goto(`${(await publish(project.folder)).url}framed.html`);
  const snippet = page.frameLocator("iframe").locator("zset-lesson-snippet");
  await snippet.getByRole("button", { name: "Run" }).click();
  await expect(snippet.locator(".replies")).toHaveText('1) "bo"');
});

test("a Vite build takes the lessons along", async ({ project, page, publish }) => {
  const folder = await project.example("vite");
  await run(folder, process.execPath, join(tools, "vite/bin/vite.js"), "build", "--base=./");
  await page.goto(`${(await publish(folder)).url}dist/`);
  await page.locator("zset-playground").evaluate((host) => host.setAttribute("lesson", "spans"));
  await expect(page.locator("zset-lesson h3")).toHaveText("Adding up a rank", { timeout: 60_000 });
});
