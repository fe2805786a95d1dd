import { baseLocale, type Locale, languages, locales } from "./languages.ts";

export type { Locale };
export type Value = string | number;

/** A run of a sentence: the template's own words, or the value at `index`. */
export interface Part {
  text: string;
  index?: number;
}

export const plainText = (parts: Part[]): string => parts.map(({ text }) => text).join("");

export interface Translate<Id extends string> {
  (id: Id, ...values: Value[]): string;
  /** The same sentence in runs, so that values can be styled while they stay text. */
  parts(id: Id, ...values: Value[]): Part[];
  /** Likewise, for a sentence that calls its values by name. */
  named(id: Id, values: { name: string; value: Value }[]): Part[];
}

/** The first of some language tags that we have. */
export function localeOf(...languageTags: string[]): Locale {
  const wanted = languageTags.map((tag) => tag.toLowerCase().split(/[^a-z]/)[0] as Locale);
  return wanted.find((locale) => locales.includes(locale)) ?? baseLocale;
}

export function languageTagOf(locale: Locale): string {
  return languages[locale].tag;
}

/** With thousands separators. Whole numbers do without Intl, whose first use takes a page a display frame. */
export function grouped(value: number): string {
  if (!Number.isSafeInteger(value)) return value.toLocaleString("en");
  return Math.abs(value) < 1000 ? String(value) : String(value).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** A storyboard measures the sentence of every step, and most of them come many times. */
const pieces = new Map<string, string[]>();

function piecesOf(template: string): string[] {
  if (!pieces.has(template)) pieces.set(template, template.split(/\{(\w+(?:\|[^|}]*\|[^|}]*)?)\}/));
  return pieces.get(template) as string[];
}

/** `{0}` or `{name}` is a value; `{0|one|many}` is a word chosen by whether that value is 1. Numbers are grouped. */
function fill(template: string, values: Value[], names?: string[]): Part[] {
  const parts = piecesOf(template).map((piece, position): Part => {
    if (position % 2 === 0) return { text: piece };
    const [name = "", one, many] = piece.split("|");
    const index = names ? names.indexOf(name) : Number(name);
    const value = values[index] ?? "";
    if (one !== undefined && many !== undefined) return { text: String(value) === "1" ? one : many };
    return { text: typeof value === "number" ? grouped(value) : value, index };
  });
  return parts.filter((part) => part.text !== "");
}

function translator<Id extends string>(templates: Record<Id, string>): Translate<Id> {
  const parts = (id: Id, ...values: Value[]): Part[] => fill(templates[id], values);
  const text = (id: Id, ...values: Value[]): string =>
    templates[id].includes("{") ? plainText(parts(id, ...values)) : templates[id];
  const named: Translate<Id>["named"] = (id, values) =>
    fill(
      templates[id],
      values.map(({ value }) => value),
      values.map(({ name }) => name),
    );
  return Object.assign(text, { parts, named });
}

/** Makes a value for each language. */
export function perLocale<T>(make: (locale: Locale) => T): Record<Locale, T> {
  return Object.fromEntries(locales.map((locale) => [locale, make(locale)])) as Record<Locale, T>;
}

/** Takes an area of languages.ts. The compiler refuses one that lacks a language, or an id in any language. */
export function catalogue<Id extends string>(
  area: Record<typeof baseLocale, Record<Id, string>> & Record<Locale, Record<NoInfer<Id>, string>>,
): Record<Locale, Translate<Id>> {
  return perLocale((locale) => translator<Id>(area[locale]));
}
