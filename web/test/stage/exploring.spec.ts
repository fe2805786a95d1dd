import { axeViolations, expect, test } from "../support/index.ts";
import { board } from "./cases.ts";
import { openStage } from "./driver.ts";

test("a large set can be panned, opened, searched and counted", async ({ page, site }) => {
  const driver = await openStage(page, site, [":fill players 5000", "ZADD players -1 first +inf 'the last'"]);
  await driver.button("players").click();
  await expect(driver.button("first, score -1")).toBeVisible();
  await expect(driver.button("Earlier members")).toBeDisabled();
  const shown = await driver.button(/, score/).count();
  await driver.button(/folded/).click();
  await expect.poll(driver.labels).toContain(`#${shown + 1}`);
  await driver.button("Last members").click();
  await expect(driver.button("the last, score inf")).toBeVisible();
  await driver.picture.press("ArrowLeft");
  await expect(driver.button("the last, score inf")).toHaveCount(0);

  const jump = async (text) => {
    await driver.stage.getByRole("searchbox").fill(text);
    await page.keyboard.press("Enter");
  };
  await jump("#1,234");
  await expect.poll(driver.labels).toContain("#1,234");
  await jump("#2000000");
  const field = driver.stage.getByRole("searchbox");
  await expect(field).toHaveJSProperty("validationMessage", "There is no #2000000. The ranks run from #0 to #5,001.");
  expect(await driver.labels()).toContain("#1,234");
  await jump("the last");
  await expect(field).toHaveJSProperty("validationMessage", "");
  await expect(driver.narration).toContainText("#5,001");
  await jump("nobody");
  await expect(driver.narration).toContainText("nobody");
  await driver.button("Jump to a position in the set").click();
  await expect.poll(async () => (await driver.labels()).join()).toMatch(/#2,[45]\d\d/);

  await driver.button("Heights").click();
  await expect.poll(driver.labels).toEqual(expect.arrayContaining(["75.00%", "18.75%", "4.69%"]));
});

for (const [encoding, setup, field] of [
  ["skiplist", board.slice(0, 1), "spans"],
  ["listpack", [], "offset"],
]) {
  test(`a member of a ${encoding} shows its fields and offers commands`, async ({ page, site }) => {
    const driver = await openStage(page, site, [...setup, `ZADD "my key" 1 a 2 "<b>李 雷</b>" 3 c`]);
    const open = async (score) => {
      await driver.run('ZCARD "my key"');
      await driver.button(`<b>李 雷</b>, score ${score}`).press("Enter");
      await expect(driver.stage.getByRole("dialog")).toContainText(field);
    };
    await open(2);
    await expect(driver.stage.locator(".member")).toHaveText("<b>李 雷</b>");
    expect(await axeViolations(page)).toEqual([]);
    await page.keyboard.press("Escape");
    await expect(driver.button(/score 2/)).toBeFocused();

    await open(2);
    await driver.button("ZRANK").click();
    await expect.poll(driver.lastCommand).toBe('ZRANK "my key" "<b>李 雷</b>"');
    await open(2);
    await driver.stage.getByLabel("Increment").fill("２.５");
    await driver.button("ZINCRBY").click();
    await expect.poll(driver.lastCommand).toMatch(/^ZINCRBY/);
    await open(4.5);
    await driver.button("ZREM").click();
    await expect.poll(driver.lastCommand).toMatch(/^ZREM/);
    expect(await driver.run('ZRANGE "my key" 0 -1')).toEqual(['1) "a"\n2) "c"']);
  });
}

test("a shortened label shows its whole value under the pointer", async ({ page, site }) => {
  const member = `${"long".repeat(20)}!`;
  const driver = await openStage(page, site, [`ZADD board 1 ${member}`]);
  await driver.run("ZCARD board");
  await driver.stage.locator("text[data-full]").first().hover({ force: true });
  await expect(driver.stage.locator(".tip .full")).toHaveText(member);
  await driver.narration.hover();
  await expect(driver.stage.locator(".tip")).toBeHidden();
});

test("each control runs a console line", async ({ page, site }) => {
  const driver = await openStage(page, site, ["ZADD board 1 a"]);
  const type = (name, text) => async () => {
    await driver.stage.getByRole("textbox", { name, exact: true }).fill(text);
    await page.keyboard.press("Enter");
  };
  const choose = (group, name) =>
    driver.stage.getByRole("group", { name: group }).getByRole("button", { name }).click();
  const openSettings = async () => {
    await driver.button("Settings").click();
    await driver.stage.getByText("More settings").click();
  };
  const uses = {
    "CONFIG SET zset-max-listpack-entries 4": type("Most members in a listpack", "4"),
    "CONFIG SET zset-max-listpack-value 8": type("Most bytes in a listpack's member", "８"),
    ":rank node": () => driver.button(/From the node/).click(),
    ":compare rbtree": () => choose("Compare with", "Red-black tree"),
    ":index btree": () => choose("Index of sets", "B+ tree"),
    ":fanout 4": type("Slots in a B+ tree node (Valkey has 61)", "4"),
    ":p 1/2": type("Chance that a tower grows (Redis has 1/4)", "1/2"),
    ":fill board 129": () => driver.button("129").click(),
    ":heights 1 3 2": type("Heights of the next towers", "1，3, 2"),
  };
  for (const [line, use] of Object.entries(uses)) {
    await openSettings();
    await use();
    await expect.poll(driver.lastCommand).toBe(line);
  }
  await openSettings();
  await expect(driver.button(/From the node/)).toHaveAttribute("aria-pressed", "true");
  await expect(driver.stage.getByRole("textbox", { name: "Heights of the next towers" })).toHaveValue("1 3 2");
  expect(await axeViolations(page)).toEqual([]);
  await type("Heights of the next towers", "")();
  await expect.poll(driver.lastCommand).toBe(":heights");
  expect(await driver.widget.evaluate(async (widget) => (await widget.session.settings()).heights)).toEqual([]);
});

test("any of 100,000 keys can be found in the key list", async ({ page, site }) => {
  const pairs = Array.from({ length: 100_000 }, (_, index) => `k${index} v${index}`);
  const driver = await openStage(page, site, [`MSET ${pairs.join(" ")}`]);
  await driver.button("All 100,000 keys").click();
  const list = driver.stage.getByRole("dialog");
  await expect(list.getByRole("button")).toHaveCount(100);
  await expect(list).toContainText("99,900 more");
  await page.keyboard.type("k54321");
  await expect(list.getByRole("button")).toHaveText([/k54321\s*string · 6 bytes/]);
  await list.getByRole("button").click();
  await expect.poll(driver.labels).toContain("v54321");
});

test("an empty stage offers a first command", async ({ page, site }) => {
  const driver = await openStage(page, site, ["ZADD a 1 b"]);
  await driver.run("FLUSHALL");
  await driver.button(/^ZADD board/).click();
  await expect(driver.narration).toContainText("ana");
});
