import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import tokensOf from "js-tokens";
import { analyse } from "scslre";
import { expect, root, test } from "./support/index.ts";

const exponentialIn = (source) =>
  patternsIn(source).filter((literal) => {
    const end = literal.lastIndexOf("/");
    const { reports } = analyse({ source: literal.slice(1, end), flags: literal.slice(end + 1) });
    return reports.some(({ exponential }) => exponential);
  });

const patternsIn = (source) =>
  [...tokensOf(source)].flatMap(({ type, value, closed }) =>
    type === "RegularExpressionLiteral" && closed ? [value] : [],
  );

test("no pattern can take exponential time", () => {
  const web = join(root, "web");
  const source = readdirSync(web, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".ts") && !path.startsWith("test"))
    .map((path) => readFileSync(join(web, path), "utf8"));
  expect(source.flatMap(patternsIn).length).toBeGreaterThan(50);
  expect(source.flatMap(exponentialIn)).toEqual([]);
  expect(exponentialIn(String.raw`const comments = /^\s*(?:#.*\s+)*:version\s/i;`)).toHaveLength(1);
});
