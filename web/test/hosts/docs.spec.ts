import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, root, test } from "../support/index.ts";
import { examples } from "./project.ts";

const manual = readFileSync(join(root, "docs/embedding.md"), "utf8");

test("every block of docs/embedding.md is quoted from an example, which the other tests run", () => {
  const blocks = [...manual.matchAll(/^(`{3,})\w* ?(.*)\n([\s\S]*?)^\1$/gm)];
  expect(blocks.length).toBeGreaterThan(10);
  for (const [, , file, text] of blocks) expect(readFileSync(join(examples, file), "utf8")).toContain(text);
});

test("it links to every example", () => {
  const folders = readdirSync(examples).filter((name) => !/^(node_modules|package)/.test(name));
  expect(folders.filter((name) => !manual.includes(`(examples/${name}`))).toEqual([]);
});
