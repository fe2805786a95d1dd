import { expect, hostPage, test } from "../support/index.ts";
import { playgrounds, replies, started, type, typeAndWatch } from "./journey.ts";

const towers = "<pre hidden>CONFIG SET zset-max-listpack-entries 0\n:fill board 40</pre>";
const widget = (attributes = "") =>
  `<zset-playground ${attributes}>${towers}<pre>ZADD board 100 new</pre></zset-playground>`;

test("twenty widgets load the wasm once, and those off screen do no work", async ({ page, site }) => {
  await page.addInitScript(() => {
    window.work = 0;
    for (const [owner, name] of [
      [window, "requestAnimationFrame"],
      [window, "setTimeout"],
      [Worker.prototype, "postMessage"],
    ]) {
      owner[name] = new Proxy(owner[name], { apply: (...call) => ++work && Reflect.apply(...call) });
    }
  });
  const body = `${`${widget("autoplay")}<p>Text</p>`.repeat(20)}<footer style="height: 3000px"></footer>`;
  await page.goto(site.put("twenty.html", hostPage(body)));
  const all = playgrounds(page);
  await started(all.first());
  expect(await all.evaluateAll((hosts) => hosts.filter((host) => host.session).length)).toBeLessThanOrEqual(2);
  for (const host of await all.all()) await expect(replies(await started(host))).toHaveText(["(integer) 1"]);
  expect(site.requests.filter((path) => path === "/zset.wasm")).toHaveLength(1);
  expect(page.workers()).toHaveLength(1);

  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await all.evaluateAll((hosts) => Promise.all(hosts.map((host) => host.seek(0).then(() => host.play()))));
  const state = () => all.evaluateAll((hosts) => [work, ...hosts.map((host) => host.step)]);
  // Nothing happening can only be seen by waiting, here for longer than any step stays.
  await expect(async () => {
    const before = await state();
    await new Promise((resolve) => setTimeout(resolve, 6000));
    expect(await state()).toEqual([before[0], ...Array(20).fill(0)]);
  }).toPass({ timeout: 40_000 });

  await all.nth(7).scrollIntoViewIfNeeded();
  await expect.poll(() => all.nth(7).evaluate((host) => host.step)).toBeGreaterThan(0);
});

for (const script of ['type="module" src="zset-playground.js"', 'src="zset-playground.classic.js"']) {
  test(`it leaves no globals, styles, storage or history: ${script}`, async ({ page, site }) => {
    const traces = `async () => [Reflect.ownKeys(window).map(String).filter((name) => !/playwright|^__pw/i.test(name)),
      Reflect.ownKeys(Symbol).length, document.styleSheets.length, document.adoptedStyleSheets.length,
      document.querySelectorAll("*").length, document.documentElement.attributes.length, document.body.attributes.length,
      document.title, location.href, history.length, localStorage.length, sessionStorage.length, document.cookie,
      await indexedDB.databases(), await navigator.serviceWorker.getRegistrations()]`;
    const url = site.put("clean.html", `<!doctype html><script ${script}></script>${widget()}`);
    await page.route("**/zset-playground*.js", (route) => route.abort(), { times: 1 });
    await page.goto(url);
    await expect(page.getByText("ZADD board 100 new")).toBeVisible();
    const without = await page.evaluate(`(${traces})()`);
    await page.reload();
    await typeAndWatch(playgrounds(page));
    expect(await page.evaluate(`(${traces})()`)).toEqual(without);
  });
}

test("the page's styles do not reach into it", async ({ page, site }) => {
  const loud = `html { font-size: 40px } body { font: italic small-caps 900 30px / 3 serif; color: red; text-align: center;
    letter-spacing: 4px; text-transform: uppercase; white-space: pre; cursor: wait; user-select: none; list-style: square }
    button, input, svg, div { padding: 30px !important }`;
  const look = async (style: string) => {
    await page.goto(
      site.put("styled.html", hostPage(`<style>${style}</style>${widget('style="position: fixed; inset: 0"')}`)),
    );
    const host = await started(playgrounds(page));
    await host.evaluate((host) => host.seek(2));
    return host.screenshot({ animations: "disabled" });
  };
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect((await look(loud)).equals(await look(""))).toBe(true);
});

test("a shared workspace lasts as long as one of its widgets is in the page", async ({ page, site }) => {
  const sharing = '<zset-playground workspace="w" view="console"><pre>INCR visits</pre></zset-playground>';
  await page.goto(site.put("swapped.html", hostPage(`<main>${sharing}</main>`)));
  const last = playgrounds(page).last();
  await expect(replies(await started(last))).toHaveText(["(integer) 1"]);
  await page.locator("main").evaluate((main, html) => main.insertAdjacentHTML("beforeend", html), sharing);
  await expect(replies(await started(last))).toHaveText(["(integer) 2"]);
  await playgrounds(page)
    .first()
    .evaluate((host) => host.remove());
  await type(last, "INCR visits");
  await expect(replies(last).last()).toHaveText("(integer) 3");
  await page.locator("main").evaluate((main, html) => Object.assign(main, { innerHTML: html }), sharing);
  await expect(replies(await started(last))).toHaveText(["(integer) 1"]);
});

test("it fits any column", async ({ page, site }) => {
  await page.goto(site.put("column.html", hostPage(`<main style="display: grid">${widget()}</main>`)));
  const host = await started(playgrounds(page));
  for (const width of [320, 1200, 480]) {
    await page.setViewportSize({ width, height: 900 });
    await type(host, `ZADD board 1 ${"long".repeat(12)}${width}`);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
});

test("on a transparent slide it waits to be seen", async ({ page, site }) => {
  await page.clock.install();
  await page.goto(site.put("fade.html", hostPage(`<section style="opacity: 0">${widget("autoplay")}</section>`)));
  const host = await started(playgrounds(page));
  const stepLater = () => page.clock.runFor(10_000).then(() => host.evaluate((host) => host.step));
  expect(await stepLater()).toBe(0);
  await page.locator("body > section").evaluate((slide) => slide.removeAttribute("style"));
  expect(await stepLater()).toBeGreaterThan(0);
});
