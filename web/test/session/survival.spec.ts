import { expect, markup, say, test } from "./support.ts";

const strictPolicy = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };

for (const place of ["a Worker", "the page"]) {
  test(`in ${place}, a fill shows progress and a stop takes it back`, async ({ page, site }) => {
    if (place === "the page") await page.goto(site.put("strict.html", markup, strictPolicy));
    const seen = await page.evaluate(async () => {
      const run = h.session.run("ZADD k 1 a\n:fill k 10000000\nZADD k 2 b");
      const queued = h.say("ZADD k 3 c");
      await h.until(() => h.session.state.progress?.kind === "fill" && h.session.state.progress.fraction);
      await h.session.stop();
      const entries = (await run).map(({ output, notice }) => notice?.id ?? output);
      return [entries, await queued, await h.session.exportData(), h.session.state.progress];
    });
    expect(seen).toEqual([["(integer) 1", "stopped"], "stopped", "ZADD k 1 a\n", undefined]);
    expect(page.workers()).toHaveLength(place === "a Worker" ? 1 : 0);
  });
}

test("a stop kills a Worker that is stuck in one command, and every workspace comes back", async ({ page }) => {
  await page.evaluate(async () => {
    window.other = h.openSession();
    await h.say("SET other 1", other);
    await h.say("SET mine 1");
  });
  await page.workers()[0]?.evaluate(() => {
    Date.now = () => {
      for (;;);
    };
  });
  const seen = await page.evaluate(async () => {
    const run = h.say("SET lost 1");
    await h.until(() => h.session.state.progress);
    await h.session.stop();
    return [await run, await h.say("KEYS *"), await h.say("KEYS *", other), h.workers.length];
  });
  expect(seen).toEqual(["stopped", '1) "mine"', '1) "other"', 2]);
});

test("past the size that can be saved, a stop and a dead Worker still lose nothing", async ({ page }) => {
  await page.evaluate(async () => {
    h.session.startSaving(h.Saver);
    for (const key of "abcd") await h.say(`SET ${key} ${"x".repeat(9e6)}`);
    await h.say("SET last 1");
  });
  await page.workers()[0]?.evaluate(() => {
    Date.now = () => {
      for (;;);
    };
  });
  const seen = await page.evaluate(async () => {
    const run = h.say("ZUNIONSTORE all 1 none");
    await h.until(() => h.session.state.progress);
    await h.session.stop();
    const afterStop = [await run, await h.say("EXISTS a b c d last")];
    h.workers[1]?.terminate();
    return [...afterStop, await h.say("EXISTS a b c d last"), h.workers.length, h.session.state.save];
  });
  expect(seen).toEqual(["stopped", "(integer) 5", "(integer) 5", 3, "tooLarge"]);
});

test("with a full history, a stop waits for the command and a dead Worker's loss is named", async ({ page }) => {
  test.slow();
  await page.evaluate(async () => {
    for (let i = 0; i < 5; i++) await h.say(`SET big ${"x".repeat(33e6)}`);
    await h.say(`SET first ${"x".repeat(9e6)}\nSET second 1`);
  });
  await page.workers()[0]?.evaluate(() => {
    const now = Date.now;
    Date.now = () => {
      for (const end = now() + 2000; now() < end; );
      Date.now = now;
      return now();
    };
  });
  const seen = await page.evaluate(async () => {
    const run = h.say("PING");
    await h.until(() => h.session.state.progress);
    await Promise.all([h.session.stop(), run]);
    const afterStop = await h.say("DBSIZE");
    h.workers[0]?.terminate();
    const afterDeath = await h.say("KEYS *");
    return [afterStop, afterDeath, h.session.state.entries.at(-2)?.notice];
  });
  const lost = { id: "changesLost", values: ["2", expect.stringMatching(/^SET first x+…$/)] };
  expect(seen).toEqual(["(integer) 3", '1) "big"', lost]);
});

test("a Worker killed while idle costs nothing, not even a picture or a transaction", async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const [, added] = await h.session.run(":fill k 300\nZADD k 500 new\nSET t v EX 1000\nMULTI\nZCARD k");
    const picture = async () => JSON.stringify(await h.session.storyboard(added.id, h.fit));
    const before = await picture();
    h.workers[0]?.terminate();
    return [await h.say("EXISTS t\nEXEC"), before.length > 1000 && before === (await picture())];
  });
  expect(seen).toEqual(["1) (integer) 301\n2) (integer) 1", true]);
});

test("without locks, a dead Worker is found by its silence", async ({ page }) => {
  await page.evaluate(async () => {
    navigator.locks.request = () => new Promise(() => {});
    await h.say("SET k v");
    h.workers[0]?.terminate();
  });
  expect(await say(page, "GET k")).toBe('"v"');
});

test("a Worker killed in a fill ends the line, the waits and the connections", async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const second = h.session.openConsole();
    await second.run("BZPOPMIN q 0");
    let closed = false;
    const onClose = () => {
      closed = true;
    };
    h.session.connect({ label: "app", onData() {}, onClose });
    const run = h.say("ZADD k 1 a\n:fill k 10000000");
    await h.until(() => h.session.state.progress?.kind === "fill");
    h.workers[0]?.terminate();
    const outcome = await run;
    return [
      outcome,
      closed,
      second.state.entries[0]?.waiting,
      await h.say("ZADD q 1 a\nZUNIONSTORE all 1 q\nZCARD k"),
      await h.say("ZCARD q"),
    ];
  });
  expect(seen).toEqual(["crashed", true, false, "(integer) 1", "(integer) 1"]);
});

test("after a failure inside the module the workspace is at its last finished command", async ({ page }) => {
  await say(page, "SET k v");
  await page.workers()[0]?.evaluate(() => {
    Date.now = () => {
      throw new Error("fault");
    };
  });
  expect(await say(page, "SET k w")).toBe("crashed");
  expect(await say(page, "GET k")).toBe('"v"');
});

test("an engine that cannot start says why, and is tried again", async ({ page }) => {
  await page.route("**/zset.wasm", (route) => route.fulfill({ status: 404 }), { times: 1 });
  expect(await page.evaluate(() => h.refusal(h.session.run("PING")))).toBe("cannotStart");
  expect(await say(page, "PING")).toBe("PONG");
});
