import type { Locale } from "./catalogue.ts";
import { costWords } from "./zh/costs.ts";

/** A complexity from the engine's command table, such as "O(log N) per member". */
export function costText(complexity: string, locale: Locale): string {
  const [, formula, words = ""] = /^(?:(O\([^)]*\)),? )?(.*)$/.exec(complexity) ?? [];
  const translated = locale === "zh" && costWords[words];
  if (!translated) return complexity;
  return formula ? `${formula}（${translated}）` : translated;
}
