import { withMemory } from "../../bench/memory.ts";
import { expect, test } from "../support/index.ts";
import { client, newEngine } from "./support.ts";

async function watchedEngine() {
  const { engine, memory } = await withMemory(newEngine);
  engine.run("SETRANGE big 1048576 x");
  return { engine, mebibytes: () => memory.buffer.byteLength >> 20 };
}

// Each way makes 500 MiB of garbage without returning to JavaScript in between.
const copy = "COPY big copy REPLACE\r\n";
const copies = copy.repeat(500);
const ways: Record<string, (engine: Awaited<ReturnType<typeof newEngine>>) => unknown> = {
  "a transaction": (engine) => {
    engine.call("MULTI");
    for (let i = 0; i < 500; i++) engine.call("COPY", "big", "copy", "REPLACE");
    engine.call("EXEC");
  },
  "a pipeline": (engine) => client(engine).write(copies),
  "a pipeline behind a blocking command": (engine) => {
    client(engine).write(`BLPOP list 0\r\nMULTI\r\n${copies}EXEC\r\n`);
    engine.call("RPUSH", "list", "a");
  },
  "a text": (engine) => engine.run(`MULTI\n${copies}EXEC\n500 ${copy}`),
  "an undo": (engine) => engine.run(`MULTI\n${copies}EXEC\nFLUSHALL\n:undo`),
};

for (const [name, way] of Object.entries(ways)) {
  test(`garbage is collected in the middle of ${name}`, async () => {
    const { engine, mebibytes } = await watchedEngine();
    way(engine);
    expect(engine.call("STRLEN", "copy")).toBe((1 << 20) + 1);
    expect(mebibytes()).toBeLessThan(64);
  });
}

test("garbage is collected in the middle of a line whose parts are tried as commands", async () => {
  const { engine, mebibytes } = await watchedEngine();
  const cells = "| `SETRANGE k 60000 x` ".repeat(5000);
  const remarks = "SETRANGE k 60000 x # then ".repeat(5000);
  const continued = `SADD s a\n${"  zadd k nx x\n".repeat(20_000)}`;
  const mentions = `# ${"`SETRANGE k 4000000 x` ".repeat(300)}\nPING`;
  for (const text of [cells, remarks, continued, mentions]) {
    engine.run(text);
    expect(mebibytes(), text.slice(0, 30)).toBeLessThan(64);
  }
});

test("undo and redo take no more than twice the data's memory", async () => {
  const { engine, mebibytes } = await watchedEngine();
  engine.run(":fill a 1000000\nCOPY a b\nZADD a 1 x");
  const before = mebibytes();
  for (let i = 0; i < 3; i++) expect(engine.run(":undo\n:redo").map(({ output }) => output)).toEqual(["OK", "OK"]);
  expect(mebibytes()).toBeLessThan(2 * before);
});

test("the deepest patterns fit the stack", async () => {
  const { call } = await newEngine();
  call("SET", "a".repeat(5000), 1);
  expect(call("KEYS", "*a".repeat(900))).toHaveLength(1);
  expect(call("KEYS", "*?".repeat(100_000))).toEqual([]);
});
