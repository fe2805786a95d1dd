import { expect, test } from "../support/index.ts";
import { client, newEngine } from "./support.ts";

test("a stream may be cut at any byte", async () => {
  const connection = client(await newEngine());
  for (const byte of Buffer.from(
    "*4\r\n$4\r\nZADD\r\n$1\r\nk\r\n$1\r\n1\r\n$1\r\n\xff\r\nZRANGE k 0 -1\r\n",
    "latin1",
  )) {
    connection.write(Uint8Array.of(byte));
  }
  expect(connection.text).toBe(":1\r\n*1\r\n$1\r\n\xff\r\n");
});

test("call, run and other connections wake a wait at once, first come first served", async () => {
  const engine = await newEngine();
  const waiting = [client(engine), client(engine), client(engine), client(engine)] as const;
  for (const connection of waiting) connection.write("BLPOP l 0\r\nPING\r\n");
  waiting[0].close();
  engine.call("RPUSH", "l", "a");
  expect(waiting[1].text).toBe("*2\r\n$1\r\nl\r\n$1\r\na\r\n+PONG\r\n");
  engine.run("RPUSH l b");
  client(engine).write("RPUSH l c\r\n");
  expect(waiting.map(({ text }) => text.split("\r\n")[4])).toEqual([undefined, "a", "b", "c"]);
});

test("timeouts fire by themselves, and when the clock is advanced", async () => {
  const engine = await newEngine();
  const [brief, long] = [client(engine), client(engine)];
  long.write("BZPOPMIN q 3000000\r\n");
  brief.write("BZPOPMIN q 0.05\r\nBZPOPMIN q 0.05\r\n");
  await expect.poll(() => brief.text).toBe("*-1\r\n*-1\r\n");
  expect(long.text).toBe("");
  engine.run(":advance 40d");
  await expect.poll(() => long.text).toBe("*-1\r\n");
});

test("a listener may write in turn, however long the conversation", async () => {
  // Several engines, so that Node optimizes the code that they share: see Instance.enter.
  for (let i = 0; i < 4; i++) {
    const engine = await newEngine();
    let replies = 0;
    const connection = engine.connect(() => ++replies < 50_000 && connection.write("INCR n\r\n"));
    connection.write("INCR n\r\n");
    expect(engine.call("GET", "n")).toBe("50000");
  }
});

test("QUIT, a protocol error and a reset close a connection", async () => {
  const engine = await newEngine();
  const [quitter, broken, idle] = [client(engine), client(engine), client(engine)];
  quitter.write("QUIT\r\n");
  quitter.write("SET k v\r\n");
  broken.write("*x\r\n");
  expect([quitter.closed, broken.closed, idle.closed, engine.call("DBSIZE")]).toEqual([true, true, false, 0]);
  expect(broken.text).toBe("-ERR Protocol error: invalid multibulk length\r\n");
  engine.run(":reset");
  expect(idle.closed).toBe(true);
});
