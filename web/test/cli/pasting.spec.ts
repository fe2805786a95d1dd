import { readFileSync } from "node:fs";
import { join } from "node:path";
import { newEngine } from "../engine/support.ts";
import { expect, root, test } from "../support/index.ts";
import { pastes, withoutClock } from "./pastes.ts";

const doc = readFileSync(join(root, "docs/pasting.md"), "utf8");

/** The code in each row of the table that has this heading. */
function rowsUnder(heading) {
  const rows = doc.split(heading)[1].split("\n\n")[0].split("\n").slice(2);
  expect(rows.length).toBeGreaterThan(4);
  return rows.map((row) =>
    [...row.matchAll(/(?<=\| )`([^`]+)`(?= \|)/g)].map((match) => match[1].replaceAll("⏎", "\n")),
  );
}

test("docs/pasting.md: each form runs the same command", async () => {
  const engine = await newEngine();
  for (const [text] of rowsUnder("| Form | Example |")) {
    expect(engine.run(text), text).toEqual([{ command: "ZADD k 1 a", output: "(integer) 1" }]);
    engine.call("DEL", "k");
  }
});

test("docs/pasting.md: what is passed over, and why", async () => {
  const engine = await newEngine();
  for (const [text] of rowsUnder("| Reason | Example |")) {
    const reasons = [];
    expect(engine.run(`${text}\nPING`, { onPassedOver: ({ reason }) => reasons.push(reason) })).toHaveLength(1);
    expect(doc).toContain(`| ${reasons} | \`${text}\` |`);
  }
});

test("docs/pasting.md: a held line changes nothing, and offers both readings", async () => {
  const engine = await newEngine();
  for (const [typed, ...readings] of rowsUnder("| Typed | One reading | The other |")) {
    const [held, size] = engine.run(`${typed}\nDBSIZE`);
    expect([held.output, size.output]).toEqual([expect.stringMatching(/^\(error\) Not run/), "(integer) 0"]);
    expect(
      held.hint
        .split("Try: ")
        .slice(1)
        .map((text) => text.trim()),
    ).toEqual(readings);
    for (const reading of readings)
      expect(engine.run(reading)).toEqual([{ command: reading, output: expect.stringContaining("(integer)") }]);
    engine.call("FLUSHALL");
  }
});

test("engine.run reads every form of pasted text, and says when nothing ran", async () => {
  const engine = await newEngine();
  for (const { text, echoes, passed } of pastes) {
    let heard = 0;
    const results = engine.run(text, { onPassedOver: () => heard++ });
    expect(heard, text).toBe(passed);
    if (echoes.length === 0)
      expect(results, text).toMatchObject([{ hint: expect.stringMatching(/^Not run|^Nothing ran/) }]);
    else {
      const ran = results.map(({ command, output }) =>
        output.startsWith("(error) Not run") ? null : withoutClock(command),
      );
      expect(ran, text).toEqual(echoes);
    }
  }
  expect(engine.run("# only a comment")).toEqual([]);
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
  expect(engine.run("FCALL f 0")[0].hint).toContain("outside this playground");
});
