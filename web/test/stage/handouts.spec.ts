import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { seededDraw } from "../../lessons/random.ts";
import { newEngine } from "../engine/support.ts";
import { dist, expect, test } from "../support/index.ts";
import { board, leaders } from "./cases.ts";
import { openStage } from "./driver.ts";

const fromFile = { url: pathToFileURL(join(dist, "offline.html")).href };

async function save(page, driver, item) {
  await driver.button("Save a picture").click();
  const [download] = await Promise.all([page.waitForEvent("download"), driver.button(item).click()]);
  return readFile(await download.path(), "utf8");
}

/** The texts of a file's pictures, each from the top down and then from left to right. */
const read = (page, file) =>
  page.evaluate((file) => {
    const sheet = new DOMParser().parseFromString(file, "text/html");
    const place = (text, axis) => Math.round(text.getAttribute(axis));
    const texts = [...sheet.querySelectorAll("text")].sort(
      (a, b) => place(a, "y") - place(b, "y") || place(a, "x") - place(b, "x"),
    );
    const all = (selector) => [...sheet.querySelectorAll(selector)].map((element) => element.textContent);
    return {
      labels: texts.map((text) => text.firstChild.data),
      answers: texts.filter((text) => text.getAttribute("fill") === "#c42d1a").map((text) => text.textContent),
      blanks: sheet.querySelectorAll(
        'path[fill="#ffffff"]:is([stroke="#1a2030"], [stroke="#151a25"], [stroke="#c42d1a"])',
      ).length,
      sentences: all("section > p"),
      title: all("h1")[0],
      reply: all("pre")[0],
      active: all("script, img, a, link").length,
    };
  }, file);

test("a worksheet has a box for each span and tells none, and its answers are the engine's", async ({ page }) => {
  const driver = await openStage(page, fromFile);
  const draw = seededDraw(3);
  const commands = ["ZRANK k f", "ZADD k 135 x", "ZREM k c", "ZRANGE k 1 3", "ZINCRBY k 25 b", "ZCOUNT k 110 150"];
  for (const command of commands) {
    const heights = Array.from({ length: 8 }, () => 1 + draw(4)).join(" ");
    const setup = [board[0], `:heights ${heights}`, "ZADD k 100 a 110 b 120 c 130 d 140 e 150 f 160 g"];
    await driver.restart(setup);
    await driver.run(command, draw(5));
    const engine = await newEngine();
    engine.run([...setup, command].join("\n"));
    const { header, nodes } = engine.inspect("k");
    const towers = [header, ...nodes.map(({ spans }) => spans)];
    const spans = header.flatMap((_, down) => towers.flatMap((tower) => tower[header.length - 1 - down] ?? []));
    const worksheet = await read(page, await save(page, driver, "Worksheet"));
    expect(worksheet.blanks, command).toBe(spans.length);
    // Only scores and the levels' names have digits.
    expect(
      worksheet.labels.filter((text) => /\d/.test(text) && !/^(1\d\d|L\d)$/.test(text)),
      command,
    ).toEqual([]);
    expect((await read(page, await save(page, driver, "Answer sheet"))).answers, command).toEqual(spans.map(String));
  }
});

test("every picture has its handouts, in which users' text stays text", async ({ page, site }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const driver = await openStage(page, site);
  const markup = "</title></svg><script>";
  const outgrown = (index) => [board[0], ":fanout 3", `:index ${index}`, leaders];
  for (const [setup, command, asks, picture = "structure"] of [
    [[leaders], `ZADD leaders 50 ${markup}`, "back-length"],
    [[leaders], `ZADD leaders 50 ${markup}`, "rank", "members"],
    [[leaders, "CONFIG SET zset-max-listpack-entries 7"], "ZADD leaders 1 x", "span"],
    [[":fill big 20000"], "ZRANGE big 12345 12346", "span"],
    [outgrown("btree"), "ZRANK leaders ana", "below that slot"],
    [[...board, ":fanout 4", ":compare btree"], "ZREM board ken", "below that slot"],
    [outgrown("rbtree"), "ZREM leaders ana", "subtree"],
    [[leaders, "ZADD b 1 ana"], "ZINTER 2 leaders b", "reply"],
    [[`RPUSH ${markup} ${markup}`], `LPOP ${markup}`, "reply"],
  ]) {
    await driver.restart(setup);
    await driver.stage.evaluate((stage, picture) => Object.assign(stage, { picture }), picture);
    const [reply] = await driver.run(command, -1);
    const sheets = [];
    for (const item of ["All steps", "Worksheet", "Answer sheet"]) {
      const file = await save(page, driver, item);
      expect(file).not.toContain("#161b26");
      sheets.push(await read(page, file));
      expect(sheets.at(-1)).toMatchObject({ title: command, active: 0 });
    }
    const [steps, worksheet, answers] = sheets;
    expect(steps.sentences).toHaveLength(await driver.steps());
    expect(worksheet.sentences.join()).toContain(asks);
    if (asks === "reply") expect([worksheet.reply, answers.reply]).toEqual(["", reply.replaceAll("\n", "  ")]);
    else
      expect([worksheet.answers.length, answers.answers.length > 0, answers.answers.length]).toEqual([
        0,
        true,
        worksheet.blanks,
      ]);
  }
});

test("a script's steps name their calls, and a worksheet shows a value as the command finds it", async ({
  page,
  site,
}) => {
  const driver = await openStage(page, site, [leaders, "RPUSH feed first second"]);
  await driver.stage.evaluate((stage) => Object.assign(stage, { picture: "members" }));
  await driver.run(`EVAL "local key = KEYS[1]\\nreturn redis.call('ZCARD', key)" 1 leaders`, -1);
  const steps = await save(page, driver, "All steps");
  expect(steps).toContain("KEYS[1]\nreturn");
  expect(steps).toContain("Line 2 calls ZCARD leaders");
  await driver.run("LPOP feed", -1);
  expect(await save(page, driver, "Worksheet")).toContain(">first<");
  for (const line of [
    "XADD s 1-0 a 1",
    "XADD s 2-0 a 2",
    "XGROUP CREATE s crew 0",
    "XREADGROUP GROUP crew ana COUNT 1 STREAMS s >",
  ])
    await driver.run(line, -1);
  await driver.run("XREADGROUP GROUP crew bo STREAMS s >", -1);
  const sheet = await save(page, driver, "Worksheet");
  const { labels } = await read(page, sheet);
  // The entry that is about to be delivered looks like the other.
  const [held, next] = ["1-0", "2-0"].map((id) =>
    new RegExp(`<text([^>]*)>${id}<`).exec(sheet)[1].replace(/ y="[^"]*"/, ""),
  );
  expect(next).toBe(held);
  expect(["crew", "ana", "bo"].filter((name) => labels.includes(name))).toEqual(["crew", "ana"]);
});

test("a picture saves alone, cropped to what is drawn", async ({ page, site }) => {
  const driver = await openStage(page, site, board);
  await driver.run("ZRANK board mia", -1);
  const whole = await save(page, driver, "This step as SVG");
  await driver.button("Save a picture").click();
  await driver.stage.getByLabel("Without the caption").check();
  await page.keyboard.press("Escape");
  const alone = await save(page, driver, "This step as SVG");
  const drawn = await driver.stage
    .locator(".picture text")
    .evaluateAll((all) => all.map((text) => text.firstChild.data));
  expect((await read(page, alone)).labels.sort()).toEqual(drawn.sort());
  expect([whole.includes("ZRANK"), alone.includes("ZRANK")]).toEqual([true, false]);
  await page.goto(site.put("alone.svg", alone, { "content-type": "image/svg+xml" }));
  const margins = await page.evaluate(() => {
    const { width, height } = document.documentElement.viewBox.baseVal;
    document.querySelector("rect").remove();
    const box = document.documentElement.getBBox();
    return [box.x, box.y, width - box.x - box.width, height - box.y - box.height];
  });
  expect(margins.filter((margin) => margin < 2 || margin > 20)).toEqual([]);
});
