export const setLimit = "CONFIG SET zset-max-listpack-entries";
const lowLimit = `${setLimit} 4`;
const players = "ZADD demo:board 12 ivy 34 omar 41 zoe 41 李雷 56 ken 70 ana 73 bo 81 raj 88 mia 99 leo";

const towers = `DEL demo:board
${lowLimit}
:heights 1 2 1 4 1 2 1 2 1 3
${players}`;

const fourPairs = `${lowLimit}
DEL demo:team
ZADD demo:team 120 ivy 340 omar 415 zoe`;

/** Each example starts its own keys afresh, so it runs the same in any workspace and leaves the user's keys alone. */
export const examples = {
  inside: {
    rank: `${towers}\nZRANK demo:board mia`,
    insert: `${towers}\n:heights 3\nZADD demo:board 65 kim`,
    remove: `${towers}\nZREM demo:board 李雷`,
    range: `${towers}\nZRANGE demo:board (56 88 BYSCORE WITHSCORES`,
    listpack: `${fourPairs}\nZADD demo:team 200 ken`,
    convert: `${fourPairs} 560 ken\n:heights 1 2 3 1 2\nZADD demo:team 702 ana`,
    million: "DEL demo:players\n:fill demo:players 1000000\nZRANK demo:players mia",
    tree: `DEL demo:board\n${lowLimit}\n:index btree\n:fanout 4\n${players}\nZRANK demo:board mia`,
  },
  atWork: {
    leaderboard: `DEL demo:game
ZADD demo:game 820 ana 640 bo 910 cy 475 dee 705 eli 530 fay
ZINCRBY demo:game 200 bo
ZRANGE demo:game 0 2 REV WITHSCORES`,
    queue: `DEL demo:jobs
ZADD demo:jobs <now-90> email <now-30> refund <now+60> report <now+180> backup <now+300> digest
ZRANGE demo:jobs -inf <now> BYSCORE`,
    prefix: `DEL demo:terms
ZADD demo:terms 0 range 0 rank 0 read 0 redis 0 redo 0 reduce 0 score 0 span
ZRANGE demo:terms [red (ree BYLEX`,
    union: `DEL demo:today demo:yesterday
ZADD demo:today 30 go 12 redis 8 wasm
ZADD demo:yesterday 10 go 60 redis 20 rust
ZUNIONSTORE demo:hot 2 demo:today demo:yesterday WEIGHTS 1 0.5`,
    nearby: `DEL demo:sights
GEOADD demo:sights -0.1246 51.5007 parliament -0.1195 51.5033 wheel -0.1281 51.508 square -0.0984 51.5138 cathedral -0.1419 51.5014 palace
GEOSEARCH demo:sights FROMMEMBER wheel BYRADIUS 1.2 km`,
  },
};

/** What follows the opening example of index.html. Each click runs a step's next script. */
export const nextSteps = {
  nextInsert: [
    ":heights 3\nZADD board 65 kim",
    "ZADD board 20 韩梅梅",
    ":heights 5\nZADD board 85 sam",
    "ZADD board 41 uma",
    "ZADD board 5 eve",
  ],
  nextConvert: [examples.inside.convert],
  nextMillion: [examples.inside.million],
};
