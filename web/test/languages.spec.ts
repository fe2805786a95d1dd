import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as areas from "../messages/languages.ts";
import { expect, root, test } from "./support/index.ts";

const { baseLocale, locales } = areas;
const translations = locales.filter((locale) => locale !== baseLocale);
const web = join(root, "web");

function templates(value, path = "") {
  if (typeof value === "string") return [[path, value]];
  return Object.entries(value ?? {}).flatMap(([key, inner]) => templates(inner, `${path}/${key}`));
}

test("each translated sentence shows the values of the English one, and no unknown one", () => {
  expect(translations).toContain("zh");
  const mismatched = [];
  for (const [name, area] of Object.entries(areas)) {
    for (const locale of translations) {
      const translated = new Map(templates(area[locale]));
      for (const [path, english] of templates(area[baseLocale])) {
        const other = translated.get(path);
        const missing = (english.match(/\{\d+\}/g) ?? []).filter((value) => !other.includes(value));
        const unknown = (other.match(/\{\d+/g) ?? []).filter((value) => !english.includes(value));
        if (missing.length + unknown.length > 0) mismatched.push(`${locale}/${name}${path}`);
      }
    }
  }
  expect(mismatched).toEqual([]);
});

test("the folders of messages are the languages listed", () => {
  const folders = readdirSync(join(web, "messages"), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(folders.map(({ name }) => name).sort()).toEqual([...locales].sort());
});

test("only the list of languages names a translation, or reaches into a language's folder", () => {
  const sources = readdirSync(web, { recursive: true, encoding: "utf8" }).filter(
    (path) => /\.(ts|css|html)$/.test(path) && !/^(test|bench)\/|^messages\/(\w+\/|languages\.ts)/.test(path),
  );
  expect(sources.length).toBeGreaterThan(100);
  const wired = new RegExp(`\\b(${translations.join("|")})\\b|/${baseLocale}/\\w+\\.ts`);
  expect(sources.filter((path) => wired.test(readFileSync(join(web, path), "utf8")))).toEqual([]);
});
