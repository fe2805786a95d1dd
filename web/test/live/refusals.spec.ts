import { spawn } from "node:child_process";
import { join } from "node:path";
import Redis from "ioredis";
import { dist, root } from "../support/index.ts";
import { attach, banner, expect, listenTo, output, run, test } from "./support.ts";

test("with no tab, every client gets a clear error and ends", async ({ server, programs }) => {
  const refusal = `no playground tab is attached: open ${server.url} in a browser`;
  const ping = `import redis; redis.Redis(port=${server.port}).ping()`;
  const outcomes = await Promise.all([
    run(programs.cli, ["-p", server.port, "PING"]),
    run(programs.cli, ["-p", server.port, "--pipe"], "PING\r\n"),
    run(programs.benchmark, ["-p", server.port, "-t", "zadd", "-q"]),
    run(programs.python, ["-c", ping]),
    run(programs.goRedis, [server.port]),
  ]);
  for (const { text } of outcomes) expect(text).toContain(refusal);

  const redis = new Redis(Number(server.port), "127.0.0.1");
  const error = await new Promise((resolve) => redis.on("error", resolve));
  redis.disconnect();
  expect(String(error)).toContain(refusal);
});

test("an interactive redis-cli is told that there is no tab, and works once there is", async ({
  server,
  programs,
  page,
}) => {
  const terminal = spawn(programs.python, [join(root, "web/test/live/terminal.py"), programs.cli, "-p", server.port]);
  const screen = listenTo(terminal.stdout);
  const answer = async (line) => {
    screen.text = "";
    terminal.stdin.write(`${line}\r`);
    await expect.poll(() => screen.text).toMatch(/\n.*\n.*> $/s);
    return screen.text;
  };
  try {
    await expect.poll(() => screen.text).toContain("> ");
    expect(await answer("PING")).toContain("no playground tab is attached");
    await attach(page, server);
    await expect.poll(() => answer("ZCARD board")).toContain("(integer) 10");
  } finally {
    terminal.kill();
  }
});

test("when the tab closes, a waiting client is told", async ({ live, page }) => {
  const waiting = live.cli("BZPOPMIN", "jobs", "0");
  await expect(output(page).locator(".waiting")).toBeVisible();
  await page.close();
  expect(await waiting).toBe(`(error) ERR the playground tab has closed: open ${live.url} again`);
});

test("a second tab is told, and can take over once the first has closed", async ({ live, page, context }) => {
  const second = await context.newPage();
  await second.goto(live.url);
  await expect(banner(second)).toContainText("Another tab is already attached");
  await live.cli("ECHO", "first");
  await expect(output(page)).toContainText("ECHO first");

  await page.close();
  await banner(second).getByRole("button", { name: "Try again" }).click();
  await expect(banner(second)).toHaveAttribute("data-standing", "attached");
  await live.cli("ECHO", "second");
  await expect(output(second)).toContainText("ECHO second");
});

test("a port in use names its flag", async ({ server, programs }) => {
  const start = (page, redis) => run(programs.serve, ["-live", "-dir", dist, "-port", page, "-redis-port", redis]);
  const inUse = (port, flag) => ({
    failed: true,
    text: expect.stringContaining(`port ${port} is in use; choose another with ${flag} `),
  });
  expect(await start("0", server.port)).toEqual(inUse(server.port, "-redis-port"));
  const { port } = new URL(server.url);
  expect(await start(port, "0")).toEqual(inUse(port, "-port"));
});

test("it is off unless asked for", async ({ programs, page, request }) => {
  const plain = spawn(programs.serve, ["-dir", dist, "-port", "0"]);
  const printed = listenTo(plain.stdout);
  try {
    await expect.poll(() => printed.text).toContain("\n");
    expect(printed.text).not.toContain("redis-cli");
    const url = printed.text.match(/http:\S+/)[0];
    const requested = [];
    page.on("request", (asked) => requested.push(asked.url()));
    await page.goto(url);
    await expect(output(page)).toContainText("ZRANK board mia");
    expect(requested.filter((asked) => asked.includes("live"))).toEqual([]);
    expect((await request.get(`${url}live/socket`)).status()).toBe(404);
  } finally {
    plain.kill();
  }
});

test("another site cannot attach, even with the token, nor can our page without it", async ({
  server,
  site,
  page,
  request,
}) => {
  const [, token] = (await (await request.get(server.url)).text()).match(/data-token="(\w+)"/);
  const opens = (address) =>
    new Promise((resolve) =>
      Object.assign(new WebSocket(address), { onopen: () => resolve(true), onerror: () => resolve(false) }),
    );
  const socket = `${server.url.replace("http", "ws")}live/socket?token=`;
  await page.goto(site.put("other.html", "<title>Another site</title>"));
  expect(await page.evaluate(opens, socket + token)).toBe(false);
  await page.goto(`${server.url}engine.js`);
  expect(await page.evaluate(opens, `${socket}stale`)).toBe(false);
  expect(await page.evaluate(opens, socket + token)).toBe(true);
  await attach(page, server);
});

test("an HTTP request to the Redis port runs nothing", async ({ live, site, page, context }) => {
  const other = await context.newPage();
  await other.goto(site.put("other.html", "<title>Another site</title>"));
  // The long address ends the first read before the request line does, which leaves it to the engine.
  for (const path of ["", "x".repeat(40_000)]) {
    const post = (url) => fetch(url, { method: "POST", mode: "no-cors", body: "\r\nSET posted 1\r\n" }).catch(String);
    expect(await other.evaluate(post, `http://127.0.0.1:${live.port}/${path}`)).toContain("Failed to fetch");
  }
  expect(live.printed.text).toContain("Refused an HTTP request");
  expect(await live.cli("EXISTS", "posted")).toBe("(integer) 0");
  await expect(output(page)).not.toContainText("SET posted");
});

test("a client that stops reading is dropped, and the others go on", async ({ live }) => {
  await live.cli("SETRANGE", "big", "200000", "x");
  live.socket("GET big\r\n".repeat(100_000)).pause();
  await expect.poll(() => live.printed.text, { timeout: 90_000 }).toContain("not reading its replies");
  expect(await live.cli("STRLEN", "big")).toBe("(integer) 200001");
});
