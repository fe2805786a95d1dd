import { writeFileSync } from "node:fs";
import type { Player } from "../../player/player.ts";
import { openWidget } from "../page/driver.ts";
import { expect, test } from "../support/index.ts";
import { Learner, siteWith } from "./support.ts";

test.use({ reducedMotion: "reduce" });

test("Start over brings back the page's set-up", async ({ page, site }) => {
  const widget = await openWidget(
    page,
    site,
    '<zset-playground lesson="ranges"><pre>SET own 1</pre></zset-playground>',
  );
  await expect(widget.output).toContainText("sofa");
  await widget.expectReply("ZPOPMIN shop 2", /mug/);
  await widget.button("Start over").click();
  await expect(widget.output).not.toContainText("ZPOPMIN");
  await widget.expectReply("ZCARD shop", "(integer) 7");
  await widget.expectReply("EXISTS own", "(integer) 0");
});

test("Undo in a quiz leaves its set on stage, and withdraws the question", async ({ page, site }) => {
  const { host } = await openWidget(page, site, '<zset-playground lesson="listpack" page="2"></zset-playground>');
  const learner = new Learner(page);
  await learner.button("Ask me a question").click();
  await expect(learner.panel.locator(".question")).toBeVisible();
  const undo = host.getByRole("button", { name: "Undo" });
  await undo.click();
  await expect(learner.button("Ask me a question")).toBeVisible();
  await expect(undo).toBeDisabled();
  await expect(host.locator("zset-stage")).toContainText("2 members");
});

test("a link to a lesson opens it in the widget, and leaves the host's address alone", async ({ page }) => {
  const folder = await siteWith({ "intro.md": "# Intro\n## Go\nOn to [spans](#lesson=spans&page=2)." });
  const widget = '<script src="zset-playground.classic.js"></script><zset-playground lesson="intro"></zset-playground>';
  writeFileSync(new URL("host.html", folder), `<!doctype html><html lang="en">${widget}`);
  await page.goto(`${folder}host.html`);
  await page.getByRole("link", { name: "spans" }).click();
  await expect(new Learner(page).panel.locator("h3")).toHaveText("From the other end");
  await expect(page.locator("zset-playground")).toHaveAttribute("page", "2");
  expect(page.url()).toBe(`${folder}host.html`);
});

test("lesson widgets that were removed are freed, and one that is put back still works", async ({ page, site }) => {
  await openWidget(page, site, '<zset-playground lesson="ranges"></zset-playground>');
  const removed = await page.evaluateHandle(async () => {
    const references = [];
    for (let count = 0; count < 8; count++) {
      const widget = Object.assign(document.createElement("zset-playground"), { lesson: "spans" });
      document.body.prepend(widget);
      await widget.whenReady();
      while (!widget.shadowRoot.querySelector(".prose")) await new Promise(requestAnimationFrame);
      await widget.lessonShown;
      widget.remove();
      references.push(new WeakRef(widget));
    }
    const kept = document.querySelector("zset-playground");
    kept.remove();
    await new Promise(requestAnimationFrame);
    document.body.append(kept);
    return references;
  });
  await expect
    .poll(async () => {
      await page.requestGC();
      return removed.evaluate((references) => references.filter((reference) => reference.deref()).length);
    })
    .toBeLessThanOrEqual(1);
  const learner = new Learner(page);
  await expect(await learner.run(learner.block("snippet"))).toContainText("mug");
});

for (const width of [1280, 390]) {
  test(`each page sets its picture, and a quiz shows the structure, at ${width} px`, async ({ page }) => {
    const [run, quiz] = ["```redis\nZADD k 1 a\n```\n", "```quiz bytes\n```\n"];
    const lesson = `# P\n## One\n~~~picture members\n~~~\n${run}${quiz}## Two\n${run}`;
    await page.setViewportSize({ width, height: 760 });
    await page.goto(`${await siteWith({ "p.md": lesson })}offline.html#lesson=p`);
    const learner = new Learner(page);
    const player = page.locator(width < 900 ? "zset-lesson zset-player" : "zset-stage zset-player");
    const expectPicture = (name) =>
      expect
        .poll(() => player.evaluate((each: Player) => each.frame?.lanes.map(({ picture }) => picture)))
        .toEqual([name]);
    await learner.run(learner.block("snippet"));
    await expectPicture("members");
    await learner.button("Next").click();
    await learner.run(learner.block("snippet"));
    await expectPicture("listpack");
    await learner.button("Back").click();
    await learner.run(learner.block("snippet"));
    await expectPicture("members");
    await learner.button("Ask me a question").click();
    await expectPicture("listpack");
  });
}

test("a link to a web page opens beside the lesson", async ({ page, context, site }) => {
  await page.goto(`${site.url}#lesson=trees&page=3`);
  const link = page.getByRole("link", { name: "three reasons" });
  await link.evaluate((link, href) => link.setAttribute("href", href), site.put("source.html", "<p>Source"));
  const [tab] = await Promise.all([context.waitForEvent("page"), link.click()]);
  await expect(tab.getByText("Source")).toBeVisible();
  expect(await tab.evaluate("opener")).toBeNull();
  await expect(page).toHaveURL(/#lesson=trees/);
});
