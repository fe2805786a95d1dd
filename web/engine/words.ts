import { catalogue, type Locale } from "../messages/catalogue.ts";
import { hintText, offeredBy } from "../messages/hints.ts";
import { session } from "../messages/languages.ts";
import type { Hint } from "../wire.gen.ts";
import type { Result } from "./engine.d.ts";

/** Something that the playground says, as opposed to Redis. */
export interface Notice {
  id: keyof typeof session.en;
  values: string[];
}

export interface Answered {
  readonly command: string;
  readonly output: string;
  readonly failed: boolean;
  readonly hint: Hint | null;
  readonly notice: Notice | null;
}

const words = catalogue(session);

export function noticeText({ id, values }: Notice, locale: Locale): string {
  return words[locale](id, ...values);
}

/** A line's answer as plain text. A notice is the error where Redis gave none, and otherwise a hint. */
export function resultOf({ command, output, failed, hint, notice }: Answered, locale: Locale): Result {
  if (!notice && !hint) return { command, output };
  const notes = [notice && noticeText(notice, locale), hint && hintText(hint, locale)].filter((note) => note !== null);
  const result: Result = { command, output: failed && notice && !output ? `(error) ${notes.shift()}` : output };
  const offered = hint ? offeredBy(hint).map((text) => words[locale]("fix", text)) : [];
  if (offered.length > 0) notes.push(offered.join("\n"));
  if (notes.length > 0) result.hint = notes.join(" ");
  return result;
}
