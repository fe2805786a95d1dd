import { cp, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { open } from "../page/driver.ts";
import { dist } from "../support/index.ts";
import { expect, markup, say, test } from "./support.ts";

const strictPolicy = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
const addOne = `EVAL "return redis.call('ZADD', 'board', math.random(100), ARGV[1])" 0`;

for (const place of ["a Worker", "the page"]) {
  test(`in ${place}, Lua is fetched once, by the first script`, async ({ page, site }) => {
    if (place === "the page") await page.goto(site.put("strict.html", markup, strictPolicy));
    await say(page, "SET script eval\nSCRIPT FLUSH\n:undo");
    expect(site.requests).not.toContain("/lua.wasm");
    expect(await say(page, `${addOne} ana\n${addOne} bo\nZCARD board`)).toBe("(integer) 2");
    expect(site.requests.filter((path) => path === "/lua.wasm")).toHaveLength(1);
  });
}

test("a link and a restarted Worker have what scripts wrote", async ({ page }) => {
  const board = await say(page, `${addOne} ana\n${addOne} bo\nZRANGE board 0 -1 WITHSCORES`);
  await page.evaluate(() => h.workers[0]?.terminate());
  expect(await say(page, "ZRANGE board 0 -1 WITHSCORES")).toBe(board);
  const link = await page.evaluate(() => h.makeLink());
  await page.reload();
  await page.evaluate((link) => h.openLink(link), link);
  expect(await say(page, "ZRANGE board 0 -1 WITHSCORES")).toBe(board);
});

test("when Lua cannot be fetched, a script fails and saved work stays shut; later both work", async ({ page }) => {
  const saved = `:version 2\nSET a 1\n${addOne} ana\n:end`;
  await page.route("**/lua.wasm", (route) => route.fulfill({ status: 503 }));
  expect(await say(page, `${addOne} ana`)).toContain("Lua could not be loaded");
  expect(await page.evaluate((text) => h.refusal(h.session.load(text)), saved)).toBe("luaFailed");
  expect(await say(page, "DBSIZE")).toBe("(integer) 0");
  await page.unroute("**/lua.wasm");
  await expect.poll(() => say(page, `${addOne} ana`), { timeout: 20_000 }).toBe("(integer) 1");
});

test("a download that hangs can be stopped", async ({ page }) => {
  await page.route("**/lua.wasm", () => {});
  const seen = await page.evaluate(async (line) => {
    const run = h.say(line);
    await h.until(() => h.session.state.progress);
    await h.session.stop();
    return [await run, await h.say("PING")];
  }, `${addOne} ana`);
  expect(seen).toEqual(["stopped", "PONG"]);
});

test("from a disk, the offline file has Lua inside, and the classic script beside it", async ({ page }, info) => {
  for (const name of ["zset-playground.classic.js", "lua.js"]) await cp(join(dist, name), info.outputPath(name));
  const [host, alone] = [info.outputPath("host.html"), info.outputPath("alone", "offline.html")];
  await writeFile(host, '<script src="zset-playground.classic.js"></script><zset-playground></zset-playground>');
  await cp(join(dist, "offline.html"), alone);
  for (const file of [host, alone]) {
    const driver = await open(page, pathToFileURL(file).href);
    expect(await driver.run('EVAL "return 6 * 7" 0')).toEqual(["(integer) 42"]);
  }
});
