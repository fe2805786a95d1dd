import { readFile } from "node:fs/promises";
import { expect, test } from "../support/index.ts";
import { board } from "./cases.ts";
import { openStage } from "./driver.ts";

const markup = "</text><script>";

async function save(page, driver, item) {
  await driver.button("Save a picture").click();
  const [download] = await Promise.all([
    page.waitForEvent("download", { timeout: 100_000 }),
    driver.button(item).click(),
  ]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

/** Decodes an image with the browser's own decoder. */
function decode(page, { bytes }, type) {
  return page.evaluate(
    async ([base64, type]) => {
      const decoder = new ImageDecoder({ type, data: Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)) });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
      const { image } = await decoder.decode({ frameIndex: frameCount - 1 });
      const [width, height] = [image.displayWidth, image.displayHeight];
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.drawImage(image, 0, 0);
      const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
      const share = (abgr) => pixels.filter((pixel) => pixel === abgr).length / pixels.length;
      return {
        frameCount,
        loops: repetitionCount === Infinity,
        width,
        white: share(0xffffffff),
        path: share(0xffd75a1a),
      };
    },
    [bytes.toString("base64"), type],
  );
}

test("a step saves as an SVG that stands alone, with members as text", async ({ page, site }) => {
  const driver = await openStage(page, site, [...board, `ZADD board 900 ${markup}`]);
  await driver.run(`ZRANK board ${markup}`, -1);
  const [labels, sentence] = [await driver.labels(), await driver.narration.textContent()];
  const { name, bytes } = await save(page, driver, "This step as SVG");
  expect(name).toMatch(/^zrank-board-\d+\.svg$/);
  expect(bytes.toString()).not.toMatch(/var\(|href|class=|<style|<script/);

  await page.goto(site.put("saved.svg", bytes.toString(), { "content-type": "image/svg+xml" }));
  const saved = await page.evaluate(() => ({
    tags: [...new Set([...document.querySelectorAll("*")].map((element) => element.tagName))].sort(),
    texts: [...document.querySelectorAll("text")].map((text) => text.firstChild.textContent),
  }));
  expect(saved.tags).toEqual(["path", "rect", "svg", "text", "title"]);
  expect(saved.texts).toEqual(expect.arrayContaining([...labels, markup, "reply"]));
  expect(saved.texts.join("")).toContain(sentence);
  expect(saved.texts).toContainEqual(expect.stringMatching(/^ZRANK board ./));
});

test("a step saves as a PNG at twice its size, in the current theme", async ({ page, site }) => {
  const driver = await openStage(page, site, board);
  await driver.run("ZRANK board mia", -1);
  const light = await decode(page, await save(page, driver, "This step as PNG"), "image/png");
  expect(light.width).toBe(2 * (await driver.picture.boundingBox()).width);
  expect(light.white).toBeGreaterThan(0.5);
  expect(light.path).toBeGreaterThan(0.002);
  await driver.widget.evaluate((widget) => widget.setAttribute("theme", "dark"));
  expect((await decode(page, await save(page, driver, "This step as PNG"), "image/png")).white).toBe(0);
});

test("a command saves as a looping GIF that moves between its steps", async ({ page, site }) => {
  const driver = await openStage(page, site, board);
  await driver.run("ZRANK board 李雷");
  const file = await save(page, driver, "Whole command as GIF");
  const gif = await decode(page, file, "image/gif");
  expect(file.name).toBe("zrank-board.gif");
  expect(gif).toMatchObject({ loops: true, width: 1600 });
  expect(gif.frameCount).toBeGreaterThan(3 * (await driver.steps()));
  expect(gif.white).toBeGreaterThan(0.5);
  expect(gif.path).toBeGreaterThan(0.001);
});

test("a GIF in the making can be cancelled", async ({ page, site }) => {
  const driver = await openStage(page, site, board);
  const saved = [];
  page.on("download", (download) => saved.push(download.suggestedFilename()));
  await driver.run("ZADD board 600 eve 610 fay 620 gus");
  await driver.button("Save a picture").click();
  await driver.button("Whole command as GIF").click();
  await driver.button("Cancel").click();
  await save(page, driver, "This step as SVG");
  expect(saved).toEqual(["zadd-board-1.svg"]);
});

test("a GIF in the making outlasts a click elsewhere and the next command", async ({ page, site }) => {
  const driver = await openStage(page, site, board);
  await driver.run("ZRANK board 李雷");
  const download = page.waitForEvent("download", { timeout: 100_000 });
  await driver.button("Save a picture").click();
  await driver.button("Whole command as GIF").click();
  await expect(driver.stage.getByRole("status")).toContainText("Making the GIF");
  await driver.narration.click();
  await driver.run("ZCARD board");
  expect((await download).suggestedFilename()).toBe("zrank-board.gif");
});

test("a saved picture follows the switch", async ({ page, site }) => {
  await page.setViewportSize({ width: 1280, height: 900 });
  const driver = await openStage(page, site, ["ZADD board 10 ana 20 bo"]);
  await driver.run("ZRANK board bo", -1);
  for (const [name, members, bytes] of [
    ["Members", true, false],
    ["Both", true, true],
    ["Structure", false, true],
  ]) {
    await driver.button(name).click();
    await expect(driver.picture.getByText(/^(from top|total size)$/)).toHaveCount(members + bytes);
    await expect(driver.picture.getByText("from top")).toHaveCount(Number(members));
    const text = (await save(page, driver, "This step as SVG")).bytes.toString();
    expect([text.includes("from top"), text.includes("total size")], name).toEqual([members, bytes]);
  }
});
