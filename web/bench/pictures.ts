/** A picture, with the data that calls for it and the lines that are typed. */
export interface PictureCase {
  name: string;
  picture: "auto" | "members" | "structure" | "both";
  /** The numbers of members at which it is timed. */
  sizes: number[];
  setUp(size: number): string;
  /** Lines take turns at writing and reading. */
  lines(turn: number, size: number): [write: string, read: string];
  practice?: boolean;
}

const sizes = [100, 1_000_000];
const indexed = (size: number): string => `CONFIG SET zset-max-listpack-entries 0\n:fill k ${size}`;
const addAndRank: PictureCase["lines"] = (turn, size) => [
  `ZADD k ${((turn * 37 + 11) % 100) * (size / 10)} new${turn}`,
  `ZRANK k new${turn}`,
];
const listpack = { sizes: [10, 100], setUp: (size: number) => `:fill k ${size}`, lines: addAndRank };
const skiplist = { sizes, setUp: indexed, lines: addAndRank };
const after = (directive: string): Omit<PictureCase, "name"> => ({
  ...skiplist,
  picture: "structure",
  setUp: (size) => `${directive}\n${indexed(size)}`,
});
const repeated = (size: number, line: (i: number) => string): string =>
  Array.from({ length: size }, (_, i) => line(i)).join("\n");

export const pictureCases: PictureCase[] = [
  { name: "auto listpack", picture: "auto", ...listpack },
  { name: "auto skiplist", picture: "auto", ...skiplist },
  { name: "members", picture: "members", ...skiplist },
  { name: "listpack", picture: "structure", ...listpack },
  { name: "skiplist", picture: "structure", ...skiplist },
  { name: "both", picture: "both", ...skiplist },
  { name: "btree", ...after(":index btree") },
  { name: "rbtree", ...after(":index rbtree") },
  { name: "compare", ...after(":compare btree") },
  { name: "practice", picture: "structure", ...skiplist, practice: true },
  {
    name: "map",
    picture: "auto",
    sizes,
    setUp: (size) => `:fill k ${size} 116.4 39.9`,
    lines: (turn) => [
      `GEOADD k 116.4${turn} 39.9 new${turn}`,
      `GEOSEARCH k FROMMEMBER new${turn} BYRADIUS 200 m ASC COUNT 5`,
    ],
  },
  {
    name: "algebra",
    picture: "auto",
    sizes,
    setUp: (size) => `:fill k ${size}\n:fill few 10`,
    lines: () => ["ZINTERSTORE both 2 few k", "ZDIFF 2 few k"],
  },
  {
    name: "stream",
    picture: "auto",
    sizes: [100, 100_000],
    setUp: (size) => repeated(size, (i) => `XADD k ${i + 1}-0 n ${i}`),
    lines: (turn) => [`XADD k * n ${turn}`, "XREVRANGE k + - COUNT 3"],
  },
  {
    name: "hash",
    picture: "both",
    sizes: [100, 100_000],
    setUp: (size) => repeated(size, (i) => `HSET k field${i} ${i}`),
    lines: (turn) => [`HSET k new${turn} 1`, `HGET k new${turn}`],
  },
  {
    name: "script",
    picture: "auto",
    sizes,
    setUp: (size) => `${indexed(size)}\nEVAL "return 1" 0`,
    lines: (turn) => [
      `EVAL "redis.call('ZADD', KEYS[1], ARGV[1], ARGV[2]) return redis.call('ZCARD', KEYS[1])" 1 k ${turn * 37} new${turn}`,
      `EVAL "return redis.call('ZRANK', KEYS[1], ARGV[1])" 1 k new${turn}`,
    ],
  },
];
