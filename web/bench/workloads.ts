import { dice, memberAt } from "./plan.ts";

export type Command = (string | number)[];

/** Commands to time, on the data that some console text sets up. */
export interface Workload {
  name: string;
  setUp: string;
  commands(): Command[];
}

const few = 2_000;
const many = 100_000;
const draw = dice(1);
const times = (count: number, make: (i: number) => Command) => (): Command[] =>
  Array.from({ length: count }, (_, i) => make(i));
const once = (line: string): (() => Command[]) => times(1, () => line.split(" "));
const million = ":fill a 1000000";
const twoMillions = `${million}\n:fill b 1000000`;

/** Each of these runs on a small and a large input. `key(i)` spreads the small one over sets that stay compact. */
const shapes: Record<string, (key: string, i: number, count: number) => Command> = {
  "integer scores": (key, i) => ["ZADD", key, draw(1e9), memberAt(i)],
  "fractional scores": (key, i) => ["ZINCRBY", key, draw(1e9) / 997, memberAt(i)],
  "equal scores": (key, i) => ["ZADD", key, 0, memberAt(i)],
  "ascending inserts": (key, i) => ["ZADD", key, 1_735_000_000_000 + i, memberAt(i)],
  "long members": (key, i) => ["ZADD", key, draw(1e9), memberAt(i).padStart(200, "x")],
  "Chinese members": (key, i) => ["ZADD", key, draw(1e9), `排行榜玩家${i}`],
  hashes: (key, i) => (i % 3 ? ["HSET", key, memberAt(i), i] : ["HGET", key, memberAt(i >> 1)]),
  sets: (key, i) => (i % 3 ? ["SADD", key, memberAt(i)] : ["SISMEMBER", key, memberAt(i >> 1)]),
  "list ends": (key, i, count) =>
    i < count / 2 ? [draw(2) ? "LPUSH" : "RPUSH", key, memberAt(i)] : [draw(2) ? "LPOP" : "RPOP", key],
  strings: (key, i) => (i % 2 ? ["INCR", key] : ["APPEND", `${key}:text`, "ab"]),
};

export const workloads: Workload[] = [
  ...Object.entries(shapes).flatMap(([name, make]) => [
    { name: `${name}, small`, setUp: "", commands: times(few, (i) => make(`k${i % 41}`, i, few)) },
    { name: `${name}, large`, setUp: "", commands: times(many, (i) => make("k", i, many)) },
  ]),
  { name: "small keys", setUp: "", commands: times(many, (i) => ["ZADD", `key:${i}`, 1, "a", 2, "b"]) },
  { name: "keys with a TTL", setUp: "", commands: times(many, (i) => ["SET", `key:${i}`, i, "EX", 100 + draw(1000)]) },
  {
    name: "transactions",
    setUp: "",
    commands: times(3 * few, (i) => [["MULTI"], ["ZINCRBY", "k", 1, draw(500)], ["EXEC"]][i % 3] as Command),
  },
  { name: "pops, million", setUp: million, commands: times(few, (i) => [i % 2 ? "ZPOPMIN" : "ZPOPMAX", "a"]) },
  { name: "counts, million", setUp: million, commands: times(few, () => ["ZCOUNT", "a", draw(5e6), 5e6 + draw(5e6)]) },
  {
    name: "deep LIMIT, million",
    setUp: million,
    commands: times(few, () => ["ZRANGEBYSCORE", "a", "-inf", "+inf", "LIMIT", draw(1e6), 10]),
  },
  { name: "whole range, million", setUp: million, commands: once("ZRANGE a 0 -1") },
  { name: "range removal, million", setUp: million, commands: once("ZREMRANGEBYRANK a 250000 750000") },
  { name: "union, million", setUp: twoMillions, commands: once("ZUNIONSTORE c 2 a b") },
  { name: "intersection, million", setUp: twoMillions, commands: once("ZINTERSTORE c 2 a b") },
  { name: "difference, million", setUp: `${million}\n:fill b 1000`, commands: once("ZDIFFSTORE c 2 a b") },
];
