// The six commands' work, which every contender gets alike, in the browser or in Node.
import { type Draw, seededDraw } from "../lessons/random.ts";
import { incrementAt, memberAt, scoreAt } from "./inputs.ts";

export const six = ["ZADD", "ZINCRBY", "ZSCORE", "ZRANK", "ZRANGE", "ZREM"] as const;
export type Six = (typeof six)[number];
/** Nanoseconds for each command. */
export type Times = Record<Six, number>;

export type Command = (string | number | Uint8Array)[];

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
  answer(command: Six, operation: Operation): unknown;
}

export async function load(contender: Contender, { members, keys }: Plan): Promise<void> {
  const draw = seededDraw(0);
  const piece = 10_000;
  for (let key = 0; key < keys; key++) {
    for (let first = 0; first < members; first += piece) {
      const indexes = Array.from({ length: Math.min(piece, members - first) }, (_, i) => first + i);
      await contender.load(
        `k${key}`,
        indexes.map(memberAt),
        indexes.map((index) => scoreAt(index, draw)),
      );
    }
  }
}

/** ZADD adds new members and ZREM removes them again, so the six in turn leave the sets at their size. */
export function batchOf(command: Six, { members, keys, batch }: Plan, draw: Draw): Operation[] {
  return Array.from({ length: batch }, (_, i) => {
    const index = command === "ZADD" || command === "ZREM" ? members + i : draw(members);
    return {
      key: ["k", i % keys].join(""),
      member: memberAt(index),
      score: (command === "ZINCRBY" ? incrementAt : scoreAt)(index, draw),
      rank: draw(members - 10),
    };
  });
}

export async function round(contender: Contender, plan: Plan, seed: number): Promise<Times> {
  const draw = seededDraw(seed);
  const times = Object.fromEntries(six.map((command) => [command, 0])) as Times;
  for (let cycle = 0; cycle < plan.cycles; cycle++) {
    for (const command of six) {
      const milliseconds = await contender.time(command, batchOf(command, plan, draw));
      times[command] += (milliseconds * 1e6) / (plan.batch * plan.cycles);
    }
  }
  return times;
}

/** What a short round is answered, in a form that all contenders share. Each has its own way to say "added". */
export async function answers(contender: Contender, plan: Plan): Promise<unknown[]> {
  const draw = seededDraw(0);
  const replies = [];
  for (const command of six) {
    for (const operation of batchOf(command, { ...plan, batch: 30 }, draw)) {
      const reply = await contender.answer(command, operation);
      if (command !== "ZADD" && command !== "ZREM") replies.push(Array.isArray(reply) ? reply : Number(reply));
    }
  }
  return replies;
}

export function argumentsOf(command: Six, { key, member, score, rank }: Operation): (string | number)[] {
  if (command === "ZADD" || command === "ZINCRBY") return [key, score, member];
  return command === "ZRANGE" ? [key, rank, rank + 9] : [key, member];
}

/** Commands as a RESP stream. */
export function encode(commands: Command[]): Uint8Array {
  const encoder = new TextEncoder();
  const parts: Uint8Array[] = [];
  let text = "";
  for (const args of commands) {
    text += `*${args.length}\r\n`;
    for (const arg of args) {
      if (typeof arg === "object") {
        parts.push(encoder.encode(`${text}$${arg.length}\r\n`), arg);
        text = "\r\n";
      } else {
        const word = String(arg);
        text += `$${/^[ -~]*$/.test(word) ? word.length : encoder.encode(word).length}\r\n${word}\r\n`;
      }
    }
  }
  parts.push(encoder.encode(text));
  const bytes = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}
