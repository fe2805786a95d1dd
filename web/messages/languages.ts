// The one place that lists the languages. Each area has a line of its own, so that a script takes only those that it uses.
import * as en from "./en/index.ts";
import * as zh from "./zh/index.ts";

/** By the first part of a language tag. Ideographs need taller lines, and less width. */
export const languages = { en: en.language, zh: zh.language };

export const browser = { en: en.browser, zh: zh.browser };
export const commands = { en: en.commands, zh: zh.commands };
export const console = { en: en.console, zh: zh.console };
export const element = { en: en.element, zh: zh.element };
export const embed = { en: en.embed, zh: zh.embed };
export const handouts = { en: en.handouts, zh: zh.handouts };
export const hints = { en: en.hints, zh: zh.hints };
export const lessons = { en: en.lessons, zh: zh.lessons };
export const listings = { en: en.listings, zh: zh.listings };
export const live = { en: en.live, zh: zh.live };
export const narration = { en: en.narration, zh: zh.narration };
export const selftest = { en: en.selftest, zh: zh.selftest };
export const session = { en: en.session, zh: zh.session };
export const site = { en: en.site, zh: zh.site };
export const stage = { en: en.stage, zh: zh.stage };
export const sums = { en: en.sums, zh: zh.sums };

/** The engine's table has these in the base language. */
export const costs = { zh: zh.costs };

export type Locale = keyof typeof languages;
export const locales = /* @__PURE__ */ Object.keys(languages) as Locale[];

/** What programs read, what lessons are first written in, and what stands in for a language that we lack. */
export const baseLocale = "en";
