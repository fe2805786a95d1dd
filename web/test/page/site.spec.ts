import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { examples } from "../../site/examples.ts";
import { dist, expect, root, serve, test } from "../support/index.ts";
import { open } from "./driver.ts";

async function rankEndsInItsReply(driver) {
  await driver.expectReply("ZADD mine 1 a 2 b 3 c 4 d 5 e 6 f", "(integer) 6");
  await driver.expectReply("ZRANK mine e", "(integer) 4");
  await expect(driver.lastEntry).toHaveClass(/on-stage/);
  await driver.seek(-1);
  await expect(driver.part("ledger")).toHaveText(/=\s*4\s*$/);
}

test("opens on a rank that is playing, with the lowered limit in sight", async ({ page, site }) => {
  const driver = await open(page, site.url);
  await expect(driver.output.getByText("SET zset-max-listpack-entries 4")).toBeInViewport();
  await expect(driver.output.locator(".on-stage .command")).toHaveText("ZRANK board mia");
  await expect.poll(() => driver.step()).toBeGreaterThan(0);
  await rankEndsInItsReply(driver);
});

test("the first screen says what this is, holds details back, and leads to the first lesson", async ({
  page,
  site,
}) => {
  const driver = await open(page, site.url);
  const [welcome, pseudocode] = [page.locator("zset-welcome"), page.locator("zset-pseudocode")];
  await expect(welcome).toContainText(/Redis sorted-set commands.*mia's rank/);
  await expect(pseudocode).toBeHidden();
  for (let step = 0; step < (await driver.host.evaluate((host) => host.steps)); step++) {
    await driver.seek(step);
    await expect(page.locator("zset-stage")).not.toContainText(/dict|hash|bucket|8\.6/, { useInnerText: true });
  }

  await driver.button("New? Start here").click();
  await expect(page.locator("zset-lesson h2")).toHaveText("1 First steps");
  await expect(welcome).toBeHidden();
  await page.goBack();
  await expect(welcome).toBeVisible();
  await driver.expectReply("ZSCORE board mia", '"88"');
  await expect(welcome).toBeHidden();
  await expect(pseudocode).toBeVisible();
});

test("a first look has few controls, and a mistake does not change what it says", async ({ page, site }) => {
  const driver = await open(page, site.url);
  const controls = driver.host.locator(":is(button, input, select, textarea, [role=separator]):not(.log *):visible");
  await expect(controls).toHaveCount(19);
  await page.setViewportSize({ width: 390, height: 760 });
  await expect(controls).toHaveCount(15);
  await driver.expectReply("ZADD board 50", /wrong number/);
  await expect(page.locator("zset-welcome")).toContainText("mia's rank");
  await driver.button("Show details").click();
  for (const name of ["Undo", "Settings", "Present", "Pseudocode"]) await expect(driver.button(name)).toBeVisible();
});

test("the opening example plays again after a reload, unless it was paused", async ({ page, site }) => {
  const driver = await open(page, site.url);
  const playing = () => driver.host.evaluate((host) => host.stage.playing);
  await page.reload();
  await driver.ready();
  expect(await playing()).toBe(true);
  await driver.seek(4);
  await page.reload();
  await driver.ready();
  expect([await playing(), await driver.step()]).toEqual([false, 4]);
});

test("offline.html works from a file, with no request", async ({ page }) => {
  const url = pathToFileURL(join(dist, "offline.html")).href;
  const requests = [];
  page.on("request", (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()));
  await rankEndsInItsReply(await open(page, url));
  expect(requests).toEqual([url]);
});

test("works under a sub-path", async ({ page }) => {
  const server = await serve(root);
  await (await open(page, `${server.url}dist/`)).expectReply("ZCARD board", "(integer) 10");
  await server.close();
});

test("each next step is one click", async ({ page, site }) => {
  const driver = await open(page, site.url);
  const onStage = driver.output.locator(".on-stage");
  await driver.button("Insert a member").click();
  await expect(onStage).toContainText(/ZADD board.*\(integer\) 1/s);
  await driver.button("Watch a conversion").click();
  await expect(onStage).toContainText("ZADD demo:team");
  await driver.expectReply("OBJECT ENCODING demo:team", '"skiplist"');
  await driver.button("Fill a million").click();
  await expect(onStage).toContainText(/ZRANK demo:players.*\(integer\) \d+/s, { timeout: 100_000 });
  await driver.choose("File", "New workspace");
  await expect(driver.button("Insert a member")).toBeHidden();
});

test("every example runs cleanly and has steps to show", async ({ page, site }) => {
  const driver = await open(page, site.url);
  await driver.host.evaluate((host) => host.setAttribute("picture", "structure"));
  const { million: _, ...quick } = { ...examples.inside, ...examples.atWork };
  for (const [name, script] of Object.entries(quick)) {
    const results = await driver.host.evaluate((host, script) => host.run(script), script);
    expect(
      results.filter(({ output, hint }) => hint || /^\((error|nil|empty)/.test(output)),
      name,
    ).toEqual([]);
    expect(await driver.host.evaluate((host) => host.steps), name).toBeGreaterThan(2);
  }
  await driver.choose("Examples", "Prefix search");
  await expect(driver.lastEntry).toContainText('3) "reduce"');
});

test("the reference is searched, and its examples run", async ({ page, site }) => {
  const driver = await open(page, site.url);
  await driver.button("Commands").click();
  await page.getByRole("searchbox").fill("zpopm");
  await expect(page.locator("zset-reference b.mono")).toHaveText(Array(4).fill(/ZPOPM/));
  await page.getByRole("button", { name: /^ZPOPMAX/ }).click();
  await page.getByRole("button", { name: /^Run the example/ }).click();
  await expect(driver.lastEntry).toContainText('1) "cy"');
});

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 768, height: 1024 },
  { width: 390, height: 760 },
  { width: 320, height: 600 },
]) {
  test(`fits ${viewport.width} by ${viewport.height} with no page scroll`, async ({ page, site }) => {
    await page.setViewportSize(viewport);
    const driver = await open(page, site.url);
    const size = await page.evaluate(() => [
      document.documentElement.scrollWidth,
      document.documentElement.scrollHeight,
    ]);
    expect(size).toEqual([viewport.width, viewport.height]);
    for (const name of ["input", "narration", "stage"]) await expect(driver.part(name)).toBeInViewport({ ratio: 1 });
  });
}

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the language follows it, can be switched, and is remembered", async ({ page, site }) => {
    const driver = await open(page, site.url);
    await driver.enter("SUNUION a b");
    await expect(driver.lastEntry.locator(".hint > span")).toHaveText(/\p{Script=Han}/u);
    await expect(driver.part("narration")).toHaveText(/\p{Script=Han}/u);
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");

    await driver.button("English").click();
    await expect(driver.lastEntry.locator(".hint > span")).not.toHaveText(/\p{Script=Han}/u);
    await expect(driver.input).toHaveAccessibleName("Command");
    await page.reload();
    await expect(driver.button("Examples")).toBeVisible();
  });
});

test("the theme follows the system until one is chosen", async ({ page, site }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const driver = await open(page, site.url);
  await expect(driver.host).toHaveCSS("color-scheme", "dark");
  await driver.choose("Theme", "Light");
  await page.reload();
  await expect(driver.host).toHaveCSS("color-scheme", "light");
});
