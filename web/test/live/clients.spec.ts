import { spawn } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import Redis from "ioredis";
import { root } from "../support/index.ts";
import { expect, listenTo, output, run, test, typeLine } from "./support.ts";

const here = (name) => join(root, "web/test/live", name);

test("redis-cli reads the page's data, in RESP2 and RESP3", async ({ live, page }) => {
  await typeLine(page, "ZADD typed 1.5 ana");
  await expect.poll(() => live.cli("ZSCORE", "typed", "ana")).toBe('"1.5"');
  expect(await live.cli("-3", "ZRANGE", "typed", "0", "-1", "WITHSCORES")).toBe('1) 1) "ana"\n   2) (double) 1.5');
  expect(await live.cli("-n", "3", "EXISTS", "typed")).toBe("(integer) 0");
});

test("interactive redis-cli has hints and transactions, and is woken from the console", async ({
  live,
  page,
  programs,
}) => {
  const terminal = spawn(programs.python, [here("terminal.py"), programs.cli, "-p", live.port]);
  const screen = listenTo(terminal.stdout);
  const type = async (keys, awaited) => {
    screen.text = "";
    terminal.stdin.write(keys);
    await expect.poll(() => screen.text).toMatch(awaited);
  };
  try {
    await expect.poll(() => screen.text).toContain(`${live.port}> `);
    await type("zadd ", /key \[NX\|XX\] \[GT\|LT\] \[CH\] \[INCR\] score member/);
    await type("tty 1 a\r", /\(integer\) 1.*> $/s);
    await type("multi\r", /OK.*\(TX\)> $/s);
    await type("zincrby tty 2 a\r", /QUEUED.*> $/s);
    await type("exec\r", /1\) "3".*> $/s);
    await type("bzpopmin jobs 0\r", /\n/);
    await expect(output(page).locator(".waiting")).toBeVisible();
    await typeLine(page, "ZADD jobs 7 sweep");
    await expect.poll(() => screen.text).toMatch(/1\) "jobs"\s+2\) "sweep"\s+3\) "7"/);
    await expect(output(page).locator(".waiting")).toHaveCount(0);
  } finally {
    terminal.kill();
  }
});

test("redis-cli --pipe loads 100,000 commands", async ({ live, programs }) => {
  const commands = Array.from({ length: 100_000 }, (_, i) => `ZADD piped ${i} m${i}\r\n`).join("");
  const { text } = await run(programs.cli, ["-p", live.port, "--pipe"], commands);
  expect(text).toContain("errors: 0, replies: 100000");
  expect(await live.cli("ZRANK", "piped", "m99999")).toBe("(integer) 99999");
});

test("redis-py", async ({ live, programs }) => {
  const once = ["2", "5000", "[0, 1]", "[('张三', 2.0), ('ana', 3.0)]", "5002"];
  const { text } = await run(programs.python, [here("redis_py.py"), live.port]);
  expect(text.split("\n")).toEqual([...once, ...once]);
});

test("go-redis", async ({ live, programs }) => {
  expect((await run(programs.goRedis, [live.port])).text.split("\n")).toEqual([
    "1 <nil>",
    "5000 <nil>",
    "[zincrby go 1 ana: 2.5 zcard go: 5001] <nil>",
    "[{2.5 ana} {10 m0}] <nil>",
    "redis: nil",
  ]);
});

test("ioredis, with bytes and a large value", async ({ live }) => {
  const redis = new Redis(Number(live.port), "127.0.0.1");
  try {
    const pipeline = redis.pipeline();
    for (let i = 0; i < 5000; i++) pipeline.zadd("io", i, `m${i}`);
    expect(await pipeline.exec()).toEqual(Array(5000).fill([null, 1]));
    expect(await redis.multi().zincrby("io", 0.5, "m0").zcard("io").exec()).toEqual([
      [null, "0.5"],
      [null, 5000],
    ]);
    const value = Buffer.from(Uint8Array.from({ length: 3_000_000 }, (_, i) => i % 251));
    await redis.set("bytes", value);
    expect(value.equals(await redis.getBuffer("bytes"))).toBe(true);
    await expect(redis.zcard("bytes")).rejects.toThrow("WRONGTYPE");
    expect(await redis.quit()).toBe("OK");
  } finally {
    redis.disconnect();
  }
});

test("redis-benchmark with its defaults, while the page stays usable", async ({ live, page, programs }) => {
  test.setTimeout(600_000); // 200,000 round trips
  let finished = false;
  const flood = run(programs.benchmark, ["-p", live.port, "-t", "zadd,zpopmin", "-q"], "", 550_000).finally(() => {
    finished = true;
  });
  await expect(output(page)).toContainText("myzset");
  const [typed] = await page.evaluate(() => document.querySelector("zset-playground").run("ZRANK board mia"));
  expect(typed.output).toBe("(integer) 8");
  expect(finished).toBe(false);

  const { text, failed } = await flood;
  expect(text).toMatch(/ZADD: [\d.]+ requests per second.*ZPOPMIN: [\d.]+ requests per second/s);
  expect(text).not.toMatch(/warning|error/i);
  expect(failed).toBe(false);
  expect(await output(page).locator(".entry").count()).toBeLessThan(1000);
});

test("the program in docs/live.md prints what the page says", async ({ live, programs }) => {
  const doc = await readFile(join(root, "docs/live.md"), "utf8");
  const [, program, printed] = doc.match(/```python\n(.*?)```.*?```text\n(.*?)\n```/s);
  expect(program.trim().split("\n")).toHaveLength(10);
  const [before, after] = program.split("port=6380");
  expect(after).toBeDefined();
  expect((await run(programs.python, ["-"], `${before}port=${live.port}${after}`)).text).toBe(printed);
});

test("a client and the console hear each other publish, and a stream wakes its reader", async ({ live, page }) => {
  const client = new Redis(Number(live.port), "127.0.0.1");
  try {
    const read = client.xread("BLOCK", 0, "STREAMS", "events", "$");
    await expect(output(page).locator(".waiting")).toBeVisible();
    await typeLine(page, "XADD events 1-0 job mail");
    expect(await read).toEqual([["events", [["1-0", ["job", "mail"]]]]]);

    const heard = [];
    client.on("pmessage", (...words) => heard.push(words));
    await client.psubscribe("n*");
    await typeLine(page, "PUBLISH news first");
    await typeLine(page, "SUBSCRIBE news");
    await expect(page.getByText("Listening for messages")).toBeVisible();
    expect(await live.cli("PUBLISH", "news", "second")).toBe("(integer) 2");
    await expect(output(page)).toContainText('3) "second"');
    await expect
      .poll(() => heard)
      .toEqual([
        ["n*", "news", "first"],
        ["n*", "news", "second"],
      ]);
  } finally {
    client.disconnect();
  }
});
