import { compile } from "../../lessons/author/compile.ts";
import { expect, test } from "../support/index.ts";
import { seeded } from "./support.ts";

const proseOf = (text: string) => compile("a.md", `# A\n## B\n${text}`, "own").pages[0].prose[0].en;

test("HTML in a lesson is shown letter for letter", async ({ page }) => {
  const texts = [
    "<kbd>x <img/src=x onerror=alert(1)></kbd>",
    "<code>a<b and c</code>",
    "<script>1<2 && go()</script>",
    "<div>a & b</div>",
    "due at <now+60>",
  ];
  for (const text of texts) {
    await page.setContent(proseOf(text));
    expect((await page.locator("body").textContent()).trim()).toBe(text);
  }
  expect(proseOf("a <!-- unseen -->b\n<!-- and\n\nthis -->")).toBe("<p>a b</p>\n");
});

test("no mix of tags, links and Markdown gives anything that can run", async ({ page }) => {
  const pick = seeded(2);
  const schemes = [
    "javascript:",
    "JaVaScRiPt:",
    "java&#115;cript:",
    "javascript&colon;",
    "data:text/html,",
    "vbscript:",
  ];
  const pieces = [
    ...["<kbd>", "</kbd>", "<code>", "<pre>", "<script>", "<style>", "<textarea>", "<!--", "-->", "<svg/onload=x>"],
    ...["<img/src=x onerror=x>", '" onclick="x', "[", "](", ")", "![", "`", "**", "> ", "- ", "| a |\n|-|\n| ", "\\"],
    ...[" ", "\n", "\n\n", "字", "[r]", "[ok](https://example.com)", '![" onerror="x](/a.png)'],
    ...schemes.flatMap((scheme) => [`[a](${scheme}x)`, `<${scheme}x>`, `\n\n[r]: ${scheme}x\n\n`]),
  ];
  const made = [];
  for (let round = 0; round < 3000; round++) {
    const text = Array.from({ length: 6 }, () => pick(pieces)).join("");
    const exercise = `~~~exercise\nanswer: PING\ncheck: reply\nhint: h${text.replaceAll("\n", " ")}\n~~~`;
    for (const source of [text, exercise]) {
      try {
        const [{ prose, blocks }] = compile("a.md", `# A\n## B\n${source}`, "own").pages;
        made.push([source, source === text ? prose[0].en : blocks[0].hint.en]);
      } catch (error) {
        expect(error.message).toMatch(/is not to a page|no image|not a PNG/);
      }
    }
  }
  expect(made.length).toBeGreaterThan(3000);
  const unsafe = await page.evaluate((made) => {
    const tags = /^(P|A|IMG|CODE|PRE|EM|STRONG|BLOCKQUOTE|UL|LI|H\d|HR|BR|TABLE|THEAD|TBODY|TR|TH|TD)$/;
    const isSafe = (element: Element) =>
      tags.test(element.tagName) &&
      element.getAttributeNames().every((name) => ["href", "src", "alt", "title", "class"].includes(name)) &&
      !/^(javascript|data|vbscript):/.test((element as HTMLAnchorElement).protocol);
    const parsed = (html) => new DOMParser().parseFromString(`<body>${html}`, "text/html").body;
    return made.filter(([, html]) => ![...parsed(html).querySelectorAll("*")].every(isSafe));
  }, made);
  expect(unsafe.slice(0, 5)).toEqual([]);
});

test("a formula becomes MathML and carries nothing that can run, and prices stay text", async ({ page }) => {
  await page.setContent(proseOf("$a_1 * b_2 < c$ costs $5 or $10, `$x$`, \\$y\\$\n\n$$\n\\frac{1}{2}\n- x\n$$"));
  await expect(page.locator("p math msub")).toHaveCount(2);
  await expect(page.locator("p")).toContainText("costs $5 or $10, $x$, $y$");
  await expect(page.locator("math[display=block] mfrac")).toHaveCount(1);

  await page.setContent(proseOf("$\\text{<img src=x onerror=go()>}$"));
  await expect(page.locator("img")).toHaveCount(0);
  await expect(page.locator("math")).toContainText("<img");
  for (const tex of ["\\href{javascript:go()}{a}", "\\url{javascript:go()}", "\\style{top:0}{a}", "\\data{a=b}{c}"]) {
    expect(() => proseOf(`$${tex}$`), tex).toThrow("cannot be read");
  }
});
