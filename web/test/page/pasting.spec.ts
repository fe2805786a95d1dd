import { pastes, withoutClock } from "../cli/pastes.ts";
import { expect, test } from "../support/index.ts";
import { openWidget } from "./driver.ts";

const article = `注意：DEL rank 会删除整个排行榜。
redis> ZADD rank 1 a 2 b 3 keep #加入三个成员
(integer) 3
redis> ZREM rank a -- keep b
(integer) 1
redis> ZRANGE rank 0 -1`;

test("a paste waits at a held line, and ends in a summary that opens", async ({ page, site }) => {
  const driver = await openWidget(page, site);
  await driver.enter(article);
  await expect(driver.lastEntry).toContainText("Is “-- keep b” a remark, or data?");
  await expect(driver.lastEntry).toContainText("2 more lines wait");
  expect(await driver.run("ZCARD rank")).toEqual(["(integer) 3"]);

  await driver.button("Run ZREM rank a").click();
  await expect(driver.lastEntry.locator(".reply")).toHaveText('1) "b"\n2) "keep"');
  await expect(driver.output.locator(".choice")).toHaveCount(0);
  await expect(driver.output.locator(".counts")).toHaveText(["3 ran, 3 passed over"]);
  await expect(driver.output.locator(".paste li")).toHaveCount(0);
  await driver.button("3 ran, 3 passed over").click();
  await expect(driver.output.locator(".paste .reason")).toHaveText([
    "a sentence",
    "a reply from Redis",
    "a reply from Redis",
  ]);
  await expect(driver.output.locator(".paste .number")).toHaveText(["1", "3", "5"]);

  await driver.output.locator(".paste .text").last().click();
  await expect(driver.input).toHaveValue("(integer) 1");
  await driver.button("Run DEL rank").click();
  await expect(driver.lastEntry.locator(".command")).toHaveText("DEL rank");
});

test("the other reading is data, and clean text meets none of this", async ({ page, site }) => {
  const driver = await openWidget(page, site);
  await driver.enter("SADD s #go #redis\nZADD k 1 http://x\n\nZCRAD k");
  await expect(driver.output.locator(".entry")).toHaveCount(3);
  await expect(driver.output.locator(".paste, .choice")).toHaveCount(0);
  await driver.enter("RPUSH l a => 1");
  await driver.button('Run RPUSH l a "=>" "1"').click();
  await expect(driver.lastEntry.locator(".reply")).toHaveText("(integer) 3");
  await expect(driver.output.locator(".paste")).toHaveCount(0);
});

test("a text in which nothing ran says so", async ({ page, site }) => {
  const driver = await openWidget(page, site);
  await driver.enter("使用 ZSCORE 命令查看分数：\n# 注释");
  await expect(driver.lastEntry).toContainText("Nothing ran: 2 lines were passed over.");
  await driver.enter('jedis.zadd("board", 10, "ana");');
  await expect(driver.lastEntry).toContainText("this is client code");
  await driver.button("Run ZADD board 10 ana").click();
  await expect(driver.lastEntry.locator(".reply")).toHaveText("(integer) 1");
});

for (const way of ["console", "file"]) {
  test(`every form of pasted text is read the same from a ${way}`, async ({ page, site }) => {
    const driver = await openWidget(page, site, '<zset-playground view="console"></zset-playground>');
    const seen = await driver.host.evaluate(
      async (host, [texts, way]) => {
        const { session, shadowRoot } = host;
        const [field, view] = ["textarea", "zset-console"].map((name) => shadowRoot.querySelector(name));
        const settle = async () => {
          await session.run("");
          await new Promise((resolve) => setTimeout(resolve));
          await view.updateComplete;
        };
        const all = [];
        for (const text of texts) {
          session.clear();
          if (way === "file") await host.openFile(new File([text], "notes.txt"));
          else {
            field.value = text;
            field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
          }
          await settle();
          for (let leave = view.querySelector(".choice .chip"); leave; leave = view.querySelector(".choice .chip")) {
            leave.click();
            await settle();
          }
          const answered = session.state.entries.filter(({ hint }) => !/^(passed|nothingRan)/.test(hint?.id ?? ""));
          const echoes = answered
            .filter(({ command }) => command)
            .map((entry) => (entry.hint?.id.startsWith("held") ? null : entry.command));
          all.push({ echoes, passed: session.state.entries.at(-1).paste?.summary.passed ?? 0 });
        }
        return all;
      },
      [pastes.map(({ text }) => text), way],
    );
    expect(seen.length).toBeGreaterThan(100);
    pastes.forEach(({ text, echoes, passed }, i) => {
      expect(seen[i].echoes.map(withoutClock), text).toEqual(echoes);
      expect(seen[i].passed, text).toBe(passed + echoes.filter((echo) => echo === null).length);
    });
  });
}

test("Ctrl+R, L and C work with Caps Lock, and an input method keeps its Escape", async ({ page, site }) => {
  const driver = await openWidget(page, site);
  const control = (key) => driver.input.dispatchEvent("keydown", { key, ctrlKey: true });
  await driver.expectReply("PING", "PONG");
  await control("L");
  await expect(driver.output.locator(".entry")).toHaveCount(0);
  await driver.input.fill("ZCARD k");
  await control("C");
  await expect(driver.input).toHaveValue("");
  await control("R");
  const history = driver.host.getByRole("listbox", { name: "Search history" });
  await expect(history).toBeVisible();
  await driver.input.dispatchEvent("keydown", { key: "Escape", isComposing: true });
  await driver.input.dispatchEvent("keydown", { key: "Escape", keyCode: 229 });
  await expect(history).toBeVisible();
  await driver.input.press("Escape");
  await expect(history).toBeHidden();
});
