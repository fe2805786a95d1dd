// The six commands' work, which every contender gets alike, in the browser or in Node.
import { seededDraw } from "../lessons/random.ts";

export const six = ["ZADD", "ZINCRBY", "ZSCORE", "ZRANK", "ZRANGE", "ZREM"] as const;
export type Six = (typeof six)[number];
/** Nanoseconds for each command. */
export type Times = Record<Six, number>;

export type Command = (string | number)[];

export interface Operation {
  key: string;
  member: string;
  score: number;
  rank: number;
}

/** Small sets come in numbers, so that a batch lasts long enough to time. */
export interface Plan {
  members: number;
  keys: number;
  batch: number;
  cycles: number;
}

export interface Contender {
  load(key: string, members: string[], scores: number[]): unknown;
  /** Returns the milliseconds that the batch took. */
  time(command: Six, batch: Operation[]): number | Promise<number>;
}

/** Twelve bytes, different for each index, and a flat string as one read from a request would be. */
export function memberAt(index: number): string {
  return ["m:", String(Math.imul(index, 0x9e3779b1) >>> 0).padStart(10, "0")].join("");
}

const scoreLimit = 1_000_000_000;

export async function load(contender: Contender, { members, keys }: Plan): Promise<void> {
  const draw = seededDraw(0);
  const piece = 10_000;
  for (let key = 0; key < keys; key++) {
    for (let first = 0; first < members; first += piece) {
      const names = Array.from({ length: Math.min(piece, members - first) }, (_, i) => memberAt(first + i));
      await contender.load(
        `k${key}`,
        names,
        names.map(() => draw(scoreLimit)),
      );
    }
  }
}

/** ZADD adds new members and ZREM removes them again, so a round leaves the sets at their size. */
export async function round(contender: Contender, plan: Plan, seed: number): Promise<Times> {
  const draw = seededDraw(seed);
  const times = Object.fromEntries(six.map((command) => [command, 0])) as Times;
  for (let cycle = 0; cycle < plan.cycles; cycle++) {
    for (const command of six) {
      const isNew = command === "ZADD" || command === "ZREM";
      const batch = Array.from({ length: plan.batch }, (_, i) => ({
        key: `k${i % plan.keys}`,
        member: memberAt(isNew ? plan.members + i : draw(plan.members)),
        score: command === "ZINCRBY" ? draw(scoreLimit) - scoreLimit / 2 : draw(scoreLimit),
        rank: draw(plan.members - 10),
      }));
      times[command] += ((await contender.time(command, batch)) * 1e6) / (plan.batch * plan.cycles);
    }
  }
  return times;
}

export function argumentsOf(command: Six, { key, member, score, rank }: Operation): (string | number)[] {
  if (command === "ZADD" || command === "ZINCRBY") return [key, score, member];
  return command === "ZRANGE" ? [key, rank, rank + 9] : [key, member];
}

/** Commands as a RESP stream. */
export function encode(commands: Command[]): Uint8Array {
  const encoder = new TextEncoder();
  const bulk = (text: string): string =>
    `$${/^[ -~]*$/.test(text) ? text.length : encoder.encode(text).length}\r\n${text}\r\n`;
  return encoder.encode(
    commands.map((args) => `*${args.length}\r\n${args.map((arg) => bulk(String(arg))).join("")}`).join(""),
  );
}
