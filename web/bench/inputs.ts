// Members and scores as varied as real ones. Each call builds its string anew, as reading a request would.
import type { Draw } from "../lessons/random.ts";

const names = ["al", "mia", "omar", "sofia", "nikolai", "maximilian"];
const hanzi = "王李张刘陈杨黄赵周吴明华伟芳娜静磊洋勇艳杰涛超霞平刚桂英龙凤云海";

function scramble(index: number): number {
  const mixed = Math.imul(index ^ (index >>> 15), 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 13), 0x85ebca6b) >>> 0;
}

const inHanzi = (value: number): string[] => [...value.toString(32)].map((digit) => hanzi.charAt(parseInt(digit, 32)));
const hex = (value: number): string => value.toString(16).padStart(8, "0");

/** Each spells the index somewhere, so that no two members are the same. */
const styles: ((index: number, noise: number) => (string | number)[])[] = [
  (index) => ["u", index.toString(36)],
  (index, noise) => [names[noise % names.length] as string, "_", index],
  (index) => ["user:", 1_000_000 + index],
  (index, noise) => ["order:2026:", noise % 1000, ":", index],
  (index, noise) => [names[noise % names.length] as string, ".", index.toString(36), "@mail.example.com"],
  (index, noise) => [hex(scramble(noise)), "-", hex(noise).slice(4), "-4000-8000-0000", hex(index)],
  (index) => inHanzi(index),
  (index, noise) => ["玩家", ...inHanzi(noise >>> (noise % 24)), index],
];

/** From 2 to 36 bytes, and Chinese one time in four. Joining makes a flat string, where + would make a rope. */
export function memberAt(index: number): string {
  const noise = scramble(index);
  return (styles[noise >>> 29] as (typeof styles)[number])(index, noise % 2 ** 29).join("");
}

interface Kind {
  score(draw: Draw): number;
  step(draw: Draw): number;
}

const signed = (draw: Draw, size: number): number => (draw(2) ? 1 : -1) * (1 + draw(size));
const points: Kind = { score: (draw) => draw(1e6), step: (draw) => signed(draw, 500_000) };
const times: Kind = { score: (draw) => 1_800_000_000_000 + draw(1e9), step: (draw) => signed(draw, 5e8) };
const prices: Kind = { score: (draw) => draw(1e8) / 100, step: (draw) => signed(draw, 5e7) / 100 };
const ratios: Kind = { score: (draw) => draw(1e9) / 997, step: (draw) => signed(draw, 5e8) / 997 };
const tied: Kind = { score: (draw) => draw(100), step: (draw) => signed(draw, 5) };
const kinds = [points, times, prices, ratios, tied, tied];

/** A member keeps its kind of score, so that increments leave the mix as it is. */
const kindAt = (index: number): Kind => kinds[index % kinds.length] as Kind;

/** A third are integers, a third are fractions, and a third share about a hundred values. */
export const scoreAt = (index: number, draw: Draw): number => kindAt(index).score(draw);
export const incrementAt = (index: number, draw: Draw): number => kindAt(index).step(draw);
