/** A small seeded generator, so that a failure names a run that can be repeated. */
export function seeded(seed) {
  let state = seed;
  const below = (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
  return { below, pick: (choices) => choices[below(choices.length)] };
}

const sets = { few: 9, some: 200, many: 60_000 };
export const fills = Object.entries(sets).map(([key, count]) => `:fill ${key} ${count}`);

export function randomViewport({ below }) {
  return { width: 340 + below(below(2) ? 200 : 1300), height: 620 + below(400) };
}

export function randomCommand({ below, pick }) {
  const key = pick(["few", "some", "many", "many"]);
  const rank = below(sets[key]);
  const score = below(sets[key] * 10);
  return pick([
    `ZRANGE ${key} ${rank} ${rank + below(4)}`,
    `ZADD ${key} ${score} new${rank}\n${pick(["ZRANK", "ZREVRANK"])} ${key} new${rank}`,
    `ZCOUNT ${key} (${score >> 1} ${score}`,
    `ZRANGE ${key} ${score >> 1} +inf BYSCORE LIMIT ${below(3)} 2`,
    `ZINCRBY ${key} ${score} mover`,
    `ZREMRANGEBYRANK ${key} ${rank} ${rank}`,
    "ZUNION 2 few some",
  ]);
}
