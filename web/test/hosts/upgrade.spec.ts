import { expect, test } from "../support/index.ts";
import { playgrounds, replies, started } from "./journey.ts";

const classic = (query: string) => `<script src="zset-playground.classic.js${query}"></script>`;
const block = (text: string) => `<pre><code class="language-redis">${text}</code></pre>`;
const html = (body: string) => `<!doctype html><meta charset="utf-8">${body}`;

test("the code blocks of common Markdown renderers are upgraded, once, and others are left", async ({ page, site }) => {
  const shapes = [
    block("ECHO &lt;commonmark&gt;\n"),
    '<pre class="language-redis"><code class="language-redis"><span>ECHO</span> prism</code></pre>',
    '<div class="language-redis highlighter-rouge"><div class="highlight"><pre class="highlight"><code>ECHO jekyll</code></pre></div></div>',
    '<div class="highlight"><pre><code class="language-redis" data-lang="redis">ECHO hugo</code></pre></div>',
    '<div class="language-redis"><div><pre class="language-redis"><code><span>#<br></span><span>ECHO docusaurus<br></span></code></pre><button>Copy</button></div></div>',
    '<div class="language-redis highlight"><table class="highlighttable"><tr><td class="linenos"><pre>1</pre><td><pre><code>ECHO pygments</code></pre></table></div>',
    block('127.0.0.1:6379&gt; ECHO transcript\n"transcript"'),
  ];
  const others = `<pre><code class="language-sh">ls</code></pre><p><code class="language-redis">PING</code></p>
    ${block("# playground: off\nSHUTDOWN")}`;
  const twice = `${classic("?upgrade&view=console")}<script type="module" src="zset-playground.js?upgrade"></script>`;
  await page.goto(site.put("blocks.html", html(twice + shapes.join("") + others)));
  await expect(playgrounds(page)).toHaveCount(shapes.length);
  for (const host of await playgrounds(page).all()) await started(host);
  const names = ["<commonmark>", "prism", "jekyll", "hugo", "docusaurus", "pygments", "transcript"];
  await expect(replies(playgrounds(page))).toHaveText(names.map((name) => `"${name}"`));
  await expect(page.locator("pre:visible:not(zset-playground *)")).toHaveText(["ls", /SHUTDOWN/]);
  await expect(page.getByRole("button", { name: "Copy", exact: true })).toHaveCount(0);
  await expect(page.locator("zset-stage")).toHaveCount(0);
});

test("without the option, no block is touched", async ({ page, site }) => {
  await page.goto(site.put("blocks.html", html(`${classic("")}${block("PING")}<zset-playground></zset-playground>`)));
  await started(playgrounds(page));
  await expect(page.getByText("PING")).toBeVisible();
});

test("a first-line comment sets options, and later blocks come and go", async ({ page, site }) => {
  const body =
    block("# playground: hidden\nZADD k 1 a") + block('#playground：view = "console", lang=zh src=x\nZCARD k');
  await page.goto(site.put("blocks.html", html(`${classic("?upgrade&autoplay&seed=5")}<main>${body}</main>`)));
  const host = await started(playgrounds(page));
  await expect(replies(host)).toHaveText(["(integer) 1"]);
  const options = await host.evaluate((host) => [host.view, host.lang, host.seed, host.autoplay, host.src]);
  expect(options).toEqual(["console", "zh", "5", true, undefined]);

  await page.locator("main").evaluate(async (section) => {
    section.remove();
    await new Promise((resolve) => setTimeout(resolve));
    document.body.append(section);
  });
  await expect(replies(host)).toHaveText(["(integer) 1"]);

  await page.evaluate((html) => {
    document.querySelector("zset-playground").previousElementSibling.remove();
    document.body.insertAdjacentHTML("beforeend", html);
  }, block("# playground: autoplay=false\nECHO later"));
  await expect(replies(playgrounds(page))).toHaveText(['"later"']);
  expect(await host.evaluate((host) => host.autoplay)).toBe(false);
});

test("a block stays readable when the wasm does not load", async ({ page, site }) => {
  await page.route("**/zset.wasm", (route) => route.fulfill({ status: 404 }));
  const script = '<script type="module" src="zset-playground.js?upgrade"></script>';
  await page.goto(site.put("blocks.html", html(script + block("ZADD k 1 a"))));
  await expect(page.getByRole("alert")).toContainText("HTTP 404");
  await expect(page.locator("pre:visible")).toHaveText(["ZADD k 1 a"]);
});
