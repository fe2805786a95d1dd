import { once } from "node:events";
import { axeViolations } from "../support/index.ts";
import { attach, banner, expect, output, startServer, test, typeLine } from "./support.ts";

test("a command from outside is marked with its client and plays on the stage", async ({ live, page }) => {
  const client = live.socket("ZADD board 60 <b>new</b>\r\n");
  await once(client, "connect");
  const entry = (text) => output(page).locator(".entry", { hasText: text });
  await expect(entry("ZADD board 60 <b>new</b>")).toContainText(`127.0.0.1:${client.localPort}`);
  await expect(page.locator('[part="stage"]')).toContainText("<b>new</b>");
  await expect(banner(page)).toContainText(`redis-cli -p ${live.port}`);
  await expect(banner(page)).toContainText("1 client");

  client.write("CLIENT SETNAME scorer\r\nZCARD board\r\n");
  await expect(entry("ZCARD board")).toContainText("scorer");
  client.destroy();
  await expect(banner(page)).toContainText("0 clients");
});

test("a client that leaves while blocked or in MULTI leaves nothing behind", async ({ live, page }) => {
  const blocked = live.socket("BZPOPMIN jobs 0\r\nSET behind 1\r\n");
  const queued = live.socket("WATCH jobs\r\nMULTI\r\nZADD half 1 a\r\n");
  await expect.poll(() => live.cli("INFO", "clients")).toContain("blocked_clients:1");
  await expect.poll(() => queued.heard.text).toContain("QUEUED");
  blocked.destroy();
  queued.resetAndDestroy();
  await expect(banner(page)).toContainText("0 clients");

  expect(await live.cli("INFO", "clients")).toContain("blocked_clients:0");
  expect(await live.cli("ZADD", "jobs", "1", "kept")).toBe("(integer) 1");
  expect(await live.cli("EXISTS", "jobs", "half", "behind")).toBe("(integer) 1");
  expect(await live.cli("CLIENT", "LIST")).not.toMatch(/bzpopmin|multi=1/);
  await expect(output(page).locator(".waiting")).toHaveCount(0);
});

test("all that a client sent runs, even if it closes at once", async ({ live }) => {
  const client = live.socket(Array.from({ length: 30_000 }, (_, i) => `ZADD sent ${i} m${i}\r\n`).join(""));
  client.end();
  await expect.poll(() => client.heard.ended, { timeout: 60_000 }).toBe(true);
  expect(client.heard.text).toBe(":1\r\n".repeat(30_000));
});

test("outside writes are saved, and undo takes back the last one", async ({ live, page }) => {
  await typeLine(page, "ZADD kept 1 typed");
  await expect.poll(() => live.cli("ZCARD", "kept")).toBe("(integer) 1");
  await live.cli("ZADD", "kept", "2", "a # b");
  await live.cli("ZADD", "kept", "3", "<now>");
  await live.cli("ZADD", "kept", "4", "last");
  await live.cli("ZCARD", "kept");
  await typeLine(page, ":undo");
  const members = () => live.cli("ZRANGE", "kept", "0", "-1");
  await expect.poll(members).toBe('1) "typed"\n2) "a # b"\n3) "<now>"');

  await expect
    .poll(() => page.evaluate(() => document.querySelector("zset-playground").session.state.save))
    .toBe("saved");
  await attach(page, live);
  expect(await members()).toBe('1) "typed"\n2) "a # b"\n3) "<now>"');
});

test("the playground's own lines mean nothing from outside", async ({ live }) => {
  expect(await live.cli(":reset")).toContain("unknown command");
  expect(await live.cli("ZCARD", "board")).toBe("(integer) 10");
});

test("the tab attaches to a restarted server and keeps its data", async ({ live, page, programs }) => {
  await live.cli("SET", "kept", "yes");
  await live.stop();
  await expect(banner(page)).toContainText("no longer attached");
  const restarted = await startServer(programs, Number(new URL(live.url).port));
  try {
    await banner(page).getByRole("button", { name: "Try again" }).click();
    await expect(banner(page)).toContainText(`redis-cli -p ${restarted.port}`);
    expect(await restarted.cli("GET", "kept")).toBe('"yes"');
  } finally {
    await restarted.stop();
  }
});

test("the status line follows the language and passes axe in both themes", async ({ live, page }) => {
  for (const colorScheme of ["light", "dark"] as const) {
    await page.evaluate(() => document.querySelector("zset-playground").seek(-1));
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    expect(await axeViolations(page)).toEqual([]);
  }
  await page.getByRole("button", { name: "中文" }).click();
  await expect(banner(page)).toContainText(`这个标签页就是 Redis 服务器，连接方式：redis-cli -p ${live.port}`);
});

test("under a flood the console shows a sample that ends with the last command", async ({ live, page }) => {
  await live.cli("-r", "1000", "INCR", "n");
  await expect(output(page).locator(".entry").last()).toContainText("(integer) 1000");
  const listed = await page.evaluate(() => document.querySelector("zset-playground").session.state.entries.length);
  expect(listed).toBeLessThan(1000);
});

test("under a flood the stage shows results without playing them, and plays again after it", async ({ live, page }) => {
  const stage = page.locator("zset-stage");
  const lastShown = () => page.evaluate(() => window.lastShown);
  await stage.evaluate((stage) => {
    const show = stage.show.bind(stage);
    stage.show = async (...args) => {
      const shown = await show(...args);
      window.lastShown = { playing: stage.playing, atEnd: stage.step === stage.steps - 1 };
      return shown;
    };
  });
  const client = live.socket("ZRANK board mia\r\n");
  const again = () => client.write("ZRANK board mia\r\n");
  client.on("data", again);
  await expect.poll(lastShown, { timeout: 30_000 }).toEqual({ playing: false, atEnd: true });
  client.off("data", again);
  const oneMore = () => live.cli("ZRANK", "board", "mia").then(lastShown);
  await expect.poll(oneMore, { intervals: [1000], timeout: 30_000 }).toEqual({ playing: true, atEnd: false });
});

test("a round trip costs the page one message", async ({ server, page }) => {
  let sent = 0;
  page.on("websocket", (socket) => socket.on("framesent", () => sent++));
  await attach(page, server);
  expect(await server.cli("-r", "100", "INCR", "n")).toContain("(integer) 100");
  await expect(banner(page)).toContainText("0 clients");
  await expect.poll(() => sent).toBeGreaterThan(100);
  expect(sent).toBeLessThan(150);
});

test("the console prints exactly what redis-cli prints", async ({ live, page }) => {
  await page.evaluate(() => document.querySelector("zset-playground").run('HSET h a "\\xff\\n\\"" 名 ""\nSADD s 1 2'));
  const lines = ["ZRANGE board 0 -1 WITHSCORES", "ZSCAN board 0", "ZMSCORE board mia x", "HGETALL h", "HGETALL none"];
  lines.push("SMEMBERS s", "SMEMBERS none", "ZCARD h", "TYPE h", "COMMAND DOCS zadd", "COMMAND INFO zunionstore none");
  for (const protocol of ["2", "3"]) {
    for (const line of lines) {
      const exact = await page.evaluate(
        async (text) => (await document.querySelector("zset-playground").session.run(text)).at(-1).exact,
        `HELLO ${protocol}\n${line}`,
      );
      expect(exact.trim(), line).toBe(await live.cli(`-${protocol}`, ...line.split(" ")));
    }
  }
});

test("a client that has just left pops nothing that a later one adds", async ({ live, page }) => {
  await page.evaluate(async () => {
    const { session } = document.querySelector("zset-playground");
    const [gone, later] = ["gone", "later"].map((label) => session.connect({ label, onData() {}, onClose() {} }));
    await gone.write(new TextEncoder().encode("BZPOPMIN jobs 0\r\n"));
    gone.close();
    await later.write(new TextEncoder().encode("ZADD jobs 1 kept\r\n"));
  });
  expect(await live.cli("ZCARD", "jobs")).toBe("(integer) 1");
});
