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

test("every link in the READMEs and the docs leads to a file", () => {
  const manual = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
  for (const page of [...readmes, ...manual.map((name) => `docs/${name}`)]) {
    const prose = readFileSync(join(root, page), "utf8").replace(/^(`{3,}).*?^\1|`[^`\n]*`/gms, "");
    const targets = [...prose.matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, target]) => target);
    expect(
      targets.filter((target) => !existsSync(join(root, dirname(page), target))),
      page,
    ).toEqual([]);
  }
});
