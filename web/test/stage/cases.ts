/** Each group starts from an empty workspace and its set-up. Every line in `shown` is then checked in every frame. */
export interface Group {
  name: string;
  setup: string[];
  /** Console lines; "rest KEY" and "histogram KEY" look at a key instead. */
  shown: string[];
}

const towers = "CONFIG SET zset-max-listpack-entries 0";
const pairs = "120 ivy 340 omar 415 zoe 415 李雷 560 ken 702 ana 730 韩梅梅 815 raj 880 mia 990 leo";
const long = (end: string): string => `${"m".repeat(200 - end.length)}${end}`;
const numbered = (prefix: string, count: number): string =>
  Array.from({ length: count }, (_, index) => prefix + index).join(" ");
const odd = `1 "" 2 "\\x00\\xff\\xfe\\x80" 3 👨‍👩‍👧‍👦🎉 4 中华人民共和国排行榜冠军 5 "<img src=x onerror=alert(1)>"`;
const stamps = "1735000000000 job:2024:a 1735000000100 job:2024:b 1735000000200 job:2025:a 1735000100200 job:2025:b";
const words = "0 apple 0 apricot 0 banana 0 blueberry 0 cherry 0 date";

export const board = [towers, ":heights 1 2 1 4 1 2 1 2 1 3", `ZADD board ${pairs}`];

export const leaders = "ZADD leaders 12 ivy 34 omar 41 zoe 41 李雷 56 ken 70 ana 88 mia";
export const hits = "ZADD hits <now-83> r1 <now-71> r2 <now-42> r3 <now-18> r4 <now-3> r5";

const operations = [
  "rest board",
  "ZRANK board mia",
  "ZREVRANK board zoe WITHSCORE",
  "ZRANK board 李雷",
  "ZSCORE board mia",
  "ZSCORE board nobody",
  "ZADD board 600 eve",
  "ZINCRBY board 5 eve",
  "ZADD board 130 eve",
  "ZADD board GT 1 eve",
  "ZRANGE board 2 5",
  "ZRANGE board (340 815 BYSCORE LIMIT 1 3",
  "ZRANGE board +inf (700 BYSCORE REV",
  "ZCOUNT board 400 (800",
  "ZSCAN board 0 COUNT 4",
  "ZRANDMEMBER board",
  "ZREM board 李雷",
  "ZPOPMAX board 2",
  "ZREMRANGEBYSCORE board 300 600",
];

const treeOperations = [
  "rest board",
  "ZRANK board mia",
  "ZADD board 600 eve",
  "ZREMRANGEBYSCORE board 300 600",
  "ZSCORE board mia",
  "ZRANGE board +inf (700 BYSCORE REV LIMIT 1 3",
  "ZADD board 880 max",
  "ZCOUNT board (120 880",
];

export const groups: Group[] = [
  { name: "skiplist", setup: board, shown: [...operations, ":rank node\nZRANK board ivy", "histogram board"] },
  ...["btree", "rbtree"].flatMap((index) => [
    { name: index, setup: [`:index ${index}`, ":fanout 3", ...board], shown: treeOperations },
    { name: `beside ${index}`, setup: [":fanout 4", ...board, `:compare ${index}`], shown: treeOperations.slice(0, 4) },
    {
      name: `large ${index}`,
      setup: [`:index ${index}`, ":fill players 128", `ZADD odd ${odd}`],
      shown: [
        "ZADD players 500 newcomer",
        `ZADD odd 6 ${long("a")}`,
        ":fill players 1000000\nZRANK players newcomer",
        "DEL players\n:compare skiplist\n:fill players 1000000\nZADD players 500 newcomer",
      ],
    },
  ]),
  { name: "listpack", setup: [`ZADD board ${pairs}`], shown: operations },
  {
    name: "conversion",
    setup: ["CONFIG SET zset-max-listpack-entries 4", "ZADD board 120 ivy 340 omar 415 zoe 560 ken", "ZADD b 1 x"],
    shown: ["ZADD board 400 eve", `ZADD b 2 ${long("!")}`, "ZADD born 1 a 2 b 3 c 4 d 5 e", "ZRANGESTORE top born 0 2"],
  },
  {
    name: "tiny",
    setup: [],
    shown: ["ZRANK none a", "ZADD one 1 a", "ZREM one a", `${towers}\nZADD one 1 a`, "ZRANK one a", "ZREM one a"],
  },
  {
    name: "129",
    setup: [":fill players 128"],
    shown: [
      "rest players",
      "ZCOUNT players -inf +inf",
      "ZADD players 500 newcomer",
      "ZRANK players newcomer",
      "rest players",
    ],
  },
  {
    name: "million",
    setup: [":fill players 1000000"],
    shown: [
      "rest players",
      "histogram players",
      "ZRANGE players 731207 731210",
      "ZADD players 654321 newcomer",
      "ZRANK players newcomer",
      "ZSCORE players newcomer",
      "ZCOUNT players 1000 (500000",
      "ZRANGE players 9000000 +inf BYSCORE LIMIT 5000 1",
      ":rank node\nZRANK players newcomer",
      "ZREMRANGEBYRANK players 250000 749999",
    ],
  },
  {
    name: "tall",
    setup: [...board, ":heights 12 32"],
    shown: [
      "ZADD board 500 twelve",
      "ZRANK board raj",
      "ZADD board 800 top",
      "ZRANK board leo",
      "histogram board",
      "ZREM board top",
    ],
  },
  {
    name: "scores",
    setup: [
      towers,
      `ZADD jobs ${stamps}`,
      `ZADD words ${words}`,
      "ZADD ends -inf low 0.1 tenth 1.2345678901234567e-300 tiny",
    ],
    shown: [
      "ZRANGE jobs 1735000000100 (1735000100200 BYSCORE",
      "ZADD ends inf high",
      "ZRANK words blueberry",
      "ZRANGE words [apricot (cherry BYLEX",
    ],
  },
  {
    name: "members",
    setup: [`ZADD packed ${odd} ${stamps}`, `ZADD odd ${odd} 6 ${long("a")} 6 ${long("b")}`],
    shown: ["rest packed", 'ZRANK packed "\\x00\\xff\\xfe\\x80"', "rest odd", `ZRANK odd ${long("b")}`, 'ZREM odd ""'],
  },
  {
    name: "rehash",
    setup: [towers, ":fill grown 7"],
    shown: [
      "ZADD grown 1 a 2 b",
      "ZADD grown 3 c",
      "ZSCORE grown c",
      "ZSCAN grown 0",
      "ZMSCORE grown a b",
      "ZPOPMIN grown 9",
    ],
  },
  {
    name: "algebra",
    setup: ["ZADD mon 10 ana 20 bo 5 李雷", "ZADD tue 7 ana 1.5 cy 9 李雷", "SADD vip ana cy", ":fill big 500"],
    shown: [
      "ZUNIONSTORE week 2 mon tue WEIGHTS 2 1",
      "ZINTER 3 mon tue vip AGGREGATE MAX",
      "ZDIFF 2 mon tue",
      "ZUNION 6 mon tue vip big week none",
      "ZINTERCARD 2 mon tue",
    ],
  },
  {
    name: "storage",
    setup: [
      "CONFIG SET hash-max-listpack-entries 3 set-max-intset-entries 600",
      "HSET user name 李雷 city Beijing",
      "SADD ids 7 -32768 300",
      `SADD many ${numbered("", 600)}`,
      `RPUSH long ${numbered("job:", 3000)}`,
      "RPUSH feed a b a",
    ],
    shown: [
      "HSET user age 30 team red",
      "HDEL user city",
      "SADD ids 70000",
      "SADD ids ana",
      "SADD many 600",
      "rest many",
      "LINDEX long 1500",
      "CONFIG SET list-max-listpack-size 3\nRPUSH feed c d e f",
      "RPOP feed 6",
      `HSET born note ${long("")}`,
    ],
  },
  {
    name: "map",
    setup: [
      "GEOADD london -0.1246 51.5007 parliament -0.1195 51.5033 wheel -0.1281 51.508 广场 -0.0984 51.5138 cathedral -0.1419 51.5014 palace",
      ":fill shops 50000 179.9 -17",
    ],
    shown: [
      "GEOADD london -0.127 51.5194 museum",
      "GEOSEARCH london FROMMEMBER wheel BYRADIUS 1.2 km COUNT 2",
      "GEOSEARCH shops FROMLONLAT 179.99 -17 BYBOX 18 12 km",
      "GEORADIUS london 0 80 9000 km",
    ],
  },
  {
    name: "others",
    setup: [`RPUSH queue ${numbered("job:", 40)}`, "MULTI", "ZADD t 1 a", "INCR n"],
    shown: [
      "EXEC",
      `SET note ${long("")} EX 90`,
      "HSET user name 李雷 city Beijing",
      "LPUSH queue first",
      "SADD tags a b",
      "DEL tags",
      "SETBIT seen 70000 1\nBITFIELD seen SET u12 1000 2730",
      "XADD log * item 咖啡 qty 1\nXGROUP CREATE log billing $\nXGROUP CREATE log packers-of-the-night-shift 0",
      "9 XADD log * n 1\nXREADGROUP GROUP packers-of-the-night-shift worker-7f3a9c COUNT 3 STREAMS log >",
    ],
  },
];

/** For Members, alone or above the structure. */
export const meanings: Group[] = [
  ...groups.filter(({ name }) => ["listpack", "conversion", "tiny", "scores", "members", "storage"].includes(name)),
  {
    name: "large",
    setup: [":fill players 200000"],
    shown: [
      "rest players",
      "ZRANGE players 131207 131410 REV",
      "ZINCRBY players 654321 newcomer",
      "ZRANGE players 1000 (500000 BYSCORE LIMIT 2000 3",
      "ZREMRANGEBYRANK players 50000 149999",
    ],
  },
  {
    name: "axes",
    setup: [leaders, hits, `ZADD words ${words}`, "ZADD due <now_ms-1500> a <now_ms+250> b <now_ms+93784000> c"],
    shown: [
      "ZRANGE leaders 41 41 BYSCORE",
      "ZRANGE leaders 70 (34 BYSCORE",
      "ZINCRBY leaders 1e12 ivy",
      "ZADD leaders -inf low",
      "ZCOUNT hits (<now-60> <now>",
      "ZREMRANGEBYSCORE hits -inf <now-60>",
      "ZRANGE due -inf <now_ms> BYSCORE LIMIT 0 1",
      "ZRANGE words [b + BYLEX LIMIT 1 2",
      "ZRANGE words (cat (cats-and-dogs-and-more BYLEX",
      "ZREMRANGEBYLEX words (apple [banana",
    ],
  },
];
