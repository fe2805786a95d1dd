import { readFile, symlink } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "../support/index.ts";
import { playgrounds, replies, started, type, typeAndWatch } from "./journey.ts";
import { test, tools } from "./project.ts";

test("a plain page", async ({ page, project, publish }) => {
  await page.setViewportSize({ width: 1100, height: 900 });
  const site = await publish(await project.example("plain", "zset"));
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(site.url);
  const [full, terminal, stage] = await playgrounds(page).all();

  await expect(replies(await started(full))).toHaveText(["(integer) 4"]);
  expect(await full.evaluate((host) => host.step)).toBe(2);
  await expect(replies(await started(terminal))).toContainText(['"ivy"']);
  await expect((await started(stage)).locator("zset-stage")).toHaveCSS("border-radius", "4px");
  await expect.poll(() => stage.evaluate((host) => host.step)).toBeGreaterThan(0);
  await page.screenshot({ path: test.info().outputPath("article.png"), fullPage: true });

  await typeAndWatch(full);
  await type(terminal, "ZCARD board");
  await expect(replies(terminal).last()).toHaveText("(integer) 7");
  expect(requests.filter((url) => !url.replace(/^blob:/, "").startsWith(site.url))).toEqual([]);
});

test("file://", async ({ page, project }) => {
  await page.goto(pathToFileURL(join(await project.example("file", "zset"), "index.html")).href);
  await typeAndWatch(playgrounds(page));
  await expect(page.locator("[part=stage]")).toContainText("韩梅梅");
  await expect(page.locator("[part=narration]")).toContainText(/\p{Script=Han}/u);
});

test("a sandboxed iframe of a fixed height", async ({ page, project, publish }) => {
  await page.goto((await publish(await project.example("iframe", "zset"))).url);
  const host = await started(page.frameLocator("iframe").locator("zset-playground"));
  await expect(replies(host)).toHaveText(["(integer) 1"]);
  const inside = () => host.evaluate((host) => [origin, host.step, document.documentElement.scrollHeight]);
  expect(await inside()).toEqual(["null", 1, 600]);
  await expect(page.locator("body")).toBeFocused();
  await typeAndWatch(host);
  expect((await inside())[2]).toBe(600);
});

for (const [script, headers] of [
  ['type="module" src="FILESzset-playground.js"', { "access-control-allow-origin": "*" }],
  ['src="FILESzset-playground.classic.js"', {}],
] as const) {
  test(`another origin: ${script}`, async ({ page, project, publish }) => {
    const folder = await project.example("other-origin");
    const [files, site] = [await publish(project.dist, headers), await publish(folder)];
    const example = await readFile(join(folder, "index.html"), "utf8");
    const tag = script.replace("FILES", files.url);
    await page.goto(site.put("index.html", example.replace(/type="module" src="https:[^"]*"/, tag)));
    await typeAndWatch(playgrounds(page));
    expect(site.requests.filter((path) => path.includes("zset"))).toEqual([]);
  });
}

test("a strict content security policy", async ({ page, project, publish }) => {
  const site = await publish(await project.example("csp", "zset"));
  await page.addInitScript(() => {
    window.refused = [];
    addEventListener("securitypolicyviolation", (event) => refused.push(event.effectiveDirective));
  });
  await page.goto(site.url);
  await typeAndWatch(playgrounds(page));
  await expect(page.locator("zset-stage")).toHaveCSS("border-radius", "12px");
  expect(await page.evaluate("refused"), "only the Worker, which the page then does without").toEqual(["worker-src"]);
});

test("a policy that blocks wasm: the reason, and the code block", async ({ page, project, publish }) => {
  const site = await publish(await project.example("csp", "zset"), { "content-security-policy": "script-src 'self'" });
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText(/could not start.*Content Security Policy/is);
  await expect(page.getByText("ZADD board 10 ana 20 bo")).toBeVisible();
  await expect(page.locator("pre"), "a light page on a dark system").toHaveCSS("color", "rgb(0, 0, 0)");
  await page.screenshot({ path: test.info().outputPath("host.png") });
});

test("a reveal.js deck, where typing turns no slide", async ({ page, project, publish }) => {
  const folder = await project.example("reveal", "zset");
  await symlink(join(tools, "reveal.js"), join(folder, "reveal.js"));
  await page.goto((await publish(folder)).url);
  await expect(page.locator(".reveal.ready")).toBeVisible();
  await page.keyboard.press("ArrowRight");
  const host = playgrounds(page);
  await typeAndWatch(host);
  await expect(host).toHaveCSS("color-scheme", "dark");

  await host.locator("[part=stage]").focus();
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => host.evaluate((host) => host.step)).toBe(1);
  const deck = () => page.evaluate("[Reveal.getIndices().h, Reveal.isPaused(), Reveal.isOverview()]");
  expect(await deck()).toEqual([1, false, false]);

  await page.getByRole("heading", { name: "Insert" }).click();
  await page.keyboard.press("ArrowRight");
  expect(await deck()).toEqual([2, false, false]);
});
