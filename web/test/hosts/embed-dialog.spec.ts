import type { Locator } from "@playwright/test";
import { open } from "../page/driver.ts";
import { axeViolations, expect, test } from "../support/index.ts";
import { playgrounds, replies, started, typeAndWatch } from "./journey.ts";

const member = '</pre><img src=x onerror=alert(1)>&lt;"李';
const insert = `ZADD board 50 '${member}'`;
const scene = (host: Locator) =>
  host.evaluate(async (host) => [host.step, host.steps, (await host.run("ZRANGE board 0 -1 WITHSCORES"))[0].output]);

test("the dialog's tag and iframe bring the current work to another site", async ({ page, site }) => {
  const driver = await open(page, site.url);
  await driver.run(insert);
  await driver.seek(3);
  await driver.choose("File", "Embed…");
  const snippet = (name: string) => page.getByRole("textbox", { name, exact: true }).inputValue();
  const [tag, iframe] = [await snippet("Tag"), await snippet("Iframe")];
  expect(tag).toContain('seed="7" step="3">\n<pre>:heights');
  expect(await axeViolations(page)).toEqual([]);
  await page.screenshot({ path: test.info().outputPath("dialog.png") });

  await driver.button("Stage").last().click();
  await page.getByLabel("Play when seen").check();
  await page.getByLabel("Where the playground is published").fill("https://example.org/course/index.html?a#b");
  expect(await snippet("Tag")).toMatch(/course\/zset-playground.classic.js".*\n.* view="stage" autoplay seed="7">/);
  expect(await snippet("Iframe")).toContain('src="https://example.org/course/embed.html#lang=en&amp;view=stage');
  await page.keyboard.press("Escape");
  const expected = await scene(driver.host);

  for (const [markup, host] of [
    [tag, playgrounds(page)],
    [iframe, page.frameLocator("iframe").locator("zset-playground")],
  ] as const) {
    await page.goto(site.put("course.html", `<!doctype html>${markup}`).replace("127.0.0.1", "localhost"));
    expect(await scene(await started(host))).toEqual(expected);
    await expect(host.locator("img")).toHaveCount(0);
    await typeAndWatch(host);
  }
});

test("work that depends on the clock is embedded as a whole saved script", async ({ page, site }) => {
  const driver = await open(page, site.url);
  await driver.run("SET gone 1 EX 60\nSET kept 1 EX 9000\n:advance 5m");
  await driver.choose("File", "Embed…");
  const tag = await page.getByRole("textbox", { name: "Tag", exact: true }).inputValue();
  const embedded = await open(page, site.put("course.html", `<!doctype html>${tag}`));
  expect(await embedded.run("EXISTS gone\nEXISTS kept")).toEqual(["(integer) 0", "(integer) 1"]);
});

test("the address of embed.html sets the options, and a new one starts again", async ({ page, site }) => {
  await page.goto(
    `${site.url}embed.html#view=console&lang=zh&theme=dark&script=ZADD+k+%2Binf+%E6%9D%8E%0AZRANGE+k+0+0`,
  );
  const host = await started(playgrounds(page));
  await expect(replies(host)).toHaveText(["(integer) 1", '1) "李"']);
  await expect(host).toHaveCSS("color-scheme", "dark");
  await expect(page.locator("zset-stage")).toHaveCount(0);
  await host.evaluate((host) => host.reset());
  await expect(replies(host)).toHaveText(["(integer) 1", '1) "李"']);
  await page.goto(`${site.url}embed.html#script=PING`);
  await expect(replies(host)).toHaveText(["PONG"]);
});

test("a frame names a damaged address, and asks before long work", async ({ page, site }) => {
  await page.goto(`${site.url}embed.html#v=1&z=eJwLcnQ`);
  await expect(page.getByRole("alert")).toContainText("cut short or damaged");
  await page.goto(`${site.url}embed.html#setup=:fill+big+3000000&script=ZCARD+big`);
  await expect(page.getByText("3,000,000 members")).toBeVisible();
  await page.getByRole("button", { name: "Run it" }).click();
  await expect(replies(await started(playgrounds(page)))).toHaveText(["(integer) 3000000"]);
});

test("a frame whose wasm is blocked shows its script", async ({ page, site }) => {
  const frame = await (await fetch(`${site.url}embed.html`)).text();
  await page.goto(`${site.put("embed.html", frame, { "content-security-policy": "default-src 'self'" })}#script=PING`);
  await expect(page.getByRole("alert")).toContainText("could not start");
  await expect(page.getByText("PING")).toBeVisible();
});

test("an open lesson is embedded by its name, and runs in a sandbox", async ({ page, site }) => {
  const driver = await open(page, `${site.url}#lesson=spans`);
  await driver.choose("File", "Embed…");
  const iframe = await page.getByRole("textbox", { name: "Iframe", exact: true }).inputValue();
  expect(iframe).toContain('embed.html#lesson=spans&amp;lang=en"');
  await page.goto(site.put("course.html", `<!doctype html>${iframe}`));
  const host = await started(page.frameLocator("iframe").locator("zset-playground"));
  await expect(host.locator("zset-lesson")).toContainText(/span/i);
  await page.screenshot({ path: test.info().outputPath("host.png") });
});

test("a low frame keeps the player and the command field within reach", async ({ page, site }) => {
  await page.setViewportSize({ width: 700, height: 400 });
  await page.goto(`${site.url}embed.html#setup=CONFIG+SET+zset-max-listpack-entries+0&script=ZADD+board+1+a+2+b`);
  const host = await started(playgrounds(page));
  const [transport, log] = [await host.locator(".transport").boundingBox(), await host.locator(".panes").boundingBox()];
  expect(transport.y + transport.height).toBeLessThanOrEqual(log.y);
  await expect(host.locator("[part=input]")).toBeInViewport({ ratio: 1 });
  await typeAndWatch(host);
});
