import type { Hint } from "../wire.gen.ts";
import { catalogue, type Locale } from "./catalogue.ts";
import { hints } from "./languages.ts";

const hintWords = catalogue(hints);

/** Why a line was passed over, in a word or two. */
export function reasonText(hint: Hint, locale: Locale): string {
  return hintWords[locale](hint.id, ...hint.values);
}

/** A hint's sentence. What it offers to run is for the caller to add. */
export function hintText(hint: Hint, locale: Locale): string {
  if (hint.id === "passedClientCode") return hintWords[locale]("clientCode");
  const text = reasonText(hint, locale);
  return hint.id.startsWith("passed") ? hintWords[locale]("notRun", text) : text;
}

export function offeredBy({ fix, choices }: Hint): string[] {
  return fix ? [fix] : choices;
}

export function isHeld(hint: Hint | null): hint is Hint & { id: `held${string}` } {
  return hint?.id.startsWith("held") ?? false;
}
