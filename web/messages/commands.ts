import type { Locale } from "./catalogue.ts";
import { type CommandName, examples, onlyShown } from "./examples.ts";
import { commands } from "./languages.ts";

export interface CommandDescription {
  summary: string;
  /** Text to run, of one or more lines. */
  example: string;
  /** The example leaves the user's data and settings alone. */
  harmless: boolean;
}

/** `name` is as the reference writes it: "ZADD", "CONFIG GET" or ":fill". */
export function describeCommand(name: string, locale: Locale): CommandDescription {
  const known = name as CommandName;
  return {
    summary: commands[locale][known] ?? "",
    example: examples[known]?.join("\n") ?? "",
    harmless: !onlyShown.includes(known),
  };
}
