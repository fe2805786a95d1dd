import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { dist, expect, test } from "../support/index.ts";
import { newEngine } from "./support.ts";

test("without the option, EVAL's error names it", async () => {
  const engine = await newEngine();
  expect(() => engine.call("EVAL", "return 1", 0)).toThrow("lua: true");
  expect(engine.run('EVAL "return 1" 0')[0]?.output).toContain("lua: true");
  expect(engine.run(':version 2\nSET a 1\nEVAL "return 1" 0\n:end')[0]?.output).toContain("lua: true");
  expect(engine.call("DBSIZE")).toBe(0);
});

test("a precompiled Lua carries large and binary values both ways", async () => {
  const engine = await newEngine({ lua: await WebAssembly.compile(await readFile(join(dist, "lua.wasm"))) });
  const large = new Uint8Array(3 << 20).fill(255);
  const script =
    "redis.call('SET', KEYS[1], ARGV[1]) return {redis.call('GET', KEYS[1]), 2^62, 1700000000123456 .. ''}";
  const [back, ...rest] = engine.call("EVAL", script, 1, "k", large) as [Uint8Array, ...unknown[]];
  expect([Buffer.compare(back, large), ...rest]).toEqual([0, 2n ** 62n, "1.7000000001235e+15"]);
});

test("runaway scripts end with an error, and the data and the loaded scripts live on", async () => {
  const engine = await newEngine({ lua: true });
  const sha = engine.call("SCRIPT", "LOAD", "return redis.call('INCR', 'n')") as string;
  const runaways = [
    "while true do end",
    "local t = {} for i = 1, 1e9 do t[i] = ('x'):rep(1e7) end",
    "return setmetatable({}, {__index = function(t, k) return t[k] .. '' end}).x",
  ];
  for (const [done, script] of runaways.entries()) {
    expect(() => engine.call("EVAL", script, 0)).toThrow(/exceeds|stack overflow/);
    expect(engine.call("EVALSHA", sha, 0)).toBe(done + 1);
  }
});

/** Runs work on a clock that counts how often it is read, and gives the sizes that Lua's memory had. */
async function memorySizes(work: (engine: Awaited<ReturnType<typeof newEngine>>) => void): Promise<number[]> {
  const { instantiate } = WebAssembly;
  const sizes = new Set<number>();
  let memory: WebAssembly.Memory | undefined;
  let clock = performance.now();
  WebAssembly.instantiate = (async (module, imports) => {
    const instance = await instantiate(module as WebAssembly.Module, imports);
    if (instance.exports.exchange) memory = instance.exports.memory as WebAssembly.Memory;
    return instance;
  }) as typeof instantiate;
  try {
    const engine = await newEngine({ lua: true });
    performance.now = () => {
      sizes.add(memory?.buffer.byteLength ?? 0);
      clock += 0.05;
      return clock;
    };
    work(engine);
  } finally {
    WebAssembly.instantiate = instantiate;
    Reflect.deleteProperty(performance, "now");
  }
  return [...sizes];
}

// Each growth of a wasm memory costs a collection of the whole page, so hundreds of them would outlast the limit on time.
test("a bomb of small tables reaches the memory limit in a few growths", async () => {
  const bomb = "local t = {} for i = 1, 1e9 do t[i] = {i} end";
  const sizes = await memorySizes((engine) => expect(() => engine.call("EVAL", bomb, 0)).toThrow("MiB of memory"));
  expect(sizes.length).toBeGreaterThan(2);
  expect(sizes.length).toBeLessThan(100);
  expect(Math.max(...sizes)).toBeLessThan(360 << 20);
});

test("garbage is collected between short scripts, and in the middle of a long one", async () => {
  const sizes = await memorySizes((engine) => {
    for (let i = 0; i < 3000; i++) engine.call("EVAL", "return #ARGV[1]:rep(5)", 0, "x".repeat(2000));
    for (let i = 0; i < 1500; i++) engine.call("EVAL", `return ${i}`, 0);
    engine.call("EVAL", "for i = 1, 150000 do local job = {id = i} end", 0);
  });
  expect(Math.max(...sizes)).toBeLessThan(96 << 20);
});

test("a range of a million members fits in a script's memory", async () => {
  await memorySizes((engine) => {
    engine.run(":fill z 1000000");
    expect(engine.call("EVAL", "return #redis.call('ZRANGE', 'z', 0, -1)", 0)).toBe(1_000_000);
  });
});
