import { html, nothing, type TemplateResult } from "lit";
import type { Locale } from "../messages/catalogue.ts";
import { describeCommand } from "../messages/commands.ts";
import { costText } from "../messages/costs.ts";
import type { CommandEntry } from "../wire.gen.ts";
import { commandText } from "./entry.ts";
import { runButton } from "./run-button.ts";
import { consoleWords } from "./words.ts";

export const families = [
  "sorted-set",
  "directive",
  "string",
  "hash",
  "list",
  "set",
  "geo",
  "pubsub",
  "stream",
  "bitmap",
  "hyperloglog",
  "generic",
  "transactions",
  "scripting",
  "connection",
  "server",
] as const;

/** An answer to HELP. It is the console's own, so it is no entry of the session. */
export interface HelpPage {
  /** The id of the entry that it follows. */
  after: number;
  topic: string;
  reference: CommandEntry[];
}

/** The topic that a line asks about, "" for none, or undefined if the line is not a call for help. */
export function helpTopic(line: string): string | undefined {
  const match = /^(?:help|\?)(?:\s+(.*))?$/i.exec(line.trim());
  return match ? (match[1] ?? "").replace(/\s+/g, " ") : undefined;
}

/** A command's arguments, meaning, cost and an example. Without `run`, as in a transaction, the example is only shown. */
export function commandHelp(command: CommandEntry, locale: Locale, run?: (text: string) => void): TemplateResult {
  const { summary, example, harmless } = describeCommand(command.name, locale);
  const t = consoleWords[locale];
  const shown = html`<div class="summary">${example.split("\n").map((line) => html`<div class="mono">${line}</div>`)}<span class="cost">${t(harmless ? "exampleInTransaction" : "typeExample")}</span></div>`;
  return html`<div class="syntax"><b>${command.name}</b> ${command.syntax}</div>
    <div class="summary">${summary} <span class="cost">${costText(command, locale)}</span></div>
    ${harmless && run ? runButton(example, `${t("runExample")}: ${example}`, run) : shown}`;
}

function topicBody(
  { topic, reference }: HelpPage,
  locale: Locale,
  run: (text: string) => void,
  inMulti: boolean,
): unknown {
  const t = consoleWords[locale];
  const link = (label: string, target = label): TemplateResult =>
    html`<button class="topic" @click=${() => run(`HELP ${target}`)}>${label}</button> `;
  const names = (commands: CommandEntry[]): TemplateResult =>
    html`<div class="topics mono">${commands.map(({ name }) => link(name))}</div>`;
  if (topic === "") {
    return html`<div class="summary">${t("helpIntro")}</div>
      <div class="topics">${families.map((family) => link(t(family), `@${family}`))}</div>
      <div class="summary cost help-keys">${t("helpKeys")}</div>`;
  }

  const wanted = topic.toLowerCase();
  const family = wanted.startsWith("@") && wanted.slice(1).replace("_", "-");
  const named = reference.find(({ name }) => [wanted, `:${wanted}`].includes(name.toLowerCase()));
  if (named) return commandHelp(named, locale, inMulti ? undefined : run);
  const related = reference.filter((entry) => entry.family === family || entry.name.toLowerCase().includes(wanted));
  return related.length > 0
    ? names(related)
    : html`<div class="summary">${t("helpUnknown", topic)} ${link("HELP", "")}</div>`;
}

export function helpView(
  page: HelpPage,
  locale: Locale,
  run: (text: string) => void,
  inMulti: boolean,
): TemplateResult {
  return html`<div class="entry">
    <div class="echo"><span class="sign" aria-hidden="true">&gt;</span>
      <span class="command">${commandText("HELP")}${page.topic ? ` ${page.topic}` : nothing}</span></div>
    <div class="help">${topicBody(page, locale, run, inMulti)}</div>
  </div>`;
}
