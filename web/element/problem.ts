import type { Locale } from "../messages/catalogue.ts";
import { noticeText, SessionError } from "../session/index.ts";

/** An error that can be worded in the language of the moment. */
export class Problem extends Error {
  constructor(readonly words: (locale: Locale) => string) {
    super(words("en"));
  }
}

export function problemText(error: unknown, locale: Locale): string {
  if (error instanceof Problem) return error.words(locale);
  if (error instanceof SessionError) return noticeText(error.notice, locale);
  return error instanceof Error ? error.message : String(error);
}
