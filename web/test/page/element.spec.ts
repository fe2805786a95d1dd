import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { dist, expect, hostPage, test } from "../support/index.ts";
import { Driver, open, openWidget } from "./driver.ts";

const script = "<pre>ZADD board 10 ana 20 bo 30 cy\nZRANK board cy</pre>";
const widget = (attributes = "", content = script) => `<zset-playground ${attributes}>${content}</zset-playground>`;
const tall = '<div style="height: 3000px"></div>';

test("a hidden block is silent set-up, and the visible one is the script", async ({ page, site }) => {
  const driver = await openWidget(
    page,
    site,
    widget("", "<pre hidden>ZADD k 1 a</pre><div><pre><code>ZCARD k<br>PING</code></pre></div>"),
  );
  await expect(driver.output.locator(".command")).toHaveText(["ZCARD k", "PING"]);
  await expect(driver.output.locator(".reply")).toHaveText(["(integer) 1", "PONG"]);
});

test("methods and events", async ({ page, site }) => {
  const driver = await openWidget(page, site, widget());
  const seen = await driver.host.evaluate(async (host) => {
    const events = { "zset-result": [], "zset-step": [] };
    for (const type in events) document.addEventListener(type, ({ detail }) => events[type].push(detail));
    const results = await host.run("ZADD board 40 di\nZRANK board di");
    await host.seek(-1);
    return { results, events, step: host.step, steps: host.steps };
  });
  expect(seen.results).toEqual([
    { command: "ZADD board 40 di", output: "(integer) 1" },
    { command: "ZRANK board di", output: "(integer) 3" },
  ]);
  expect(seen.events["zset-result"]).toEqual(seen.results);
  expect(seen.step).toBe(seen.steps - 1);
  expect(seen.events["zset-step"].at(-1)).toEqual({ step: seen.step, steps: seen.steps });

  await driver.host.evaluate((host) => host.reset());
  await expect(driver.output.locator(".entry")).toHaveCount(2);
  expect(await driver.step()).toBe(0);
  await driver.host.evaluate((host) => host.play());
  await expect.poll(() => driver.step()).toBeGreaterThan(0);
  expect(await driver.run("ZCARD board")).toEqual(["(integer) 3"]);
});

test("step, autoplay, lang, theme and view", async ({ page, site }) => {
  await page.setViewportSize({ width: 720, height: 1600 });
  const body = widget('step="2" view="stage" lang="zh" theme="dark"') + widget('view="console"') + widget("autoplay");
  const stage = await openWidget(page, site, body);
  const [terminal, full] = [await new Driver(page, 1).ready(), await new Driver(page, 2).ready()];
  await expect.poll(() => full.step()).toBeGreaterThan(0);
  expect(await stage.step()).toBe(2);
  await expect(stage.part("narration")).toHaveText(/\p{Script=Han}/u);
  await expect(stage.host).toHaveCSS("color-scheme", "dark");
  await expect(stage.input).toHaveCount(0);
  await expect(terminal.part("stage")).toHaveCount(0);
  await terminal.expectReply("ZCARD board", "(integer) 3");

  await terminal.host.evaluate((host) => host.setAttribute("view", "full"));
  await expect(terminal.part("stage")).toContainText("ana");
});

test("picture follows the attribute, the property and the switch", async ({ page, site }) => {
  const driver = await openWidget(
    page,
    site,
    '<zset-playground picture="members"><pre>ZADD k 1 ana</pre></zset-playground>',
  );
  const bytes = driver.part("stage").getByText("total size");
  await driver.seek(-1);
  await expect(driver.part("stage")).toContainText("ana");
  await expect(bytes).toBeHidden();
  await driver.button("Structure").click();
  await expect(driver.host).toHaveAttribute("picture", "structure");
  await expect(bytes).toBeVisible();
  await driver.host.evaluate((host) => Object.assign(host, { picture: "nonsense" }));
  await expect.poll(() => driver.host.evaluate((host) => host.stage.picture)).toBe("auto");
});

test("src names a script; one that is missing leaves the block readable", async ({ page, site }) => {
  site.put("lesson.txt", "ECHO fetched");
  const driver = await openWidget(page, site, widget('src="lesson.txt" view="console"') + widget('src="missing.txt"'));
  await expect(driver.output.locator(".reply")).toHaveText(['"fetched"']);
  await expect(page.getByRole("alert")).toContainText("missing.txt could not be loaded: HTTP 404");
  await expect(page.locator("zset-playground > pre").last()).toBeVisible();
});

test("widgets share a workspace in document order, wherever the reader starts", async ({ page, site }) => {
  const reader = widget('id="late" workspace="w"', "<pre>ZCARD board</pre>");
  await page.goto(`${site.put("shared.html", hostPage(tall + widget('workspace="w"') + tall + reader))}#late`);
  const late = await new Driver(page, 1).ready();
  await expect(late.output.locator(".reply")).toHaveText(["(integer) 3"]);
  await late.run("DEL board");
  await late.host.evaluate((host) => host.reset());
  await expect(late.output.locator(".reply")).toHaveText(["(integer) 3"]);
});

test("it starts when it is seen, and moves neither focus, page nor address", async ({ page, site }) => {
  const url = site.put("lazy.html", hostPage(`<input autofocus>${tall}${widget("autoplay")}${tall}`));
  await page.goto(url, { waitUntil: "networkidle" });
  expect(site.requests).not.toContain("/zset.wasm");
  const height = await page.evaluate(() => document.documentElement.scrollHeight);
  await page.evaluate(() => scrollTo(0, 2500));
  const driver = await new Driver(page).ready();
  await driver.run("ZADD board 5 di");
  await expect(page.locator("body > input")).toBeFocused();
  expect(await page.evaluate(() => [scrollY, document.documentElement.scrollHeight, location.href])).toEqual([
    2500,
    height,
    url,
  ]);
});

test("it works on a lent session, and gets its own back untouched", async ({ page, site }) => {
  const driver = await openWidget(page, site, widget() + widget());
  await driver.host.evaluate(async (host) => host.useSession(await host.nextElementSibling.whenReady()));
  await driver.expectReply("ZADD board 5 lent", "(integer) 1");
  await expect(driver.part("narration")).toContainText("lent");
  await driver.host.evaluate((host) => host.useSession());
  await expect(driver.output).not.toContainText("lent");
  await driver.expectReply("ZCARD board", "(integer) 3");
});

test("keys do not reach the page", async ({ page, site }) => {
  const listener = `<script>keys = []; for (const t of ["keydown", "keypress", "keyup"]) addEventListener(t, (e) => keys.push(e.key))</script>`;
  const driver = await openWidget(page, site, widget() + listener);
  await driver.input.pressSequentially("ping\n");
  await expect(driver.lastEntry).toContainText("PONG");
  expect(await page.evaluate("keys")).toEqual([]);
});

test("it survives a second load, a move, a removal and a resize", async ({ page, site }) => {
  const driver = await openWidget(page, site, `${widget()}<aside></aside>`);
  await page.addScriptTag({ url: "/zset-playground.classic.js" });
  await driver.run("ZADD board 40 di");
  await driver.host.evaluate(async (host) => {
    document.querySelector("aside").append(host);
    host.remove();
    await new Promise((resolve) => setTimeout(resolve));
    document.body.append(host);
    host.style.cssText = "width: 360px; height: 600px";
  });
  await driver.expectReply("ZRANK board di", "(integer) 3");
  await expect(driver.part("narration")).toContainText("di");
  const [outer, field] = [await driver.host.boundingBox(), await driver.input.boundingBox()];
  expect(field.y + field.height).toBeLessThan(outer.y + 600);
});

test("the classic script works from the head, before the content is parsed", async ({ page, site }) => {
  const url = site.put("classic.html", `<!doctype html><script src="zset-playground.classic.js"></script>${widget()}`);
  await expect((await open(page, url)).lastEntry).toContainText("(integer) 2");
  expect(site.requests).not.toContain("/zset.wasm");
});

test("when the wasm fails it says why, keeps the block readable, and can try again", async ({ page, site }) => {
  await page.route("**/zset.wasm", (route) => route.fulfill({ status: 503 }), { times: 1 });
  await page.goto(site.put("broken.html", hostPage(widget())));
  const driver = new Driver(page);
  await expect(page.getByRole("alert")).toContainText("HTTP 503");
  await expect(page.locator("zset-playground > pre")).toBeVisible();
  await driver.button("Try again").click();
  await expect((await driver.ready()).output.locator(".reply")).toHaveText(["(integer) 3", "(integer) 2"]);
});

test("a host may give the wasm the wrong type", async ({ page, site }) => {
  site.put("zset.wasm", await readFile(join(dist, "zset.wasm")), { "content-type": "application/octet-stream" });
  await expect((await openWidget(page, site, widget())).lastEntry).toContainText("(integer) 2");
});
