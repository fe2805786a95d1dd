import { catalogue, type Locale, type Part } from "../messages/catalogue.ts";
import { narration as narrated, stage, sums } from "../messages/languages.ts";
import type { Phrase, Sentence, Status } from "../wire.gen.ts";

export const stageWords = catalogue(stage);
export const sumNames = catalogue(sums);
const narration = catalogue(narrated);

export type Words = (typeof stageWords)[Locale];

export function sentence({ id, values }: Sentence, locale: Locale): Part[] {
  const words = narration[locale];
  return words.named(
    id,
    values.map(({ name, value, word }) => ({ name, value: word ? words(value as Phrase) : value })),
  );
}

/** A time in its two largest units. */
export function duration(milliseconds: number, words: Words): string {
  if (milliseconds < 10_000) return words("seconds", milliseconds / 1000);
  const seconds = Math.round(milliseconds / 1000);
  const units = [
    ["days", Math.floor(seconds / 86_400)],
    ["hours", Math.floor(seconds / 3600) % 24],
    ["minutes", Math.floor(seconds / 60) % 60],
    ["seconds", seconds % 60],
  ] as const;
  const first = units.findIndex(([, count]) => count > 0);
  const shown = units.slice(first, first + 2).filter(([, count]) => count > 0);
  return shown.map(([unit, count]) => words(unit, count)).join(" ");
}

export function encodingName({ type, encoding, converting }: Status): string {
  if (converting && type === "zset") return `listpack → ${encoding}`;
  if (type === "zset") return encoding === "listpack" ? encoding : `${encoding} + dict`;
  return type === encoding ? type : `${type} · ${encoding}`;
}

export function lengthText(type: string, length: number, words: Words): string {
  const units = {
    zset: "members",
    set: "members",
    hash: "fields",
    list: "elements",
    string: "bytes",
    stream: "streamEntries",
  } as const;
  return type in units ? words(units[type as keyof typeof units], length) : "";
}
