import { seededDraw } from "../../lessons/random.ts";
import { expect, test } from "../support/index.ts";
import { newEngine } from "./support.ts";

/** What the definition says: a span is the rank reached less the rank left, and NULL counts as the last rank. */
function spansOf(heights, from, height) {
  return Array.from({ length: height }, (_, level) => {
    const next = heights.findIndex((other, rank) => rank > from && other > level);
    return (next < 0 ? heights.length - 1 : next) - from;
  });
}

test("towers have the heights that were pinned, and the spans that follow from them", async () => {
  const engine = await newEngine();
  const draw = seededDraw(18);
  engine.run("CONFIG SET zset-max-listpack-entries 0");
  const model = new Map();
  for (let turn = 0; turn < 400; turn++) {
    const [member, score, height] = [`m${draw(40)}`, draw(20), 1 + draw(5)];
    if (draw(3) === 0) {
      engine.call("ZREM", "k", member);
      model.delete(member);
    } else {
      if (!model.has(member)) engine.run(`:heights ${height}`);
      engine.call("ZADD", "k", score, member);
      model.set(member, { member, score, height: model.get(member)?.height ?? height });
    }
    const sorted = [...model.values()].sort((a, b) => a.score - b.score || (a.member < b.member ? -1 : 1));
    const heights = sorted.map(({ height }) => height);
    const nodes = sorted.map(({ member, score, height }, rank) => ({
      member,
      score,
      spans: spansOf(heights, rank, height),
    }));
    const header = spansOf(heights, -1, Math.max(0, ...heights));
    const wanted = model.size ? { encoding: "skiplist", length: model.size, header, nodes } : null;
    expect(JSON.stringify(engine.inspect("k")), `turn ${turn}`).toBe(JSON.stringify(wanted));
  }
});

test("a listpack gives its bytes, and members and scores stay exact", async () => {
  const engine = await newEngine();
  const binary = Uint8Array.of(0xff, 0);
  engine.call("ZADD", "榜", "-inf", binary, 0.1, "小明", 1e300, 42, "inf", "a\r\nb");
  const { encoding, header, nodes, bytes } = engine.inspect("榜");
  expect([encoding, header, bytes[0], bytes.at(-1)]).toEqual(["listpack", [], bytes.length, 0xff]);
  expect(nodes).toEqual([
    { member: binary, score: -Infinity, spans: [] },
    { member: "小明", score: 0.1, spans: [] },
    { member: "42", score: 1e300, spans: [] },
    { member: "a\r\nb", score: Infinity, spans: [] },
  ]);
  expect(engine.inspect("榜", { start: 1, count: 2 }).nodes).toEqual(nodes.slice(1, 3));
});

test("a tree's paths describe a sound tree", async () => {
  const engine = await newEngine();
  engine.run(":fanout 4\n:index btree\n:fill b 300\n:index rbtree\n:fill r 300");
  const paths = engine.inspect("b").nodes.map(({ path }) => path.join(""));
  expect(new Set(paths).size).toBe(300);
  expect(paths).toEqual([...paths].sort());
  expect(paths.filter((path) => path.length !== paths[0].length || /[^0-3]/.test(path))).toEqual([]);

  const nodes = engine.inspect("r").nodes.map((node) => ({ ...node, path: node.path.join("") }));
  const inOrder = nodes.map(({ path }) => `${path.replaceAll("1", "2")}1`);
  expect(inOrder).toEqual([...inOrder].sort());
  const under = (path) => nodes.filter((node) => node.path.startsWith(path));
  expect(nodes.map(({ size }) => size)).toEqual(nodes.map(({ path }) => under(path).length));
  const blacksAbove = ({ path }) => nodes.filter((node) => !node.red && path.startsWith(node.path)).length;
  expect(new Set(nodes.filter(({ size }) => size === 1).map(blacksAbove)).size).toBe(1);
});

test("a large set comes whole or in part, and looking changes nothing", async () => {
  const [engine, twin] = [await newEngine(), await newEngine()];
  for (const one of [engine, twin]) one.run(":fill big 30000");
  const { nodes } = engine.inspect("big");
  expect(nodes.map(({ member }) => member).join()).toBe(twin.call("ZRANGE", "big", 0, -1).join());
  expect(engine.inspect("big", { start: 29_990, count: 50 }).nodes).toEqual(nodes.slice(29_990));
  for (const none of [{ count: 0 }, { start: 1e12 }])
    expect(engine.inspect("big", none)).toMatchObject({ length: 30_000, nodes: [] });
  const next = "ZRANDMEMBER big 3\nZSCAN big 0\n:undo";
  expect(engine.run(next)).toEqual(twin.run(next));
});

test("other keys and bad arguments get clear answers, and the engine lives on", async () => {
  const engine = await newEngine();
  engine.run("SET s 1\nZADD gone 1 a\nEXPIRE gone 5\n:advance 10s\nSELECT 2\nZADD far 1 a");
  expect([engine.inspect("nothing"), engine.inspect("gone"), engine.inspect("far")]).toEqual([null, null, null]);
  expect(() => engine.inspect("s")).toThrow(/^WRONGTYPE/);
  expect(() => engine.inspect("far", { db: 16 })).toThrow("ERR DB index is out of range");
  expect(() => engine.inspect()).toThrow(TypeError);
  for (const start of [-1, 0.5, Number.NaN, "1"]) expect(() => engine.inspect("s", { start })).toThrow(RangeError);
  expect(engine.inspect("far", { db: 2 }).length).toBe(1);
});
