import type { Hint } from "../wire.gen.ts";
import { catalogue, type Locale } from "./catalogue.ts";
import { hints } from "./languages.ts";

const hintWords = catalogue(hints);

/** A hint's sentence. Its correction, `hint.fix`, is for the caller to offer. */
export function hintText(hint: Hint, locale: Locale): string {
  return hintWords[locale](hint.id, ...hint.values);
}
