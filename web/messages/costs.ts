import type { CommandEntry } from "../wire.gen.ts";
import { baseLocale, costs, type Locale } from "./languages.ts";

/** A command's complexity, such as "O(log N) per member". */
export function costText({ complexity, formula, note }: CommandEntry, locale: Locale): string {
  return locale === baseLocale || !note ? complexity : costs[locale][note].replace("{0}", formula);
}
