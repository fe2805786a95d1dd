export type Locale = "en" | "zh";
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

export function localeOf(languageTag: string): Locale {
  return languageTag.toLowerCase().startsWith("zh") ? "zh" : "en";
}

export function languageTagOf(locale: Locale): string {
  return locale === "zh" ? "zh-CN" : "en";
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

/** Pairs an area's two catalogues. The compiler refuses a Chinese one that lacks an id. */
export function catalogue<Id extends string>(
  en: Record<Id, string>,
  zh: Record<NoInfer<Id>, string>,
): Record<Locale, Translate<Id>> {
  return { en: translator(en), zh: translator(zh) };
}
