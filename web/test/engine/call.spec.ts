import { deepStrictEqual } from "node:assert";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { replaceLoneSurrogates } from "../../build/stand-ins.ts";
import { EngineFailure } from "../../engine/errors.ts";
import { Instance } from "../../engine/instance.ts";
import { seededDraw } from "../../lessons/random.ts";
import { dist, expect, test } from "../support/index.ts";
import { newEngine, shipped } from "./support.ts";

const compiled = async () => WebAssembly.compile(await readFile(join(dist, "zset.wasm")));

test("replies are shaped as in RESP2", async () => {
  const { call } = await newEngine();
  expect(call("ZADD", "k", 10, "ana", 0.5, "bo", -Infinity, "cy")).toBe(3);
  expect(call("ZRANGE", "k", 0, -1, "WITHSCORES")).toEqual(["cy", "-inf", "bo", "0.5", "ana", "10"]);
  expect(call("ZMSCORE", "k", "ana", "nobody")).toEqual(["10", null]);
  expect(call("BZPOPMIN", "empty", 0)).toBeNull();
  expect(call("TTL", "k")).toBe(-1);
  expect(call("HELLO", 3)).toContain("proto");
  expect(call("ZPOPMAX", "k", 1)).toEqual(["ana", "10"]);
  expect([call("QUIT"), call("PING")]).toEqual(["OK", "PONG"]);
});

test("arguments come back as they went in", async () => {
  const { call } = await newEngine();
  const texts = [
    "",
    "a\r\nb",
    "\0",
    "\ufeffa",
    "é",
    "排行榜",
    "😀",
    "x".repeat(32),
    "x".repeat(41),
    "中".repeat(200_000),
  ];
  for (const text of texts) expect(call("ECHO", text) === text, text.slice(0, 9)).toBe(true);
  const numbers = [0, 9, 10, 99, 100, 2 ** 31, 2 ** 32 - 1, 2 ** 32, -1, 0.1, -1.2345678901234566e-7, 1e21, 2n ** 70n];
  for (const number of numbers) expect(call("ECHO", number)).toBe(String(number));
  expect(call("ECHO", Uint8Array.of(255, 0))).toEqual(Uint8Array.of(255, 0));
  expect(call("ECHO", Buffer.from("a slice").subarray(2))).toBe("slice");
  expect(call("INCRBY", "n", "-9007199254740993")).toBe(-9007199254740993n);
  call("ZADD", "k", 1, "a");
  expect(call("RESTORE", "copy", 0, call("DUMP", "k") as Uint8Array)).toBe("OK");
});

test("any text is stored as TextEncoder would send it, also in a browser that lacks toWellFormed", async () => {
  const { call } = await newEngine();
  const units = [0, 0x41, 0x7f, 0x80, 0x7ff, 0x800, 0x4e2d, 0xd7ff, 0xd800, 0xdbff, 0xdc00, 0xdfff, 0xe000, 0xfeff];
  const draw = seededDraw(1);
  for (let round = 0; round < 2000; round++) {
    const text = String.fromCharCode(...Array.from({ length: draw(round % 90) }, () => units[draw(units.length)]));
    const bytes = new TextEncoder().encode(text);
    call("MSET", "text", text, "number", round, "bytes", bytes);
    const sent = Buffer.from(bytes).toString();
    deepStrictEqual(call("MGET", "text", "number", "bytes"), [sent, String(round), sent]);
    deepStrictEqual(replaceLoneSurrogates.call(text), sent);
  }
});

test("a list gives each of its strings as it would be given alone", async () => {
  const { call } = await newEngine();
  const values = ["排行榜", "😀".repeat(9), "", "a", "x".repeat(40), "中\r\n$1\r\n文", "\ufeff名", "长".repeat(900)];
  const binary = new Uint8Array([0xe4, 0xb8]);
  for (const [i, value] of [...values, binary].entries()) call("SET", i, value);
  const alone = [...values, binary, null];
  const draw = seededDraw(1);
  for (let round = 0; round < 300; round++) {
    const keys = Array.from({ length: 1 + draw(30) }, () => draw(2 + (round % (alone.length - 1))));
    call("MULTI");
    call("MGET", ...keys);
    call("GET", 0);
    call("DBSIZE");
    expect(call("EXEC")).toEqual([keys.map((key) => alone[key]), values[0], values.length + 1]);
  }
});

test("numbers arrive as JavaScript spells them", async () => {
  const { call } = await newEngine();
  const numbers = [0.5, 1e21, 1e-7, Number.MAX_SAFE_INTEGER, 2 ** 31, 2 ** 32, 1_000_000_007, 1_735_000_000_123];
  for (let power = 1; power <= 1e16; power *= 10) numbers.push(power - 1, power, power + 1, 9 * power - 1);
  for (const number of [...numbers, ...numbers.map((n) => -n)]) expect(call("ECHO", number)).toBe(String(number));
});

test("errors are thrown, and the engine goes on", async () => {
  const { ReplyError } = await shipped();
  const { call } = await newEngine();
  expect(() => call("ZADD", "k", Number.NaN, "a")).toThrow(new ReplyError("ERR value is not a valid float"));
  expect(() => call()).toThrow(ReplyError);
  expect(() => call("SET", "k", new Uint8Array(33 << 20))).toThrow(ReplyError);
  for (const wrong of [undefined, null, {}, [1], true, new Float64Array(1)]) {
    expect(() => call("SET", "k", wrong as never)).toThrow(TypeError);
  }
  call("MULTI");
  call("SET", "k", "v");
  call("INCR", "k");
  expect(call("EXEC")).toEqual(["OK", expect.any(ReplyError)]);
});

test("engines share nothing, and a seed decides their draws", async () => {
  const module = await compiled();
  const engines = await Promise.all([7, 7, 8].map((seed) => newEngine({ seed, module })));
  const draws = engines.map((engine) => {
    expect(engine.call("DBSIZE")).toBe(0);
    engine.run(":fill k 500");
    return engine.call("ZRANDMEMBER", "k", 5);
  });
  expect(draws[0]).toEqual(draws[1]);
  expect(draws[0]).not.toEqual(draws[2]);
});

test("a panic is thrown, and the instance answers nothing more", async () => {
  const instance = await Instance.start(await compiled());
  instance.request(["open", 1, 1, 0]);
  expect(() => instance.request(["settings", 404])).toThrow(EngineFailure);
  expect(() => instance.call(["PING"])).toThrow(EngineFailure);
});

test("run reads console text and words its hints", async () => {
  const { run } = await newEngine();
  expect(run("redis> zadd k 1 “ana” # one\r\n(integer) 1\r\nredis> ZRANGE k 0 -1")).toEqual([
    { command: "zadd k 1 ana", output: "(integer) 1" },
    { command: "ZRANGE k 0 -1", output: '1) "ana"' },
  ]);
  expect(run("ZADD k bo 10")[0]?.hint).toContain("ZADD k 10 bo");
  expect(run(":fill k 10000001")[0]?.output).toMatch(/^\(error\) .*10,000,000/);
  expect(run("BLPOP l 0\nPING").map(({ output }) => output)).toEqual(["(nil)", "PONG"]);
  expect(run(":undo\nDBSIZE").at(-1)?.output).toBe("(integer) 0");
  expect(run("")).toEqual([]);
  expect(run("PING\n".repeat(7 << 20))).toEqual([{ command: "", output: expect.stringContaining("32 MiB") }]);
  expect(run("INCR n\n".repeat(30_000))).toHaveLength(30_000);
  const lines = [
    "PING",
    'ECHO ""',
    "SET 键 值",
    "GET 键",
    "STRLEN 键",
    "ZADD k bo 10",
    "BLPOP l 0",
    "MGET a b",
    "PING",
  ];
  expect(run(lines.join("\n"))).toEqual(lines.flatMap((line) => run(line)));
});

test("the same build runs in a page and in a Worker, and leaves no globals", async ({ page, site }) => {
  site.put(
    "w.js",
    `import { createEngine } from "./engine.js"; createEngine().then((e) => postMessage(e.call("PING")));`,
  );
  await page.goto(site.put("page.html", "<!doctype html>"));
  const seen = await page.evaluate(async (url) => {
    const before = Object.keys(globalThis);
    const { createEngine } = await import(`${url}engine.js`);
    const [first, second] = [await createEngine(), await createEngine()];
    first.run(":fill k 200000");
    const fromWorker = await new Promise((resolve) => {
      new Worker("w.js", { type: "module" }).onmessage = ({ data }) => resolve(data);
    });
    return [
      first.call("ZCARD", "k"),
      second.call("ZCARD", "k"),
      fromWorker,
      Object.keys(globalThis).length - before.length,
    ];
  }, site.url);
  expect(seen).toEqual([200_000, 0, "PONG", 0]);
});
