import type { Locale } from "./catalogue.ts";
import { en } from "./en/commands.ts";
import { type CommandName, examples } from "./examples.ts";
import { zh } from "./zh/commands.ts";

export interface CommandDescription {
  summary: string;
  /** Text to run, of one or more lines. */
  example: string;
}

/** `name` is as the reference writes it: "ZADD", "CONFIG GET" or ":fill". */
export function describeCommand(name: string, locale: Locale): CommandDescription {
  const known = name as CommandName;
  return { summary: { en, zh }[locale][known] ?? "", example: examples[known]?.join("\n") ?? "" };
}
