import { readdirSync } from "node:fs";
import { join } from "node:path";
import { compileCourse, courseFolder } from "../../build/lessons.ts";
import * as messages from "../../messages/languages.ts";
import { expect, test } from "../support/index.ts";
import { Learner, manual, runTool } from "./support.ts";

const course = await compileCourse();
const textOf = (page, html) =>
  page.evaluate((html) => new DOMParser().parseFromString(html, "text/html").body.textContent, html);
const han = /\p{Script=Han}/u;

test("the engine agrees with every block and quoted reply, and no altered answer passes an exercise", async () => {
  test.setTimeout(300_000);
  const { status, output } = await runTool(readdirSync(courseFolder).map((name) => join(courseFolder, name)));
  expect(status, output).toBe(0);
  expect(output).not.toContain("warning");
  expect(output.match(/: ok/g)).toHaveLength(course.length);
});

test("every lesson is whole in both languages, and is in the manual", () => {
  for (const { id, title, summary, pages, part } of course) {
    const blocks = pages.flatMap((page) => page.blocks);
    const exercises = blocks.filter(({ type }) => type === "exercise");
    const hints = exercises.flatMap(({ hint, mistakes }) => [hint, ...mistakes.map((mistake) => mistake.hint)]);
    for (const { en, zh } of [summary, ...hints, ...pages.flatMap((page) => [page.title, ...page.prose])]) {
      expect(han.test(zh), `${id}: ${en}`).toBe(en !== "");
      expect(en + zh, id).not.toContain("**");
    }
    expect(exercises.length, id).toBeGreaterThan(0);
    for (const { mistakes } of exercises) expect(mistakes.length, id).toBeGreaterThan(0);
    expect(
      blocks.some(({ type }) => type === "quiz" || type === "practice"),
      id,
    ).toBe(part === "inside");
    for (const { picture } of pages) expect(picture, id).toBe(part === "inside" ? "structure" : "members");
    expect(manual).toContain(`${title.en} | \`${id}\``);
  }
});

for (const [locale, viewport, tag] of [
  ["en", { width: 1280, height: 720 }, "@sweep"],
  ["zh", { width: 390, height: 760 }],
] as const) {
  test.describe(`in ${locale} at ${viewport.width} px`, () => {
    test.use({ locale, viewport, reducedMotion: "reduce" });

    test("a learner finishes the course", { tag }, async ({ page, site }) => {
      test.setTimeout(900_000);
      await page.goto(`${site.url}#lesson=first-steps`);
      const learner = new Learner(page, locale);
      const { t, panel } = learner;
      for (const { title, blocks } of course.flatMap(({ pages }) => pages)) {
        await expect(panel.locator("h3")).toHaveText(title[locale], { timeout: 60_000 });
        for (const [index, block] of blocks.entries()) {
          const element = panel.locator(".prose + :not(.prose)").nth(index);
          if (block.type === "snippet") {
            await learner.run(element);
            const errors = block.claims.filter(({ text }) => text.startsWith("(error)"));
            await expect(element.locator(".failed")).toHaveCount(errors.length);
          } else if (block.type === "exercise") {
            const [{ answer, hint }] = block.mistakes;
            await expect(await learner.answer(element, answer)).toContainText(await textOf(page, hint[locale]));
            await expect(await learner.answer(element, block.answer)).toHaveText(t("right"));
          } else if (block.type === "choice") {
            for (const [at, { right }] of block.options.entries())
              if (right) await element.locator("input").nth(at).check();
            await learner.button(t("check"), element).click();
            await expect(element.locator(".verdict.right")).toBeVisible();
          } else if (block.type === "practice") {
            await expect(await learner.practise(element)).toHaveText(t("right"));
          } else if (block.type === "quiz") {
            await learner.button(t("ask"), element).click();
            if (block.kind !== "path") await element.locator(".answers input").fill("2");
            await element.locator(".question ~ .answers button").first().click();
            await expect(element.locator(".verdict")).toBeVisible();
          } else if (block.kind.startsWith("cascade")) {
            await learner.button(t("stepOn"), element).click();
            await expect(element.locator(".added")).toHaveCount(2);
          } else {
            await element.locator(".run").click();
            await expect(element.locator("table").first()).toContainText(/\d\.\d/, { timeout: 60_000 });
          }
        }
        expect(await panel.locator(".sheet").evaluate((sheet) => sheet.scrollWidth - sheet.clientWidth)).toBe(0);
        await expect(page.locator(".banner.problem")).toHaveCount(0);
        await panel.locator(".onward").click();
      }
      await page.reload();
      await expect(panel.locator(".head")).toContainText(t("doneOf", course.length, course.length));
    });
  });
}

/** Words that have crept in for a thing that has another name, each with that name. */
const strays = {
  en: { "do it yourself": "do it by hand", "skip list": "skiplist", "flags? of ZADD": "option" },
  zh: {
    区间: "范围",
    阈值: "上限",
    名次: "排名",
    "(?<!部)分数": "分值",
    "塔|结点": "节点",
    "槽(?!位)": "槽位",
    迁移: "搬迁",
    "自己动手|手动执行": "亲手做",
  },
};

test("the course and the page have one word for each thing", () => {
  const textsIn = (value, locale) =>
    typeof value === "string"
      ? [value]
      : Object.values(value?.[locale] ? [value[locale]] : (value ?? {})).flatMap((inner) => textsIn(inner, locale));
  for (const [locale, words] of Object.entries(strays)) {
    const texts = textsIn([course, messages], locale);
    expect(texts.length).toBeGreaterThan(2000);
    for (const [stray, word] of Object.entries(words)) {
      expect(
        texts.filter((text) => new RegExp(stray, "i").test(text)),
        `write ${word}`,
      ).toEqual([]);
    }
  }
});
