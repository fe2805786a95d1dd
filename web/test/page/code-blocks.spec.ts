import { pastes, withoutClock } from "../cli/pastes.ts";
import { bundle, expect, hostPage, test } from "../support/index.ts";
import { Driver, openWidget } from "./driver.ts";

function seeded(seed: number) {
  let state = seed;
  const below = (bound: number) => {
    state = (state * 48271) % 2147483647;
    return state % bound;
  };
  return { below, pick: (list) => list[below(list.length)] };
}

const samples = [
  "ZADD k 1 a",
  "3 INCR n",
  "# a remark",
  "ZADD k \\",
  "2 b",
  "  4 c",
  "1",
  '1) "a"',
  "",
  "ZRANGE k 0 -1",
  "SET a <b>",
];
const escaped = (text: string) => text.replaceAll("<", "&lt;");

/** Ways to mark up the words of a line, the lines of a block, and their numbers. */
const tokens = [escaped, (line) => escaped(line).replace(/[^ ]+/g, "<span>$&</span>")];
const lineForms = [
  (inner) => `${inner}\n`,
  (inner) => `<span>${inner}</span><br>`,
  (inner) => `<span>${inner}\n</span>`,
  (inner) => `<div>${inner}</div>`,
  (inner) => `<div>${inner}<br></div>`,
  (inner) => `<div>${inner}</div>\n`,
  (inner) => `<p>${inner}</p>`,
  (inner) => `<span style="display: block">${inner}</span>`,
  (inner) => `<span style="display: flex"><span>${inner}\n</span></span>`,
];
const numbered = (form) => (lines, lineForm, first) =>
  lines.map((line, i) => lineForm(form(first + i) + line)).join("");
const column = (lines, lineForm, first) => lines.map((_, i) => lineForm(String(first + i))).join("");
const plain = (lines, lineForm) => lines.map(lineForm).join("");
const inCode =
  (form) =>
  (...parts) =>
    `<pre><button>Copy</button><code>${form(...parts)}</code><i>redis</i></pre>`;
const table = (...parts) => `<table><tr><td><pre>${column(...parts)}</pre><td><pre>${plain(...parts)}</pre></table>`;
const blockForms = [
  inCode(plain),
  inCode(numbered((number) => `<span>${number}</span>`)),
  inCode(numbered((number) => `<a href="#"><span> ${number} </span></a>`)),
  inCode((lines, _, first) => `<table>${lines.map((line, i) => `<tr><td>${first + i}<td>${line}`).join("")}</table>`),
  inCode((lines) => `<ol>${lines.map((line) => `<li>${line}`).join("")}</ol>`),
  inCode(table),
  table,
  (...parts) => `<pre style="display: flex"><code>${column(...parts)}</code><code>${plain(...parts)}</code></pre>`,
];

test("however a highlighter marks up and numbers a script's lines, it reads the same", async ({ page }) => {
  const { below, pick } = seeded(15);
  const cases = Array.from({ length: 1500 }, () => {
    const lines = [pick(samples.slice(0, 4)), ...Array.from({ length: below(12) }, () => pick(samples))];
    const markup = pick(blockForms)(lines.map(pick(tokens)), pick(lineForms), pick([1, 1, 8, 99]));
    return { markup, lines: lines.filter(Boolean) };
  });
  await page.addScriptTag({
    content: await bundle("web/element/content.ts", { format: "iife", globalName: "content" }),
  });
  const wrong = await page.evaluate(
    (cases) =>
      cases.flatMap(({ markup, lines }) => {
        document.body.innerHTML = markup;
        const read = content.blocksOf(document.body).flatMap(({ text }) => text.split("\n").filter(Boolean));
        return read.join("\n") === lines.join("\n") ? [] : { markup, read };
      }),
    cases,
  );
  expect(wrong.slice(0, 3)).toEqual([]);
});

test("paragraphs in the tag are lines, and an opening comment hides none of them", async ({ page, site }) => {
  const body = "<zset-playground><p># ranks</p><p>ZADD k 1 a</p><p>ZCARD k</p></zset-playground>";
  const driver = await openWidget(page, site, body);
  await expect(driver.output.locator(".reply")).toHaveText(["(integer) 1", "(integer) 1"]);
});

const replies = (page) => page.locator("[part=output] .reply");

test("a widget starts over when its text changes, and only then", async ({ page, site }) => {
  const driver = await openWidget(page, site, "<zset-playground><pre>INCRBY n 1</pre></zset-playground>");
  await driver.run("INCRBY n 10");
  await driver.host.evaluate((host) => {
    host.firstChild.innerHTML = "<b>INCRBY</b> n 1";
  });
  expect(await driver.run("GET n")).toEqual(['"11"']);

  await driver.host.evaluate(async (host) => {
    for (const amount of [2, 3, 4]) {
      host.firstChild.lastChild.data = ` n ${amount}`;
      host.seed = String(amount);
      await new Promise((resolve) => setTimeout(resolve, amount));
    }
  });
  await expect(replies(page)).toHaveText(["(integer) 4"]);
  expect(await driver.run("GET n")).toEqual(['"4"']);
});

test("a command waits for a widget that is starting over", async ({ page, site }) => {
  const driver = await openWidget(page, site, "<zset-playground><pre>INCRBY n 1</pre></zset-playground>");
  const [, [{ output }]] = await driver.host.evaluate((host) => Promise.all([host.reset(), host.run("INCRBY n 10")]));
  expect(output).toBe("(integer) 11");
  expect(await driver.run("GET n")).toEqual(['"11"']);
});

test("a playground follows the blocks that it was made from", async ({ page, site }) => {
  const block = (id, text) => `<pre id="${id}"><code class="language-redis">${text}</code></pre>`;
  const blocks =
    block("setup", "# playground: hidden\nSET n 100") + block("one", "INCRBY n 1") + block("two", "INCRBY n 2");
  await page.goto(site.put("blocks.html", hostPage(blocks).replace(".js", ".js?upgrade&view=console&workspace=w")));
  await new Driver(page, 1).ready();
  await expect(replies(page)).toHaveText(["(integer) 101", "(integer) 103"]);
  const write = (texts) =>
    page.evaluate((texts) => {
      for (const [id, text] of Object.entries(texts)) document.querySelector(`#${id} code`).firstChild.data = text;
    }, texts);

  await write({ one: "INCRBY n 10", two: "INCRBY n 20" });
  await expect(replies(page)).toHaveText(["(integer) 110", "(integer) 130"]);
  await write({ setup: "# playground: hidden\nSET n 200" });
  await expect(replies(page)).toHaveText(["(integer) 210", "(integer) 230"]);
  await write({ two: "# playground: lang=zh\nINCRBY n 5" });
  await expect(replies(page)).toHaveText(["(integer) 210", "(integer) 215"]);
  await write({ two: "# playground: off\nINCRBY n 5" });
  await expect(page.locator("zset-playground")).toHaveCount(1);
  await expect(page.locator("#two")).toBeVisible();
});

test("only a block and what was drawn for it give way to the playground", async ({ page, site }) => {
  const body = `<section class="redis"><p>Prose</p><pre>ls</pre></section>
    <div class="highlight">Run this: <pre data-lang="redis">PING</pre></div>
    <div class="demo"><button>Next</button><pre># playground\nPING</pre></div>
    <div contenteditable><pre class="language-redis">DEL draft</pre></div>`;
  await page.goto(site.put("blocks.html", hostPage(body).replace(".js", ".js?upgrade&view=console")));
  await expect(page.locator("zset-playground")).toHaveCount(2);
  for (const text of [/^Prose$/, /^ls$/, "Run this:", /^Next$/, "DEL draft"])
    await expect(page.getByText(text)).toBeVisible();
});

test("every form of pasted text is read the same from a highlighted block", async ({ page, site }) => {
  const { pick } = seeded(39);
  const blocks = pastes.map(({ text }) => {
    const lines = text.replaceAll("&", "&amp;").replaceAll("\r", "&#13;").split("\n");
    return pick(blockForms)(lines.map(pick(tokens)), pick(lineForms), 1);
  });
  const body = '<div class="language-redis"><pre>PING</pre></div>';
  await page.goto(site.put("blocks.html", hostPage(body).replace(".js", ".js?upgrade&view=console")));
  const { host } = await new Driver(page).ready();
  const seen = await host.evaluate(async (host, blocks) => {
    const view = host.shadowRoot.querySelector("zset-console");
    const all = [];
    for (const markup of blocks) {
      host.previousElementSibling.innerHTML = markup;
      await new Promise((resolve) => setTimeout(resolve));
      await host.reset();
      for (await view.updateComplete; view.querySelector(".choice .chip"); await view.updateComplete) {
        view.querySelector(".choice .chip").click();
        await host.session.run("");
        await new Promise((resolve) => setTimeout(resolve));
      }
      const { entries } = host.session.state;
      const answered = entries.filter(({ command, hint }) => command && !/^(passed|nothingRan)/.test(hint?.id ?? ""));
      const echoes = answered.map(({ command, hint }) => (hint?.id.startsWith("held") ? null : command));
      all.push({ echoes, passed: entries.at(-1)?.paste?.summary.passed ?? 0 });
    }
    return all;
  }, blocks);
  expect(seen.length).toBeGreaterThan(100);
  expect(seen.map(({ echoes, passed }, i) => [pastes[i].text, echoes.map(withoutClock), passed])).toEqual(
    pastes.map(({ text, echoes, passed }) => [text, echoes, passed + echoes.filter((echo) => echo === null).length]),
  );
});

test("a stage with no console says that a line is held, or that nothing ran", async ({ page, site }) => {
  const body = '<zset-playground view="stage"><pre>ZADD k 1 a 2 b\nZREM k a -- keep b</pre></zset-playground>';
  const { host } = await openWidget(page, site, body);
  const write = (text) => host.evaluate((host, text) => host.firstChild.replaceChildren(text), text);
  await expect(host.getByRole("alert")).toContainText(/ZREM k a -- keep b.*a remark, or data/);
  await write("DEL rank 可以删除整个集合。");
  await expect(host.getByRole("alert")).toContainText("Not run: a sentence");
  await write("# a comment\nZADD k 1 fine");
  await expect(host.locator("[part=narration]")).toContainText("fine");
  await expect(host.getByRole("alert")).toHaveCount(0);
});
