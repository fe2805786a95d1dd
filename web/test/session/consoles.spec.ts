import { expect, say, test } from "./support.ts";

test("a command has its reply, its picture and its key", async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const entries = await h.session.run("ZADD board 10 张三\nZRANGE board 0 -1\nZADD board bo 1\nPING");
    const boards = await Promise.all(entries.map(({ id }) => h.session.storyboard(id, h.fit)));
    return {
      range: entries[1],
      hint: h.resultOf(entries[2], "zh").hint,
      staged: [boards[0]?.frames.at(-1)?.lanes[0].ledger.at(-1)?.total, boards[3]],
      rest: (await h.session.rest("board", { rank: 0, member: "" }, h.fit))?.frames[0]?.lanes[0].status.length,
      keys: await h.session.keys(),
      completed: (await h.session.complete("ZSCORE b")).items[0]?.text,
      reference: (await h.session.reference()).map(({ name }) => name),
      listed: h.session.state.entries.length,
    };
  });
  expect(seen).toMatchObject({
    range: { output: '1) "张三"', exact: '1) "\\xe5\\xbc\\xa0\\xe4\\xb8\\x89"', line: 2, failed: false },
    hint: expect.stringContaining("试试：ZADD board 1 bo"),
    staged: ["1", null],
    rest: 1,
    keys: { total: 1, keys: [{ arg: "board", encoding: "listpack" }] },
    completed: "board",
    reference: expect.arrayContaining(["ZADD", ":fill"]),
    listed: 4,
  });
});

test("what a stage needs travels with the reply, and is what it would have been told", async ({ page }) => {
  const seen = await page.evaluate(async () => {
    await h.session.run("PING");
    const [worker] = h.workers;
    const post = worker.postMessage;
    let trips = 0;
    worker.postMessage = (batch) => {
      trips++;
      post.call(worker, batch);
    };
    const staging = { fits: [h.fit], keys: 8 };
    const look = ({ id }) =>
      Promise.all([h.session.storyboard(id, h.fit), h.session.keys("", 8), h.session.settings()]);
    const [first, last] = await h.session.run("ZADD a 1 x\nZADD b 1 y 2 z", { staging });
    const early = await look(last);
    const counted = trips;
    const other = await look(first);
    await new Promise((resolve) => setTimeout(resolve));
    const late = await look(last);
    await h.session.run("PING", { staging });
    await h.session.run("DEL a");
    return { counted, early, late, other: other[0].frames[0].key, left: (await h.session.keys("", 8)).total };
  });
  expect(seen).toMatchObject({ counted: 1, other: "a", left: 1 });
  expect(seen.early).toEqual([...seen.late.slice(0, 2), { ...seen.late[2], now: expect.any(Number) }]);
});

test("sessions start nothing until used, then share one Worker and one download", async ({ page, site }) => {
  expect(site.requests).not.toContain("/zset.wasm");
  const seen = await page.evaluate(async () => {
    const shared = h.openSession();
    const sessions = Array.from({ length: 20 }, (_, i) => (i < 10 ? h.openSession() : shared.openConsole()));
    const idle = h.workers.length;
    return [idle, await Promise.all(sessions.map((session) => h.say("INCR n", session))), h.workers.length];
  });
  const counts = Array.from({ length: 20 }, (_, i) => `(integer) ${Math.max(i - 9, 1)}`);
  expect(seen).toEqual([0, counts, 1]);
  expect(site.requests.filter((path) => path === "/zset.wasm")).toHaveLength(1);
});

test("a wait holds back its console's lines until a second console ends it", async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const [waiting] = await h.session.run("BZPOPMIN q 0");
    const behind = h.say("ZCARD q");
    const { blocked } = h.session.state;
    await h.say("ZADD q 1 a 2 b", h.session.openConsole());
    const left = await behind;
    await h.until(() => h.events.some(({ type }) => type === "entry"));
    return [waiting?.waiting, blocked, left, h.session.state.entries[0]?.output, h.session.state.blocked];
  });
  expect(seen).toEqual([true, true, "(integer) 1", '1) "q"\n2) "a"\n3) "1"', false]);
});

test("a wait times out, or is cancelled with the lines behind it", async ({ page }) => {
  expect(await say(page, "BZPOPMIN q 0.05\nPING")).toBe("PONG");
  const seen = await page.evaluate(async () => {
    const run = h.session.run("BZPOPMIN q 0\nSET dropped 1");
    await h.until(() => h.session.state.blocked);
    const queued = h.session.run("SET dropped 2");
    await h.session.cancel();
    await Promise.all([run, queued]);
    const listed = h.session.state.entries.slice(-3).map(({ command, notice }) => `${command}: ${notice?.id}`);
    return [listed, await h.say("ZADD q 1 a\nEXISTS q dropped")];
  });
  expect(seen).toEqual([["BZPOPMIN q 0: cancelled", "SET dropped 1: notRun", "SET dropped 2: notRun"], "(integer) 1"]);
});

for (const when of ["during a wait", "just before a wait begins"]) {
  test(`undo ${when} acts at once, on what the user sees`, async ({ page }) => {
    const seen = await page.evaluate(async (during) => {
      await h.say("ZADD lb 1 a\nSET one 1\nSET two 2");
      const runs = [h.session.run("BZPOPMIN jobs 0"), h.session.run("ZCARD lb")];
      if (during) await h.until(() => h.session.state.blocked);
      await Promise.all([...runs, h.session.run(":undo"), h.session.run(":undo")]);
      await h.say("ZADD jobs 1 new", h.session.openConsole());
      return [h.session.state.entries.slice(3).map(({ notice }) => notice?.id), await h.session.exportData()];
    }, when === "during a wait");
    expect(seen[0]).toEqual(["cancelled", "notRun", "undone", "undone"]);
    expect(seen[1].trim().split("\n").sort()).toEqual(["ZADD jobs 1 new", "ZADD lb 1 a"]);
  });
}

test("the stage's questions are answered while lines queue behind a wait", async ({ page }) => {
  const total = await page.evaluate(async () => {
    for (const text of ["SET a 1", "SET b 1\nBZPOPMIN q 0\nSET c 1"]) h.session.run(text);
    return (await h.session.keys()).total;
  });
  expect(total).toBe(2);
});

test("a console that closes while it waits takes nothing", async ({ page }) => {
  await page.evaluate(async () => {
    const [second, alone] = [h.session.openConsole(), h.openSession()];
    const runs = [second, alone].map((session) => session.run("BZPOPMIN q 0\nPING"));
    await h.until(() => second.state.blocked && alone.state.blocked);
    second.close();
    alone.close();
    await Promise.all(runs);
  });
  expect(await say(page, "ZADD q 1 a\nZCARD q")).toBe("(integer) 1");
  expect(await page.evaluate(() => h.workers.length)).toBe(1);
});

test("undo marks entries, and set-up is silent and stays", async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const setUp = await h.session.run("ZADD k 1 a", { silent: true });
    const fresh = h.session.state.canUndo;
    const [added] = await h.session.run("ZADD k 2 b");
    await h.say(":undo");
    const { entries, canUndo, canRedo } = h.session.state;
    return [
      setUp,
      fresh,
      entries.map(({ undone }) => undone),
      canUndo,
      canRedo,
      await h.session.storyboard(added.id, h.fit),
    ];
  });
  expect(seen).toEqual([[], false, [true, false], false, true, null]);
});

test("an early line of a long paste gets its picture, and the log stays bounded", async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const entries = await h.session.run(Array.from({ length: 12_000 }, (_, i) => `ZADD k ${i} m${i}`).join("\n"));
    const board = await h.session.storyboard(entries[4999].id, h.fit);
    return [
      entries.length,
      h.session.state.entries.length,
      h.session.state.omitted,
      board?.frames.at(-1)?.lanes[0].status.length,
    ];
  });
  expect(seen).toEqual([12_000, 10_000, 2000, 5000]);
});

test("a key that expires is announced", async ({ page }) => {
  await say(page, "SET k v PX 300");
  await page.evaluate(() => h.until(() => h.events.some(({ type }) => type === "data")));
  await expect.poll(() => page.evaluate(async () => (await h.session.keys()).total)).toBe(0);
});

test("outside clients are listed, woken by the console, and sampled in a flood", async ({ page }) => {
  const seen = await page.evaluate(async () => {
    let text = "";
    const onData = (bytes: Uint8Array) => {
      text += new TextDecoder().decode(bytes);
    };
    const connection = h.session.connect({ label: "app", onData, onClose: () => onData(Uint8Array.of(33)) });
    const send = (line: string) => connection.write(new TextEncoder().encode(line));
    await send("BZPOPMIN q 0\r\nPING\r\n");
    await h.say("ZADD q 1 a");
    await h.until(() => text.endsWith("PONG\r\n"));
    const [first] = h.session.state.entries;
    await send("INCR n\r\n".repeat(100_000));
    const flood = [text.endsWith(":100000\r\n"), h.session.state.entries.length < 2000];
    await send("QUIT\r\n");
    const replayed = h.openSession();
    await replayed.load(await h.session.exportScript());
    return [first?.from, first?.output, flood, text.slice(-6), await h.say("GET n", replayed)];
  });
  expect(seen).toEqual(["app", '1) "q"\n2) "a"\n3) "1"', [true, true], "+OK\r\n!", '"100000"']);
});

test("firstLines pages an output", async ({ page }) => {
  expect(await page.evaluate(() => [h.firstLines("a\nb\nc", 2), h.firstLines("a\nb", 2)])).toEqual([
    { text: "a\nb", more: 1 },
    { text: "a\nb", more: 0 },
  ]);
});
