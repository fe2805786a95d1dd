import { type Draw, seededDraw } from "../lessons/random.ts";
import { incrementAt, memberAt, scoreAt } from "./inputs.ts";
import { argumentsOf, batchOf, type Command, six } from "./plan.ts";

/** Commands to time. */
export interface Workload {
  name: string;
  /** Data that workloads share and leave as it is. Without it a workload starts with no keys. */
  data?(): Command[];
  /** Our `:index`, if it is not the skiplist. */
  index?: string;
  /** What to run first, untimed. */
  before?(): Command[];
  commands(): Command[];
  /** A key whose DUMP is the last argument of each command. */
  dumpOf?: string;
}

type Maker = (i: number, draw: Draw) => Command;

const some = 20_000;
const many = 50_000;
const times = (count: number, make: Maker) => (): Command[] => {
  const draw = seededDraw(1);
  return Array.from({ length: count }, (_, i) => make(i, draw));
};
const lines =
  (...texts: string[]) =>
  (): Command[] =>
    texts.map((text) => text.split(" "));

/** Fills a key with some thousands of pairs. */
const filling = (command: string, key: string, thousands: number, pair: Maker) =>
  times(thousands, (page, draw) => [
    command,
    key,
    ...Array.from({ length: 1000 }, (_, i) => pair(page * 1000 + i, draw)).flat(),
  ]);
const scored: Maker = (i, draw) => [scoreAt(i, draw), memberAt(i)];
const tenThousand = filling("ZADD", "k0", 10, scored);
const million = filling("ZADD", "k0", 1000, scored);
const hash = filling("HSET", "k0", 1000, (i, draw) => scored(i, draw).reverse());

const sixInTurn = (members: number) => (): Command[] => {
  const draw = seededDraw(1);
  return six.flatMap((command) =>
    batchOf(command, { members, keys: 1, batch: 4000, cycles: 1 }, draw).map((operation) => [
      command,
      ...argumentsOf(command, operation),
    ]),
  );
};

/** Each runs on many small keys, which stay compact, and on one large key. */
const shapes: Record<string, (key: string, i: number, draw: Draw, count: number) => Command> = {
  ZADD: (key, i, draw) => ["ZADD", key, scoreAt(i, draw), memberAt(i)],
  hashes: (key, i) => (i % 3 ? ["HSET", key, memberAt(i), i] : ["HGET", key, memberAt(i >> 1)]),
  sets: (key, i) => (i % 3 ? ["SADD", key, memberAt(i)] : ["SISMEMBER", key, memberAt(i >> 1)]),
  "list ends": (key, i, draw, count) =>
    i < count / 2 ? [draw(2) ? "LPUSH" : "RPUSH", key, memberAt(i)] : [draw(2) ? "LPOP" : "RPOP", key],
};

const listpack = times(100, (i, draw) => ["ZADD", "k", scoreAt(i, draw), memberAt(i)]);
const indexes = [undefined, "btree", "rbtree"];
const copy = lines("DEL c", "COPY k0 c");

const addJob = `local job = cjson.decode(ARGV[2])
redis.call('HSET', 'job:' .. ARGV[1], 'data', cjson.encode(job), 'packed', cmsgpack.pack(job))
redis.call('XADD', KEYS[2], 'MAXLEN', '~', 1000, '*', 'added', ARGV[1])
return redis.call('ZADD', KEYS[1], ARGV[1] * 4096 + job.tries, ARGV[1])`;
const sumLoop = "local sum = 0 for i = 1, ARGV[1] do sum = sum + i * 2 % 7 end return sum";

export const smallWorkloads: Workload[] = [
  ...indexes.map((index) => ({
    name: `10,000: the six, ${index ?? "skiplist"}`,
    index,
    before: tenThousand,
    commands: sixInTurn(10_000),
  })),
  ...Object.entries(shapes).flatMap(([name, make]) => [
    { name: `small: ${name}`, commands: times(some, (i, draw) => make(`k${i % 211}`, i, draw, some)) },
    { name: `large: ${name}`, commands: times(many, (i, draw) => make("k", i, draw, many)) },
  ]),
  {
    name: "large: ZADD of 200-byte members",
    commands: times(some, (i, draw) => ["ZADD", "k", scoreAt(i, draw), String(i).padStart(200, "x")]),
  },
  {
    name: "listpack: top 10 with scores",
    before: listpack,
    commands: times(some, () => ["ZRANGE", "k", 0, 9, "REV", "WITHSCORES"]),
  },
  { name: "listpack: ZUNIONSTORE", before: listpack, commands: times(1000, () => ["ZUNIONSTORE", "c", 2, "k", "k"]) },
  { name: "keys: small sets", commands: times(many, (i) => ["ZADD", `key:${i}`, 1, "a", 2, "b"]) },
  { name: "keys: SET with a TTL", commands: times(many, (i, draw) => ["SET", `key:${i}`, i, "EX", 600 + draw(1000)]) },
  {
    name: "keys: transactions",
    commands: times(
      3 * 7000,
      (i, draw) => [["MULTI"], ["ZINCRBY", "k", incrementAt(i, draw), draw(500)], ["EXEC"]][i % 3] as Command,
    ),
  },
  {
    name: "scripts: a job through cjson",
    commands: times(2000, (i) => [
      "EVAL",
      addJob,
      2,
      "jobs",
      "events",
      i,
      JSON.stringify({ to: memberAt(i), tries: 3 }),
    ]),
  },
  { name: "scripts: a loop of 1,000", commands: times(50, () => ["EVAL", sumLoop, 0, 1000]) },
  {
    name: "streams: add, read, acknowledge",
    before: lines("XGROUP CREATE s g 0 MKSTREAM"),
    commands: times(3 * 7000, (i) => {
      const id = 1 + Math.floor(i / 3);
      const read = ["XREADGROUP", "GROUP", "g", `worker${id % 7}`, "COUNT", 1, "CLAIM", 60_000, "STREAMS", "s", ">"];
      return [["XADD", "s", id, "to", memberAt(id)], read, ["XACK", "s", "g", id >> 1]][i % 3] as Command;
    }),
  },
  {
    name: "bitmaps: BITCOUNT of 1 MB",
    before: lines("SETBIT k 8000000 1"),
    commands: times(100, () => ["BITCOUNT", "k"]),
  },
  {
    name: "HyperLogLog: add and count",
    commands: times(5000, (i) => (i % 10 ? ["PFADD", "k", `visitor:${i}`] : ["PFCOUNT", "k"])),
  },
  {
    name: "SORT of 10,000",
    before: filling("RPUSH", "k", 10, (_, draw) => [draw(1e6)]),
    commands: times(5, () => ["SORT", "k"]),
  },
  {
    name: "GEO: nearest 10 of 10,000",
    before: filling("GEOADD", "k", 10, (i, draw) => [116 + draw(1e5) / 1e5, 39 + draw(1e5) / 1e5, memberAt(i)]),
    commands: times(200, (i) => ["GEOSEARCH", "k", "FROMMEMBER", memberAt(i), "BYRADIUS", 5, "km", "COUNT", 10]),
  },
  {
    name: "1,000,000: ZCOUNT",
    data: million,
    commands: times(some, (_, draw) => ["ZCOUNT", "k0", draw(5e5), 5e5 + draw(5e5)]),
  },
  { name: "1,000,000: ZRANDMEMBER", data: million, commands: times(some, () => ["ZRANDMEMBER", "k0"]) },
  ...indexes.map((index) => ({
    name: `1,000,000: the six, ${index ?? "skiplist"}`,
    index,
    data: million,
    commands: sixInTurn(1_000_000),
  })),
];

const one = (name: string, line: string, more: Partial<Workload> = {}): Workload => ({
  name,
  data: million,
  before: lines("DEL c"),
  commands: lines(line),
  ...more,
});

export const largeWorkloads: Workload[] = [
  one("ZRANGE of all", "ZRANGE k0 0 -1"),
  one("ZRANDMEMBER of 50,000", "ZRANDMEMBER k0 50000"),
  one("ZREMRANGEBYRANK of half", "ZREMRANGEBYRANK c 250000 750000", { before: copy }),
  one("ZUNIONSTORE of two", "ZUNIONSTORE c 2 k0 k0"),
  one("DUMP", "DUMP k0"),
  one("RESTORE", "RESTORE c 0", { dumpOf: "k0" }),
  one("COPY of a sorted set", "COPY k0 c"),
  one("COPY of a hash", "COPY k0 c", { data: hash }),
  one("HGETALL", "HGETALL k0", { data: hash }),
];
