import { readFileSync } from "node:fs";
import { join } from "node:path";
import { newEngine } from "../engine/support.ts";
import { expect, root, test } from "../support/index.ts";

const doc = readFileSync(join(root, "docs/pasting.md"), "utf8");

/** The code in each row of the table that has this heading. */
function rowsUnder(heading) {
  const rows = doc.split(heading)[1].split("\n\n")[0].split("\n").slice(2);
  expect(rows.length).toBeGreaterThan(4);
  return rows.map((row) => [...row.matchAll(/(?<=\| )`([^`]+)`(?= \|)/g)].map((match) => match[1]));
}

test("docs/pasting.md: each form runs the same command", async () => {
  const engine = await newEngine();
  for (const [text] of rowsUnder("| Form | Example |")) {
    expect(engine.run(text), text).toEqual([{ command: "ZADD k 1 a", output: "(integer) 1" }]);
    engine.call("DEL", "k");
  }
});

test("docs/pasting.md: what stays data", async () => {
  const engine = await newEngine();
  for (const [text, member] of rowsUnder("| Example | The member |")) {
    engine.run(text);
    expect(engine.call("ZPOPMIN", "k")).toEqual([member, "1"]);
  }
});

test("docs/pasting.md: each hint offers its correction", async () => {
  const engine = await newEngine();
  for (const [typed, offered] of rowsUnder("| Cause | Typed | Offered |")) {
    expect(engine.run(typed)[0].hint).toContain(offered);
    expect(engine.run(offered)[0].output).not.toMatch(/^\(error\)|^Invalid/);
  }
  expect(engine.run("XADD s * a 1")[0].hint).toContain("outside this playground");
});
