import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { blocksOf } from "../engine/docs.ts";
import { expect, root, test } from "../support/index.ts";
import { Driver } from "./driver.ts";

const readmes = ["README.md", "README.zh.md"];

for (const readme of readmes) {
  test(`the snippet in ${readme} plays a rank to its reply`, async ({ page, site }) => {
    const [snippet] = blocksOf(`../${readme}`).filter(({ language }) => language === "html");
    await page.goto(site.put("readme.html", `<!doctype html><meta charset="utf-8">${snippet.text}`));
    const driver = await new Driver(page).ready();
    await expect(driver.lastEntry.locator(".reply")).toHaveText("(integer) 2");
    await expect(driver.part("ledger")).toHaveText(/3\s*−\s*1\s*=\s*2\s*$/, { timeout: 60_000 });
  });
}

const proseOf = (file) => readFileSync(file, "utf8").replace(/^(`{3,}).*?^\1/gms, "");

const anchorsOf = (file) =>
  [...proseOf(file).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

test("every link in the READMEs and the docs leads to a file, and to a heading that it has", () => {
  const manual = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
  for (const page of [...readmes, ...manual.map((name) => `docs/${name}`)]) {
    const prose = proseOf(join(root, page)).replace(/`[^`\n]*`/g, "");
    const broken = [...prose.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)/g)].filter(([, target, anchor]) => {
      const file = target ? join(root, dirname(page), target) : join(root, page);
      return !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
    });
    expect(
      broken.map(([link]) => link),
      page,
    ).toEqual([]);
  }
});
