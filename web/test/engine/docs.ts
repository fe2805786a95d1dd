import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../support/index.ts";

/** A doc page's fenced blocks, in order. */
export function blocksOf(page: string) {
  const fenced = readFileSync(join(root, "docs", page), "utf8").matchAll(/^```(\w*)\n(.*?)^```/gms);
  return [...fenced].map(([, language, text]) => ({ language, text }));
}
