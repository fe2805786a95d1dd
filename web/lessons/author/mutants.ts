// Answers that are one slip away from the model's. An exercise that accepts one probably checks too little.
import { unquoted, wordsOf } from "../judge/printed.ts";

const opposites = [
  "NX XX",
  "GT LT",
  "MIN MAX",
  "EX PX",
  "EXPIRE PEXPIRE",
  "EXPIREAT PEXPIREAT",
  "ZRANGE ZREVRANGE",
  "ZRANK ZREVRANK",
  "ZPOPMIN ZPOPMAX",
  "ZUNION ZINTER",
  "ZUNIONSTORE ZINTERSTORE",
  "ZREMRANGEBYSCORE ZREMRANGEBYRANK",
  "LPUSH RPUSH",
  "LPOP RPOP",
].map((pair) => pair.split(" "));

/** Options that can be left out, with the number of words that each takes. The weights run to the next option. */
const options = new Map([
  ...["NX", "XX", "GT", "LT", "INCR", "REV", "BYSCORE", "BYLEX", "WITHSCORES"].map((name) => [name, 0] as const),
  ...["EX", "PX", "AGGREGATE"].map((name) => [name, 1] as const),
  ["LIMIT", 2],
  ["WEIGHTS", Infinity],
]);

/** Off by one, by a little, by much, and in the wrong unit. */
const near = (value: number): number[] => [value + 1, value - 1, value - 9, value + 500, value / 60, value * 1000];

function numberSlips(word: string): string[] {
  const [, open = "", bound = ""] = /^(\(?)(.*)$/s.exec(word) ?? [];
  const [, clock, offset = "0"] = /^<(now\w*)([+-]\d+)?>$/.exec(bound) ?? [];
  if (/^[+-]?inf$/i.test(bound)) return [bound.startsWith("-") ? "+inf" : "-inf"];
  if (!clock && !/^[+-]?\d+(\.\d+)?$/.test(bound)) return [];
  const written = (value: number): string => (clock ? `<${clock}${value < 0 ? "" : "+"}${value}>` : `${value}`);
  const value = Number(clock ? offset : bound);
  const others = near(value).filter((other) => other !== value && Number.isInteger(other - value));
  return [...others.map((other) => open + written(other)), open ? bound : `(${bound}`, ...(clock ? [offset] : [])];
}

function wordSlips(word: string, isCommand: boolean, keys: string[]): string[] {
  if (word.toUpperCase() === "ZINCRBY") return ["ZADD"];
  const opposite = opposites.find((pair) => pair.includes(word.toUpperCase()));
  if (opposite) return opposite.filter((other) => other !== word.toUpperCase());
  if (isCommand || options.has(word.toUpperCase())) return [];
  const numbers = numberSlips(word);
  if (numbers.length > 0) return numbers;
  const misspelt = word.replace(/["']?$/, "x$&");
  return keys.includes(unquoted(word)) ? [misspelt, ...keys.filter((key) => key !== unquoted(word))] : [misspelt];
}

function withoutOption(words: string[], at: number): string[][] {
  const count = options.get(words[at]?.toUpperCase() ?? "");
  if (count === undefined || at === 0) return [];
  const next = words.findIndex((word, index) => index > at && options.has(word.toUpperCase()));
  return [[...words.slice(0, at), ...words.slice(Math.min(at + 1 + count, next < 0 ? Infinity : next))]];
}

function lineSlips(line: string, keys: string[], free: string[]): string[] {
  const words = wordsOf(line);
  if (free.includes(words[0] ?? "")) return [];
  const changed = words.flatMap((word, at) => {
    if (free.includes(word)) return [];
    const replaced = wordSlips(word, at === 0, keys).map((slip) =>
      words.map((old, index) => (index === at ? slip : old)),
    );
    return [...replaced, ...withoutOption(words, at)];
  });
  return ["", ...changed.map((slipped) => slipped.join(" "))];
}

/** `keys` are those of the data. `free` are words that the learner may choose; a command's name frees its line. */
export function alteredAnswers(answer: string, keys: string[], free: string[]): string[] {
  const lines = answer.split("\n");
  const altered = lines.flatMap((line, at) =>
    lineSlips(line, keys, free).map((slip) => [...lines.slice(0, at), slip, ...lines.slice(at + 1)]),
  );
  return [...new Set(altered.map((each) => each.filter(Boolean).join("\n")))].filter(Boolean);
}

/** The answer after a command that destroys some of the data. */
export function destructiveAnswers(answer: string, keys: string[]): string[] {
  return keys
    .map((key) => (/[\s"']/.test(key) ? JSON.stringify(key) : key))
    .flatMap((key) => [`DEL ${key}`, `ZPOPMIN ${key}`, `EXPIRE ${key} 5`])
    .map((command) => `${command}\n${answer}`);
}
