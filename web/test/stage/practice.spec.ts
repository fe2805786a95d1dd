import { expect, test } from "../support/index.ts";
import { board } from "./cases.ts";
import { addAudit, openStage } from "./driver.ts";

const listpack = ["CONFIG SET zset-max-listpack-entries 4", "ZADD small 10 ana 30 cy 50 ed"];

/** Runs in the page. Makes every wrong move that is offered if `stumbles`, and then the right one, as a user would. */
async function workThrough(stage, stumbles) {
  const player = stage.querySelector("zset-player");
  const faults = [];
  const give = async (option, text) => {
    if (!option) {
      player.querySelector("input.answer").value = text;
      player.querySelector(".check").click();
    } else {
      const mark = [...player.querySelectorAll(".spot")][offered(player.move).indexOf(option)];
      const button =
        player.querySelectorAll("button.answer")[player.move.options.filter((o) => o.button).indexOf(option)];
      (mark ?? button).dispatchEvent(new MouseEvent("click", { bubbles: true }));
    }
    await player.updateComplete;
  };
  const offered = ({ options }) => options.filter(({ id }) => player.fitted.plan.draw(player.frame).marks.has(id));
  for (await stage.seek(-1); player.move; await stage.seek(-1)) {
    const { move, step } = player;
    faults.push(...auditing.audit(stage));
    if (/#\d/.test(stage.querySelector(".picture").textContent)) faults.push(`step ${step} shows a rank`);
    const wrong = move.options.length ? move.options.filter(({ id }) => id !== move.answer) : [undefined];
    for (const option of stumbles ? wrong : []) {
      await give(option, `${move.answer}1`);
      const why = player.querySelector(".verdict.wrong");
      if (player.step !== step || !why?.textContent) faults.push(`step ${step} takes a wrong move`);
      else if (why.scrollHeight > why.clientHeight + 2) faults.push(`step ${step} cuts off: ${why.textContent}`);
    }
    await give(
      move.options.find(({ id }) => id === move.answer),
      move.answer,
    );
    if (player.step === step) return [`step ${step} refuses the trace's own move`];
  }
  return faults;
}

for (const [lang, viewport] of [
  ["zh", { width: 1280, height: 720 }],
  ["en", { width: 390, height: 760 }],
]) {
  test(`the trace's own moves score full marks, and no others pass, at ${viewport.width}`, async ({ page, site }) => {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ reducedMotion: "reduce" });
    const driver = await openStage(page, site, [...board, ...listpack, ":fill big 5000"], { lang, practice: "" });
    await addAudit(page);
    await driver.widget.evaluate((element) =>
      element.addEventListener("zset-grade", (e) => Object.assign(window, { grade: e.detail })),
    );
    const lines = [
      ...[
        "ZRANK board mia",
        ":heights 3\nZADD board 600 eve",
        "ZINCRBY board 300 zoe",
        "ZREM board 李雷",
        "ZSCORE board ana",
      ],
      ...[
        "ZCOUNT board 400 (800",
        "ZRANGE board 340 600 BYSCORE",
        "ZADD big 777 new",
        ":rank node\nZREVRANK board omar",
      ],
      ...[
        "ZADD small 20 bo",
        "ZREVRANK small bo",
        "ZADD small 40 di",
        "ZCARD small",
        "ZUNION 2 small board",
        "GET nothing",
      ],
    ];
    for (const [index, line] of lines.entries()) {
      const stumbles = index % 2 === (lang === "zh" ? 0 : 1);
      await driver.run(line);
      expect(await driver.stage.evaluate(workThrough, stumbles), line).toEqual([]);
      const { right, solved, total } = await page.evaluate(() => window.grade);
      expect([right, solved], line).toEqual(stumbles ? [false, 0] : [true, total]);
      await expect(driver.stage.locator(".verdict.over")).toBeVisible();
    }
  });
}

test("a rank is done from the button with the keyboard alone, and its reply is hidden until then", async ({
  page,
  site,
}) => {
  const driver = await openStage(page, site, [
    "CONFIG SET zset-max-listpack-entries 0",
    ":heights 1 2",
    "ZADD k 1 a 2 b",
  ]);
  await driver.run("ZRANK k b");
  const reply = driver.widget.locator(".entry.on-stage .reply");
  await driver.button("Do it by hand").press("Enter");
  await expect(driver.widget).toHaveAttribute("practice");
  await expect(driver.narration).toContainText("What is its next move?");
  await expect(reply).toBeHidden();
  await page.keyboard.press("End");
  await expect(driver.narration).toContainText("What is its next move?");

  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(driver.stage.getByLabel("Your answer")).toBeFocused();
  await page.keyboard.type("2\n");
  await expect(driver.stage.getByRole("status").filter({ hasText: "Ranks start at 0, so it is not 2." })).toBeVisible();
  await expect.poll(() => driver.widget.evaluate(({ session }) => session.state.save)).toBe("saved");
  await page.reload();
  await driver.stage.getByLabel("Your answer").focus();
  await page.keyboard.insertText("１");
  await page.keyboard.press("Enter");
  await expect(driver.stage.locator(".verdict")).toContainText("1 of 2 moves right at the first try");
  await expect(reply).toHaveText("(integer) 1");
  await expect(reply).toBeVisible();

  await page.reload();
  await expect(driver.narration).toContainText("What is its next move?");
  await driver.button("Leave practice").click();
  await expect(driver.widget).not.toHaveAttribute("practice");
  await expect(driver.stage.locator(".verdict")).toHaveCount(0);
});
