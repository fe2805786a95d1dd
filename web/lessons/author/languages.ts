import { type Locale, perLocale } from "../../messages/catalogue.ts";
import { baseLocale, locales } from "../../messages/languages.ts";
import type { Localized } from "../types.ts";

export const isLocale = (name: string): name is Locale => (locales as string[]).includes(name);

/** The translation that an author has called by its name or its country, in place of its code. */
export function translationNamed(word: string): Locale | undefined {
  const namesOf = (locale: Locale): (string | undefined)[] => [
    ...locales.map((spoken) => new Intl.DisplayNames(spoken, { type: "language" }).of(locale)),
    new Intl.Locale(locale).maximize().region,
  ];
  const isNamed = (locale: Locale): boolean =>
    namesOf(locale).some((name) => name?.toLowerCase() === word.toLowerCase());
  return locales.find((locale) => locale !== baseLocale && locale !== word.toLowerCase() && isNamed(locale));
}

export const blank = (): Localized => perLocale(() => "");
