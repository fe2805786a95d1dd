import { axeViolations, expect, hostPage, test } from "../support/index.ts";
import { board } from "./cases.ts";
import { openStage } from "./driver.ts";

/** Every shape on stage, in no particular order, however it came to be there. */
const drawn = (driver) =>
  driver.picture.evaluate((picture) =>
    [...picture.querySelectorAll(".art :is(path, text)")]
      .map((shape) => [...shape.attributes].map(({ name, value }) => `${name}=${value}`).sort() + shape.textContent)
      .map((shape) => shape.replace(" eased", ""))
      .sort(),
  );

async function rank(page, site, step = 0) {
  const driver = await openStage(page, site, board);
  await driver.run("ZRANK board mia", step);
  return driver;
}

test("a command plays to a ledger that ends in its reply, and can be replayed", async ({ page, site }) => {
  const driver = await rank(page, site);
  await driver.button("Speed: 1×").click();
  await driver.button("Speed: 2×").click();
  await driver.button("Play").click();
  await expect(driver.ledger).toHaveText("passed = 4 + 2 + 2 + 1 = 9 reply = 9 − 1 = 8");
  await expect(driver.stage.locator(".hops.long")).toHaveText("4 hops; a plain list takes 9");
  await driver.button("Replay").click();
  await expect(driver.ledger).not.toContainText("reply");
  await expect(driver.button("Pause")).toBeVisible();
});

test("stepping back draws exactly the earlier picture", async ({ page, site }) => {
  const driver = await openStage(page, site, board);
  await driver.run("ZADD board 600 eve", 11);
  const earlier = await drawn(driver);
  await driver.button("Next step").click();
  await expect.poll(() => drawn(driver)).not.toEqual(earlier);
  await driver.button("Previous step").click();
  await expect.poll(() => drawn(driver)).toEqual(earlier);
});

test("keys and a clicker work on the stage, and leave a line being typed alone", async ({ page, site }) => {
  const driver = await rank(page, site);
  await driver.widget.evaluate((widget) => widget.focusConsole());
  await page.keyboard.type("PING");
  await page.keyboard.press("ArrowRight");
  expect(await driver.step()).toBe(0);
  await driver.picture.focus();
  const last = (await driver.steps()) - 1;
  const presses = { ArrowRight: 1, PageDown: 2, PageUp: 1, End: last, ArrowLeft: last - 1, Home: 0 };
  for (const [key, step] of Object.entries(presses)) {
    await page.keyboard.press(key);
    expect(await driver.step(), key).toBe(step);
  }
  await page.keyboard.press("Space");
  await expect(driver.button("Pause")).toBeVisible();
  await page.keyboard.press("Space");
  await expect(driver.button("Play")).toBeVisible();
});

test("scrubbing changes the narration, the lit line and the variables", async ({ page, site }) => {
  const driver = await rank(page, site);
  await driver.stage.getByRole("slider").fill("3");
  await expect(driver.narration).toContainText("李雷 (415)");
  await expect(driver.narration).toHaveAttribute("aria-live", "polite");
  await expect(page.locator("zset-pseudocode [aria-current]")).toContainText("passed += span");
  await expect(page.locator("zset-pseudocode .variables")).toContainText("passed = 4");
});

for (const [reducedMotion, atOnce] of [
  ["no-preference", false],
  ["reduce", true],
]) {
  test(`with reduced motion at ${reducedMotion}, the cursor ${atOnce ? "jumps" : "travels"}`, async ({
    page,
    site,
  }) => {
    await page.emulateMedia({ reducedMotion });
    const driver = await rank(page, site, 2);
    const [start, next, end] = await driver.stage.evaluate(async (stage) => {
      const x = () =>
        Number([...stage.querySelectorAll("text")].find((text) => text.textContent === "here").getAttribute("x"));
      const start = x();
      stage.querySelector("zset-player").advance(1);
      const next = x();
      await stage.seek(3);
      return [start, next, x()];
    });
    expect(end).toBeGreaterThan(start);
    expect(next === end).toBe(atOnce);
  });
}

test("a resize folds the list and keeps the step", async ({ page, site }) => {
  const driver = await rank(page, site, 6);
  const sentence = await driver.narration.textContent();
  await expect(driver.button(/folded/)).toHaveCount(0);
  await page.setViewportSize({ width: 390, height: 760 });
  await expect(driver.button(/folded/).first()).toBeVisible();
  expect(await driver.step()).toBe(6);
  await expect(driver.narration).toHaveText(sentence);
});

test("a slide scaled by CSS gets the same layout", async ({ page, site }) => {
  const widget = `<zset-playground seed="7"><pre>${board.join("\n")}\nZRANK board mia</pre></zset-playground>`;
  const pictures = [];
  for (const scale of [1, 0.6]) {
    await page.goto(
      site.put(`${scale}.html`, hostPage(`<div style="width:900px;transform:scale(${scale})">${widget}</div>`)),
    );
    await expect(page.locator("[part=narration]")).toContainText("mia");
    await page.locator("zset-playground").evaluate((element) => element.seek(5));
    pictures.push(await drawn({ picture: page.locator("[part=stage]") }));
  }
  expect(pictures[1]).toEqual(pictures[0]);
});

test("a stage that is off screen waits", async ({ page, site }) => {
  await page.clock.install();
  const body = `<zset-playground><pre>${board.join("\n")}\nZRANK board mia</pre></zset-playground><p style="height:4000px">`;
  await page.goto(site.put("long.html", hostPage(body)));
  const widget = page.locator("zset-playground");
  await expect(page.locator("[part=narration]")).toContainText("mia");
  await widget.evaluate(async (element) => {
    await element.seek(0);
    scrollTo(0, 3000);
    await new Promise((resolve) => new IntersectionObserver(resolve).observe(element));
    element.play();
  });
  await page.clock.runFor(60_000);
  expect(await widget.evaluate((element) => element.step)).toBe(0);
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(() => widget.evaluate((element) => element.step)).toBeGreaterThan(0);
});

test("a limit holds the player back", async ({ page, site }) => {
  const driver = await rank(page, site);
  await driver.stage.locator("zset-player").evaluate((player) => Object.assign(player, { limit: 2 }).seek(-1));
  expect(await driver.step()).toBe(2);
  await expect(driver.button("Next step")).toBeDisabled();
});

for (const fullscreen of [true, false]) {
  test(`a clicker presents one command after another, ${fullscreen ? "in" : "without"} full screen`, async ({
    page,
    site,
  }) => {
    if (!fullscreen)
      await page.addInitScript(() => (Element.prototype.requestFullscreen = () => Promise.reject(new TypeError())));
    const driver = await openStage(page, site, [...board, "ZSCORE board ken", "PING"]);
    await driver.run("ZRANK board mia");
    await driver.button("Present").click();
    await expect.poll(() => driver.stage.boundingBox()).toEqual({ x: 0, y: 0, width: 1280, height: 720 });
    await expect(driver.picture).toBeFocused();
    expect(
      await driver.narration.evaluate((text) => Number.parseFloat(getComputedStyle(text).fontSize)),
    ).toBeGreaterThan(22);
    await page.keyboard.press("PageUp");
    await expect(driver.ledger).toContainText("560");
    await page.keyboard.press("PageDown");
    await expect(driver.narration).toContainText("rank of mia");
    await expect(driver.stage.locator(".presented")).toHaveText("ZRANK board mia");
    expect(await axeViolations(page)).toEqual([]);
    await page.keyboard.press("Escape");
    await expect.poll(async () => (await driver.stage.boundingBox()).height).toBeLessThan(600);
  });
}

test("a set that fits, or that fills the stage as before, needs one storyboard", async ({ page, site }) => {
  const driver = await openStage(page, site, ["ZADD small 1 a 2 b", ":fill large 1000"]);
  const asked = await driver.widget.evaluate(async (host) => {
    const { storyboard } = host.session;
    const counts = [];
    host.session.storyboard = (...args) => {
      counts[counts.length - 1]++;
      return storyboard(...args);
    };
    for (const line of ["ZCOUNT large 10 500", "ZCOUNT large 10 500", "ZCARD small", "ZRANK small b"]) {
      counts.push(0);
      await host.run(line);
    }
    return counts;
  });
  expect([asked[1], asked[3]]).toEqual([1, 1]);
});

test("a refused link says what its number is, or has none", async ({ page, site }) => {
  const driver = await openStage(page, site, [":fill players 2000"]);
  const labels = new Set();
  for (const width of [1280, 390]) {
    await page.setViewportSize({ width, height: 760 });
    await driver.run("ZRANGE players 1500 1500");
    for (let step = 0; step < (await driver.steps()); step++) {
      await driver.stage.evaluate((stage, step) => stage.seek(step), step);
      for (const label of await driver.picture.locator("text.fill-refused.mono").allTextContents()) labels.add(label);
    }
  }
  expect([...labels].filter((label) => /\d/.test(label)).length).toBeGreaterThan(0);
  expect([...labels].filter((label) => !/^(span [\d,]+ goes too far|too far|✕|✕ NULL)$/.test(label))).toEqual([]);
});

test("a listpack over a lowered limit says why it is still one", async ({ page, site }) => {
  const driver = await openStage(page, site, [":fill small 6", "CONFIG SET zset-max-listpack-entries 4"]);
  await driver.run("ZCARD small");
  await expect(driver.picture.locator("text.fill-cursor")).toHaveText([
    "members 6 > 4",
    "limits are checked only on a write",
  ]);
});

test("a resize or presenting keeps the moment, though the number of steps changes", async ({ page, site }) => {
  const driver = await openStage(page, site, [":fill a 12", ":fill b 13"]);
  const counter = driver.stage.locator(".counter");
  for (const step of [-1, 4, -3]) {
    await page.setViewportSize({ width: 1280, height: 600 });
    await driver.run("ZUNION 2 a b", step);
    const [position, sentence] = [await counter.textContent(), await driver.narration.textContent()];
    await page.setViewportSize({ width: 1280, height: 1000 });
    await expect(counter).not.toHaveText(position);
    await expect(driver.narration).toHaveText(sentence);
    await page.setViewportSize({ width: 1280, height: 600 });
    await expect(counter).toHaveText(position);
    await driver.stage.evaluate((stage) => stage.present());
    await expect(counter).not.toHaveText(position);
    await expect(driver.narration).toHaveText(sentence);
    await driver.stage.evaluate((stage) => stage.present(false));
  }
});

test("a first look has no dict and no counters until they are asked for", async ({ page, site }) => {
  const driver = await rank(page, site);
  const everything = await driver.stage.evaluate(async (stage) => {
    await stage.restore({ ...stage.shown, simple: true });
    let text = "";
    for (let step = 0; step < stage.steps; step++) {
      await stage.seek(step);
      text += stage.textContent;
    }
    return text;
  });
  expect(everything).toContain("passed = 4 + 2 + 2 + 1");
  expect(everything).not.toMatch(/dict|hash|bucket|hops/);
  await driver.button("Previous step").click();
  const sentence = await driver.narration.textContent();
  await driver.button("Show details").click();
  await expect(driver.picture).toContainText("16 buckets");
  await expect(driver.narration).toHaveText(sentence);
  expect(await driver.stage.evaluate((stage) => stage.shown.simple)).toBeUndefined();
});
