import { type Locale, perLocale } from "../../messages/catalogue.ts";
import { locales } from "../../messages/languages.ts";
import type { Localized } from "../types.ts";

export const isLocale = (name: string): name is Locale => (locales as string[]).includes(name);

export const blank = (): Localized => perLocale(() => "");
