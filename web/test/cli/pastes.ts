import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../support/index.ts";

/** The reader's own cases. `echoes` has the lines that run, and null for each that is held. */
export const pastes = readFileSync(join(root, "zset/cli/read/testdata/pastes.txt"), "utf8")
  .split(/\n(?!\t)/)
  .filter((block) => block.includes("\n\t"))
  .map((block) => {
    const [text, ...verdicts] = block.trimEnd().split("\n\t");
    const kept = verdicts.filter((verdict) => !verdict.startsWith("passed"));
    return {
      text: text.replaceAll("⏎", "\n"),
      echoes: kept.map((verdict) => (verdict.startsWith("runs ") ? verdict.slice("runs ".length) : null)),
      passed: verdicts.length - kept.length,
    };
  });

export const withoutClock = (echo) => echo?.replace(/ \d{10}( |$)/, " <now>$1") ?? null;
