import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "acorn";
import { SimpleSegmenter } from "../../build/stand-ins.ts";
import { dist, expect, hostPage, test } from "../support/index.ts";
import { open } from "./driver.ts";

/** Where everything in the playground is, outside the picture. */
const boxes = (host) =>
  [...host.shadowRoot.querySelectorAll(":not(svg *)")].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return `${element.localName}.${element.getAttribute("class")?.replace(" eased", "")} ${[x, y, width, height].map(Math.round)}`;
  });

const widget = '<zset-playground style="height: 500px"><pre>ZADD k 1 a 2 b\nZRANK k b</pre></zset-playground>';

for (const path of ["", "#lesson=first-steps", "widget.html"]) {
  test(`without :has() and container queries, /${path} is laid out the same`, async ({ browser, site }) => {
    site.put("widget.html", hostPage(widget));
    const [modern, older] = await Promise.all(
      [false, true].map(async (old) => {
        const page = await browser.newPage({ reducedMotion: "reduce" });
        if (old) await page.addInitScript("CSS.supports = () => false");
        const driver = await open(page, site.url + path);
        if (path.includes("lesson")) await driver.host.locator("zset-lesson-snippet").first().waitFor();
        await driver.seek(-1);
        return driver;
      }),
    );
    await expect(older.host.locator(".playground[data-fits]")).toBeVisible();
    for (const [width, height] of [
      [1280, 720],
      [390, 760],
      [800, 500],
    ]) {
      for (const { page } of [modern, older]) await page.setViewportSize({ width, height });
      await expect(async () => {
        expect(await older.host.evaluate(boxes)).toEqual(await modern.host.evaluate(boxes));
      }).toPass({ timeout: 20_000 });
    }
    for (const { page } of [modern, older]) await page.close();
  });
}

test("without Intl.Segmenter, text is cut at the same places", () => {
  const text = "ab 李雷 e\u0301 👨‍👩‍👧 👍🏽 🇨🇳🇬🇧 ❤️ 1️⃣ 한글";
  const pieces = (segmenter, text) => Array.from(segmenter.segment(text), ({ segment }) => segment);
  expect(pieces(new SimpleSegmenter(), text)).toEqual(pieces(new Intl.Segmenter(), text));
  const words = new SimpleSegmenter("en", { granularity: "word" });
  expect(pieces(words, "It's mia, 排名")).toEqual(["It's", " ", "mia", ",", " ", "排", "名"]);
});

test.describe("a browser that is too old", () => {
  test.use({ locale: "zh-CN" });

  for (const path of ["index.html", "offline.html", "embed.html#script=PING"]) {
    test(`is told so in its language by ${path}, although it cannot parse the playground`, async ({
      context,
      site,
    }) => {
      const page = await context.newPage();
      await page.addInitScript("delete Document.prototype.adoptedStyleSheets");
      await page.route(/\/(site|zset-playground.classic)\.js/, (route) => route.fulfill({ body: "#" }));
      await page.goto(site.url + path);
      await expect(page.getByRole("alert")).toContainText(/太旧.*16\.4.*100.*115/);
    });
  }

  test("can parse the scripts that say so", () => {
    const [, inline] = /<script>(.*?)<\/script>/s.exec(readFileSync(join(dist, "index.html"), "utf8"));
    for (const script of [inline, readFileSync(join(dist, "embed.js"), "utf8")]) parse(script, { ecmaVersion: 2015 });
    // Safari could parse neither static blocks nor lookbehinds before 16.4.
    const newer = [];
    const onToken = ({ type, value }) =>
      type.label === "regexp" && /\(\?<[=!]/.test(value.pattern) && newer.push(value);
    const widget = readFileSync(join(dist, "zset-playground.js"), "utf8");
    parse(widget, { ecmaVersion: 2022, sourceType: "module", onToken });
    expect([...newer, ...(widget.match(/\bstatic\{/g) ?? [])]).toEqual([]);
  });

  test("is told so by a widget in its page's language, above the code block", async ({ page, site }) => {
    await page.addInitScript("delete window.DecompressionStream");
    const body = `${widget}<pre class="language-redis">PING</pre>`;
    await page.goto(site.put("old.html", hostPage(body).replace(".js", ".js?upgrade")));
    await expect(page.getByRole("alert")).toHaveText([/too old/, /too old/]);
    await expect(page.locator("pre:visible")).toHaveText([/ZRANK k b/, "PING"]);
  });
});
