// Questions on using sorted sets. None holds its answer: the engine runs the script.
import type { Draw } from "../random.ts";
import { among, members, type ReplyQuestion, shuffled, type Teaching, type WriteQuestion, zadd } from "./question.ts";

/** Five members in order, and a command that adds them out of order. */
function board(draw: Draw, key = "board") {
  const set = members(draw, 5);
  return { set, setup: zadd(key, shuffled(draw, set)) };
}

/** Two sets with two members in common. */
function days(draw: Draw): string[] {
  const set = shuffled(draw, members(draw, 4));
  const later = set.slice(1).map(({ name }) => ({ name, score: 1 + draw(9) }));
  return [zadd("mon", set.slice(0, 3)), zadd("tue", shuffled(draw, later))];
}

const reply = (taught: Teaching, ...script: string[]): ReplyQuestion => ({ kind: "reply", taught, script });

export const replies: ((draw: Draw) => ReplyQuestion)[] = [
  (draw) => {
    const set = members(draw, 5);
    const tied = set.slice(1, 4);
    for (const member of tied) member.score = 30;
    const command = `${draw(2) ? "ZRANK" : "ZREVRANK"} board ${among(draw, tied).name}`;
    return reply(["ties", 1], zadd("board", shuffled(draw, set)), command);
  },
  (draw) => {
    const { set, setup } = board(draw);
    const [low, high] = [among(draw, set, 0, 2).score, among(draw, set, 3).score];
    return reply(
      ["ranges", 2],
      setup,
      `ZCOUNT board ${[`(${low} ${high}`, `${low} (${high}`, `(${low} (${high}`][draw(3)]}`,
    );
  },
  (draw) =>
    reply(
      ["ranges", 1],
      board(draw).setup,
      `ZRANGE board ${["1 2", "-2 -1", "1 -3", "2 3"][draw(4)]}${draw(2) ? " REV" : ""}`,
    ),
  (draw) => {
    const { set, setup } = board(draw);
    return reply(
      ["ranges", 2],
      setup,
      `ZRANGE board ${among(draw, set, 0, 2).score} +inf BYSCORE LIMIT ${1 + draw(2)} 2`,
    );
  },
  (draw) => {
    const { set, setup } = board(draw);
    const { name, score } = among(draw, set, 1);
    const write = `ZADD board ${["GT", "LT", "NX", "XX"][draw(4)]} ${score + (draw(2) ? 7 : -7)} ${name}`;
    return { ...reply(["first-steps", 3], setup, write, `ZSCORE board ${name}`), telling: 1 };
  },
  (draw) => {
    const { set, setup } = board(draw);
    const { name } = among(draw, set, 0, 3);
    return reply(["leaderboard", 2], setup, `ZINCRBY board ${12 + 10 * draw(2)} ${name}`, `ZREVRANK board ${name}`);
  },
  (draw) => {
    const how = ["", " AGGREGATE MIN", " WEIGHTS 1 10"][draw(3)];
    return reply(["combining", 2], ...days(draw), `ZINTER 2 mon tue${how} WITHSCORES`);
  },
  (draw) => reply(["delay-queue", 2], board(draw, "jobs").setup, "ZPOPMIN jobs", "ZPOPMIN jobs"),
];

function write(
  taught: Teaching,
  task: WriteQuestion["task"],
  script: string[],
  variation: string,
  changedKey?: string,
): WriteQuestion {
  const check = changedKey ? `ZRANGE ${changedKey} 0 -1 WITHSCORES` : "reply";
  return { kind: "write", taught, task, script, variation, check };
}

export const writes: ((draw: Draw) => WriteQuestion)[] = [
  (draw) => {
    const count = 2 + draw(3);
    const script = [board(draw).setup, `ZRANGE board 0 ${count - 1} REV`];
    return write(["leaderboard", 2], ["top", count, "board"], script, "ZADD board 900 max 800 sam 1 lou");
  },
  (draw) => {
    const { set, setup } = board(draw);
    const [low, high] = [among(draw, set, 0, 2).score, among(draw, set, 3).score];
    const variation = `ZADD board ${low - 0.5} lou ${high - 0.5} sam ${low + 1} max`;
    return write(
      ["ranges", 2],
      ["between", "board", low, high],
      [setup, `ZRANGE board ${low} (${high} BYSCORE`],
      variation,
    );
  },
  (draw) => {
    const { set, setup } = board(draw);
    const [{ name }, points] = [among(draw, set), 2 + draw(8)];
    const script = [setup, `ZINCRBY board ${points} ${name}`];
    return write(["leaderboard", 1], ["points", name, points, "board"], script, `ZADD board 100 ${name}`, "board");
  },
  (draw) => {
    const count = 2 + draw(2);
    const script = [board(draw).setup, `ZREMRANGEBYRANK board 0 ${-count - 1}`];
    return write(["leaderboard", 3], ["trim", count, "board"], script, "ZADD board 900 max 1 lou", "board");
  },
  (draw) => {
    const { set, setup } = board(draw);
    const { name, score } = among(draw, set);
    const better = score + 1 + draw(20);
    const script = [setup, `ZADD board GT ${better} ${name}`];
    return write(["first-steps", 3], ["record", name, better, "board"], script, `ZADD board 100 ${name}`, "board");
  },
  (draw) => {
    const weight = 2 + draw(3);
    const script = [...days(draw), `ZUNIONSTORE week 2 mon tue WEIGHTS 1 ${weight}`];
    return write(["combining", 1], ["union", "week", "mon", "tue", weight], script, "ZADD tue 50 sam", "week");
  },
  (draw) => {
    const { set, setup } = board(draw, "hits");
    const { score } = among(draw, set, 1, 3);
    const script = [setup, `ZREMRANGEBYSCORE hits -inf ${score}`];
    return write(["rate-limiter", 2], ["forget", "hits", score], script, `ZADD hits 1 lou ${score + 0.5} sam`, "hits");
  },
];
