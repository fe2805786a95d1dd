import { type Draw, seededDraw } from "../lessons/random.ts";
import { type Command, memberAt } from "./plan.ts";

/** Commands to time. */
export interface Workload {
  name: string;
  /** Whether it reads the `millions`, which it leaves as they are. Otherwise it starts with no keys. */
  onMillions?: boolean;
  /** What to run first, untimed. */
  before?(): Command[];
  commands(): Command[];
}

/** Console text for the data that the largest workloads share. */
export const millions = ":fill a 1000000\n:fill b 1000000\n:fill few 1000";

type Maker = (i: number, draw: Draw) => Command;

const some = 20_000;
const many = 100_000;
const times = (count: number, make: Maker) => (): Command[] => {
  const draw = seededDraw(1);
  return Array.from({ length: count }, (_, i) => make(i, draw));
};
const lines =
  (...texts: string[]) =>
  (): Command[] =>
    texts.map((text) => text.split(" "));

/** Each runs on many small keys, which stay compact, and on one large key. */
const shapes: Record<string, (key: string, i: number, draw: Draw, count: number) => Command> = {
  "integer scores": (key, i, draw) => ["ZADD", key, draw(1e9), memberAt(i)],
  "fractional scores": (key, i, draw) => ["ZINCRBY", key, draw(1e9) / 997, memberAt(i)],
  "equal scores": (key, i) => ["ZADD", key, 0, memberAt(i)],
  "ascending inserts": (key, i) => ["ZADD", key, 1_735_000_000_000 + i, memberAt(i)],
  "long members": (key, i, draw) => ["ZADD", key, draw(1e9), memberAt(i).padStart(200, "x")],
  "Chinese members": (key, i, draw) => ["ZADD", key, draw(1e9), `排行榜玩家${i}`],
  hashes: (key, i) => (i % 3 ? ["HSET", key, memberAt(i), i] : ["HGET", key, memberAt(i >> 1)]),
  sets: (key, i) => (i % 3 ? ["SADD", key, memberAt(i)] : ["SISMEMBER", key, memberAt(i >> 1)]),
  "list ends": (key, i, draw, count) =>
    i < count / 2 ? [draw(2) ? "LPUSH" : "RPUSH", key, memberAt(i)] : [draw(2) ? "LPOP" : "RPOP", key],
  strings: (key, i) => (i % 2 ? ["INCR", key] : ["APPEND", `${key}:text`, "ab"]),
};

/** Each reads a listpack of 100 fractional scores below 1000. */
const listpackReads: Record<string, Maker> = {
  ZCOUNT: (_, draw) => ["ZCOUNT", "k", draw(500), 500 + draw(500)],
  "ZREVRANGEBYSCORE of 10": (_, draw) => ["ZREVRANGEBYSCORE", "k", draw(1000), "-inf", "LIMIT", 0, 10],
  "top 10 with scores": () => ["ZRANGE", "k", 0, 9, "REV", "WITHSCORES"],
};
const listpack = times(100, (i, draw) => ["ZADD", "k", draw(997_000) / 997, memberAt(i)]);

/** Each names the members of a set of 10,000, from which ranges are read. */
const names: Record<string, (i: number) => string> = {
  "Chinese members": (i) => `排行榜玩家${i}`,
  "36-byte members": (i) => memberAt(i).padStart(36, "0123456789abcdef-"),
};
const rangeOfTen: Maker = (_, draw) => {
  const rank = draw(9990);
  return ["ZRANGE", "k", rank, rank + 9];
};

const onMillions = (name: string, commands: () => Command[], ...before: string[]): Workload => ({
  name: `million: ${name}`,
  onMillions: true,
  before: lines("DEL c", ...before),
  commands,
});
const copy = "COPY a c";

export const workloads: Workload[] = [
  ...Object.entries(shapes).flatMap(([name, make]) => [
    { name: `small: ${name}`, commands: times(some, (i, draw) => make(`k${i % 211}`, i, draw, some)) },
    { name: `large: ${name}`, commands: times(many, (i, draw) => make("k", i, draw, many)) },
  ]),
  ...Object.entries(listpackReads).map(([name, make]) => ({
    name: `listpack: ${name}`,
    before: listpack,
    commands: times(some, make),
  })),
  { name: "listpack: ZUNIONSTORE", before: listpack, commands: times(1000, () => ["ZUNIONSTORE", "c", 2, "k", "k"]) },
  ...Object.entries(names).map(([name, member]) => ({
    name: `range of 10: ${name}`,
    before: times(10_000, (i, draw) => ["ZADD", "k", draw(1e9), member(i)]),
    commands: times(some, rangeOfTen),
  })),
  { name: "keys: 100,000 small sets", commands: times(many, (i) => ["ZADD", `key:${i}`, 1, "a", 2, "b"]) },
  { name: "keys: SET with a TTL", commands: times(many, (i, draw) => ["SET", `key:${i}`, i, "EX", 600 + draw(1000)]) },
  {
    name: "keys: transactions",
    commands: times(3 * 7000, (i, draw) => [["MULTI"], ["ZINCRBY", "k", 1, draw(500)], ["EXEC"]][i % 3] as Command),
  },
  onMillions(
    "ZCOUNT",
    times(some, (_, draw) => ["ZCOUNT", "a", draw(5e6), 5e6 + draw(5e6)]),
  ),
  onMillions(
    "deep LIMIT",
    times(some, (_, draw) => ["ZRANGEBYSCORE", "a", "-inf", "+inf", "LIMIT", draw(1e6), 10]),
  ),
  onMillions(
    "pops",
    times(some, (i) => [i % 2 ? "ZPOPMIN" : "ZPOPMAX", "c"]),
    copy,
  ),
  onMillions("whole range", lines("ZRANGE a 0 -1")),
  onMillions("removing half", lines("ZREMRANGEBYRANK c 250000 750000"), copy),
  onMillions("union", lines("ZUNIONSTORE c 2 a b")),
  onMillions("intersection", lines("ZINTERSTORE c 2 a b")),
  onMillions("difference", lines("ZDIFFSTORE c 2 a few")),
];
