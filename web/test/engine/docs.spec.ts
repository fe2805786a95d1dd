import { execFileSync } from "node:child_process";
import { cp, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { dist, expect, test } from "../support/index.ts";
import { blocksOf } from "./docs.ts";
import { newEngine } from "./support.ts";

test("each example of engine.md logs what its comments say", async () => {
  const folder = test.info().outputPath();
  const installed = join(folder, "node_modules/zset-playground");
  for (const name of ["engine.js", "zset.wasm"]) await cp(join(dist, name), join(installed, name));
  await writeFile(
    join(installed, "package.json"),
    JSON.stringify({ type: "module", exports: { "./engine": "./engine.js" } }),
  );
  await writeFile(join(folder, "package.json"), JSON.stringify({ type: "module" }));
  const examples = blocksOf("engine.md");
  expect(examples.length).toBeGreaterThan(4);
  for (const { text } of examples) {
    const asJSON = "console.log = (value) => process.stdout.write(JSON.stringify(value) + '\\n');";
    await writeFile(join(folder, "example.js"), asJSON + text);
    const logged = execFileSync(process.execPath, ["example.js"], { cwd: folder, encoding: "utf8" });
    expect(logged.trim().split("\n")).toEqual([...text.matchAll(/\); \/\/ (.*)/g)].map(([, value]) => value));
  }
});

test("the scripts and transcripts of script-format.md are true", async () => {
  const { run } = await newEngine();
  const examples = blocksOf("script-format.md").filter(({ language }) => language !== "link");
  expect(examples.map(({ language }) => language)).toEqual(["zset", "console"]);
  for (const { language, text } of examples) {
    const results = run(language === "zset" ? `:reset\n${text}` : text);
    if (language === "zset") expect(results.filter(({ output }) => output.startsWith("(error)"))).toEqual([]);
    else expect(results.map(({ command, output }) => `> ${command}\n${output}\n`).join("")).toBe(text);
  }
});
