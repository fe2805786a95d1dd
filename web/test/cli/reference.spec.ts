import { describeCommand } from "../../messages/commands.ts";
import { examples } from "../../messages/examples.ts";
import { newEngine } from "../engine/support.ts";
import { expect, test } from "../session/support.ts";

const names = Object.keys(examples);
const faults = (results) => results.filter(({ output, hint }) => hint || output.startsWith("(error)"));

test("every command and directive has a summary in both languages and an example", async ({ page }) => {
  const reference = await page.evaluate(() => h.session.reference());
  expect(reference.map(({ name }) => name).sort()).toEqual([...names].sort());
  for (const name of names) {
    expect(describeCommand(name, "en").summary, name).toMatch(/^[^\p{Script=Han}]+\.$/u);
    expect(describeCommand(name, "zh").summary, name).toMatch(/\p{Script=Han}.*。$/u);
  }
});

test("each example runs its command without an error or a hint, alone and after all the others", async ({ page }) => {
  const texts = names.map((name) => describeCommand(name, "en").example);
  const alwaysRefused = ["SCRIPT KILL", "CONFIG REWRITE"];
  expect(names.filter((name, i) => !`\n${texts[i]}`.includes(`\n${name}`))).toEqual(alwaysRefused);

  const failures = await page.evaluate(async (texts) => {
    const failed = [];
    for (const text of texts) {
      await h.session.load("");
      const entries = await h.session.run(text);
      failed.push(...entries.filter((entry) => entry.failed || entry.hint || entry.waiting));
    }
    return failed;
  }, texts);
  expect(failures).toEqual([]);

  const engine = await newEngine({ lua: true });
  const commands = texts.filter((text) => !/^:/m.test(text));
  for (const text of [...commands, ...commands.reverse()]) expect(faults(engine.run(text))).toEqual([]);
});
