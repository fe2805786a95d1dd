import { axeViolations, expect, test } from "../support/index.ts";
import { board, hits, leaders } from "./cases.ts";
import { addAudit, openStage } from "./driver.ts";
import { randomViewport, seeded } from "./random.ts";

const open = (page, site, setup, picture = "members") => openStage(page, site, setup, { picture });
const pictures = (driver) =>
  driver.stage.locator("zset-player").evaluate((player) => player.frame.lanes.map((lane) => lane.picture));

/** Runs in the page: the rows from the top down, with what stands at their height, and the band. */
function readRows(picture) {
  const boxes = (selector) =>
    [...picture.querySelectorAll(selector)].map((element) => ({
      element,
      ...element.getBoundingClientRect().toJSON(),
    }));
  const [dots, texts] = [boxes(".art > g:nth-child(7) > path"), boxes(".art text")];
  const rows = boxes(".spot").map(({ element, left, top, bottom }) => {
    const level = (box) => box.top + box.height / 2 > top && box.top + box.height / 2 < bottom;
    const [label, dot] = [element.getAttribute("aria-label"), dots.find(level)];
    const [member, score] = label.split(", score ");
    const place = texts.find((text) => level(text) && text.right < left)?.element.textContent;
    const folded = Number(/^Open ([\d,]+)/.exec(label)?.[1].replaceAll(",", "") ?? 0);
    return { member, score: Number(score), folded, place: Number(place ?? 0), x: dot && dot.x + dot.width / 2 };
  });
  return { rows, band: boxes(".art > g:nth-child(2) > path")[0] };
}

test("rows, dots and the band agree with the data and the reply, at random", async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const driver = await open(page, site, []);
  await addAudit(page);
  const random = seeded(2);
  const { below, pick } = random;
  let placed = 0;
  for (let round = 0; round < 20; round++) {
    const score = () => (below(15) ? below(20) * 5 : 1e9 * (below(3) - 1));
    const length = pick([1, 4, 7, 30, 200]);
    const pairs = Array.from({ length }, (_, index) => `${score()} m${index}`);
    const [low, high] = [score(), score()].sort((a, b) => a - b);
    const ends = [low, high].map((end) => `${pick(["", "("])}${end}`);
    const range = below(2) ? `${ends.join(" ")} BYSCORE` : `${ends.reverse().join(" ")} BYSCORE REV`;
    const script = `DEL k\nZADD k ${pairs.join(" ")}\nZRANGE k ${range}${pick(["", ` LIMIT ${below(3)} 3`])}`;
    const viewport = randomViewport(random);
    const run = `round ${round} at ${viewport.width}x${viewport.height}`;
    await page.setViewportSize(viewport);
    const reply = [...(await driver.run(script, -1)).at(-1).matchAll(/"(.+)"/g)].map((match) => match[1]);
    const { rows, band } = await driver.picture.evaluate(readRows);

    expect(
      rows.reduce((count, row) => count + (row.folded || 1), 0),
      run,
    ).toBe(length);
    const members = rows.filter((row) => !row.folded);
    members.forEach((row, index) => {
      const above = members[index - 1] ?? row;
      expect(row.place, run).toBe(reply.indexOf(row.member) + 1);
      expect(row.score, run).toBeGreaterThanOrEqual(above.score);
      expect(row.x > above.x + 0.1, run).toBe(row.score > above.score);
      const inBand = band !== undefined && row.x > band.left - 0.1 && row.x < band.right + 0.1;
      if (low < high) expect(inBand, run).toBe(row.score >= low && row.score <= high);
      placed += Number(row.place > 0);
    });
    expect(await driver.stage.evaluate((stage) => auditing.audit(stage)), run).toEqual([]);
  }
  expect(placed).toBeGreaterThan(15);
});

test("open ends, ties and LIMIT are named beside their rows", async ({ page, site }) => {
  const driver = await open(page, site, [leaders]);
  await driver.run("ZRANGE leaders (34 70 BYSCORE", -1);
  expect(await driver.labels()).toEqual(
    expect.arrayContaining(["> 34", "≤ 70", "34 itself is left out", "a tie: bytes decide"]),
  );
  await driver.run("ZRANGE leaders 34 70 BYSCORE LIMIT 2 1", -1);
  await expect(driver.picture.getByText("skipped by LIMIT")).toHaveCount(2);
});

test("scores near the clock are said as times", async ({ page, site }) => {
  const driver = await open(page, site, [hits]);
  await driver.run("ZREMRANGEBYSCORE hits -inf <now-60>", -1);
  const labels = await driver.labels();
  expect(labels).toEqual(expect.arrayContaining(["now", "≤ now − 60 s", "−60 s"]));
  // The clock runs on between the two commands.
  const ages = labels.flatMap((label) => /^(\d+) s ago$/.exec(label)?.[1] ?? []);
  expect(ages.map((age) => ages[0] - age)).toEqual([0, 12, 41, 65, 80]);
});

test("a new score slides its row past the others", async ({ page, site }) => {
  const driver = await open(page, site, [leaders]);
  await driver.run("ZINCRBY leaders 30 omar");
  const heights = await driver.stage.evaluate(async (stage) => {
    const label = [...stage.querySelectorAll("text")].find((text) => text.textContent === "omar");
    const seen = [];
    stage.advance(1);
    while (!stage.textContent.includes("34 → 64")) {
      seen.push(Number(label.getAttribute("y")));
      await new Promise(requestAnimationFrame);
    }
    await stage.seek(-1);
    return [...seen, Number(label.getAttribute("y"))];
  });
  expect(new Set(heights).size).toBeGreaterThan(2);
  expect(heights).toEqual([...heights].sort((a, b) => a - b));
});

test("auto shows Members above a listpack's bytes where both fit, and a skiplist as it is", async ({ page, site }) => {
  const driver = await open(page, site, ["ZADD few 1 a 2 b 3 c", ":fill more 12", ":fill large 200"], "auto");
  const shown = async (key) => driver.run(`ZRANGE ${key} 0 1`).then(() => pictures(driver));
  expect(await shown("few")).toEqual(["members", "listpack"]);
  expect(await shown("more")).toEqual(["members"]);
  expect(await shown("large")).toEqual(["skiplist"]);
  await shown("few");
  await page.setViewportSize({ width: 390, height: 760 });
  await expect.poll(() => pictures(driver)).toEqual(["members"]);
  await page.setViewportSize({ width: 1280, height: 720 });
  await expect.poll(() => pictures(driver)).toEqual(["members", "listpack"]);
});

test("the switch changes the picture and keeps the moment", async ({ page, site }) => {
  await page.setViewportSize({ width: 1280, height: 900 });
  const driver = await open(page, site, board, "auto");
  await driver.run("ZRANK board mia", 5);
  const sentence = await driver.narration.textContent();
  const choices = { Members: ["members"], Both: ["members", "skiplist"], Structure: ["skiplist"] };
  for (const [name, lanes] of Object.entries(choices)) {
    await driver.button(name).click();
    await expect.poll(() => pictures(driver)).toEqual(lanes);
    await expect(driver.button(name)).toHaveAttribute("aria-pressed", "true");
  }
  await expect(driver.narration).toHaveText(sentence);
  expect(await axeViolations(page)).toEqual([]);
  await driver.button("Structure").click();
  expect(await driver.stage.evaluate((stage) => stage.picture)).toBe("auto");

  await page.setViewportSize({ width: 390, height: 760 });
  await driver.stage.evaluate((stage) => stage.seek(-1));
  await driver.stage.getByRole("combobox", { name: "Picture" }).selectOption("members");
  await expect.poll(() => pictures(driver)).toEqual(["members"]);
  await expect(driver.ledger).toContainText("reply = 8");
});

test("on a low stage, Both has every row of a small set beside its towers", async ({ page, site }) => {
  const driver = await open(page, site, board);
  await driver.run("ZRANK board mia", -1);
  await driver.button("Both").click();
  await expect(driver.picture).toContainText("member");
  await expect(driver.picture).toContainText("header");
  await expect(driver.picture).not.toContainText("⋯");
});

test("a large set's rows can be panned, opened and inspected", async ({ page, site }) => {
  const driver = await open(page, site, [":fill players 5000"]);
  await driver.button("players").click();
  await driver.button("Last members").click();
  await expect.poll(driver.labels).toContain("4,999");
  await driver.button(/folded/).click();
  await expect(driver.button("Earlier members")).toBeDisabled();
  await driver
    .button(/, score/)
    .first()
    .click();
  await expect(driver.stage.getByRole("dialog")).toContainText(/rank\s*0\s*from top\s*4,999/);
});

test("an outlier or an infinity breaks the axis, and a close pair does not", async ({ page, site }) => {
  const driver = await open(page, site, []);
  const sets = { "10 a 20 b 1e9 c": 1, "-inf a 10 b 20 c inf d": 2, "1 a 2 b 3 c 4 d 90 e": 1, "100 a 101 b 250 c": 0 };
  for (const [pairs, breaks] of Object.entries(sets)) {
    await driver.run(`DEL k\nZADD k ${pairs}\nZCARD k`, -1);
    await expect(driver.picture.locator("path.stroke-muted"), pairs).toHaveCount(2 * breaks);
  }
});
