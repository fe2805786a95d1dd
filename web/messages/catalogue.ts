import { baseLocale, type Locale, languages, locales } from "./languages.ts";

export type { Locale };
export type Value = string | number;

/** A run of a sentence: the template's own words, or the value at `index`. */
export interface Part {
  text: string;
  index?: number;
}

export interface Translate<Id extends string> {
  (id: Id, ...values: Value[]): string;
  /** The same sentence in runs, so that values can be styled while they stay text. */
  parts(id: Id, ...values: Value[]): Part[];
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
  return Number.isSafeInteger(value) ? String(value).replace(/\B(?=(\d{3})+$)/g, ",") : value.toLocaleString("en");
}

/** `{0}` is a value; `{0|one|many}` is a word chosen by whether that value is 1. Numbers get thousands separators. */
function fill(template: string, values: Value[]): Part[] {
  const parts = template.split(/\{(\d+(?:\|[^|}]*\|[^|}]*)?)\}/).map((piece, position): Part => {
    if (position % 2 === 0) return { text: piece };
    const [index, one, many] = piece.split("|");
    const value = values[Number(index)] ?? "";
    if (one !== undefined && many !== undefined) return { text: String(value) === "1" ? one : many };
    return { text: typeof value === "number" ? grouped(value) : value, index: Number(index) };
  });
  return parts.filter((part) => part.text !== "");
}

function translator<Id extends string>(templates: Record<Id, string>): Translate<Id> {
  const parts = (id: Id, ...values: Value[]): Part[] => fill(templates[id], values);
  const text = (id: Id, ...values: Value[]): string =>
    parts(id, ...values)
      .map((part) => part.text)
      .join("");
  return Object.assign(text, { parts });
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
