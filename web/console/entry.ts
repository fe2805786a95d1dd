import { html, nothing, type TemplateResult } from "lit";
import type { Locale } from "../messages/catalogue.ts";
import { hintText, isHeld, offeredBy } from "../messages/hints.ts";
import { canBeStaged } from "../session/entries.ts";
import { type Entry, firstLines, noticeText } from "../session/index.ts";
import { withScriptLines } from "../session/scripts.ts";
import { choiceView, offers, type PasteActions, summaryText, summaryView } from "./paste.ts";
import { clipped, longestCommand } from "./run-button.ts";
import { consoleWords } from "./words.ts";

export interface EntryLook {
  locale: Locale;
  exact: boolean;
  onStage: boolean;
  replayable: boolean;
  /** How many times more of it has been asked for. */
  pages: number;
  /** The answer that its held line was given. */
  chosen: number | undefined;
  summaryOpen: boolean;
}

export interface EntryActions extends PasteActions {
  replay(entry: Entry): void;
  showMore(entry: Entry): void;
  cancel(): void;
  /** Absent where no other console can be opened. */
  openSecond?(): void;
}

const firstPage = { lines: 40, characters: 4000, command: longestCommand };
const laterPages = { lines: 500, characters: 50_000 };

/** A line with its first word coloured. */
export function commandText(line: string): TemplateResult {
  const end = line.search(/\s|$/);
  return html`<b>${line.slice(0, end)}</b>${line.slice(end)}`;
}

function echo(entry: Entry, command: string, look: EntryLook, actions: EntryActions): TemplateResult {
  const t = consoleWords[look.locale];
  const replayable = look.replayable && canBeStaged(entry) && !entry.waiting;
  // A drag that selects the line's text ends in a click too.
  const clicked = (): unknown => replayable && !String(getSelection()) && actions.replay(entry);
  const replay = (event: Event): void => {
    event.stopPropagation();
    actions.replay(entry);
  };
  return html`<div class="echo ${replayable ? "replayable" : ""}" @click=${clicked}>
    <span class="sign" aria-hidden="true">${entry.from ? t("from", entry.from) : nothing}&gt;</span>
    ${entry.from ? html`<span class="visually-hidden">${t("from", entry.from)}</span>` : nothing}
    <span class="command">${commandText(entry.from ? command : withScriptLines(command))}</span>
    ${isHeld(entry.hint) && look.chosen === undefined ? html`<span class="mark">${t("held")}</span>` : nothing}
    ${entry.undone ? html`<span class="mark">${t("undone")}</span>` : nothing}
    ${
      replayable
        ? html`<button class="mark replay" tabindex="-1" aria-current=${look.onStage} @click=${replay}
            aria-label=${t("replayCommand", clipped(command, 80))} data-label=${t(look.onStage ? "onStage" : "replay")}
            ></button>`
        : nothing
    }
  </div>`;
}

function waiting(entry: Entry, locale: Locale, actions: EntryActions): TemplateResult {
  const t = consoleWords[locale];
  const { cancel, openSecond } = actions;
  return html`<div class="remark waiting"><span>${t("waiting")}</span>
    ${entry.from ? nothing : html`<button class="chip" @click=${cancel}>${t("cancel")}</button>`}
    ${openSecond && !entry.from ? html`<button class="chip" @click=${openSecond}>${t("wake")}</button>` : nothing}
  </div>`;
}

function remarks({ notice, hint, failed, output }: Entry, locale: Locale, actions: EntryActions): TemplateResult {
  const tone = failed && output === "" ? "error" : "quiet";
  return html`${notice && html`<div class="remark ${tone}">${noticeText(notice, locale)}</div>`}${
    hint &&
    html`<div class="remark hint ${hint.quiet ? "quiet" : ""}"><span>${hintText(hint, locale)}</span>
      ${offers(offeredBy(hint), locale, actions.run)}
    </div>`
  }`;
}

/** A command, a page of its reply, and whatever the playground has to add. */
export function entryView(entry: Entry, look: EntryLook, actions: EntryActions): TemplateResult {
  const t = consoleWords[look.locale];
  const held = isHeld(entry.hint) ? entry.hint : undefined;
  const extra = look.pages * laterPages.characters;
  const page = firstLines(look.exact ? entry.exact : entry.output, firstPage.lines + look.pages * laterPages.lines);
  const reply = held ? "" : clipped(page.text, firstPage.characters + extra);
  const command = clipped(entry.command, firstPage.command + extra);
  const cut = (!held && reply !== page.text) || command !== entry.command;
  const more = cut ? t("moreText") : page.more > 0 && t("moreLines", page.more);
  return html`<div class="entry ${entry.undone ? "undone" : ""} ${look.onStage ? "on-stage" : ""}" data-id=${entry.id}>
    ${command && echo(entry, command, look, actions)}
    ${reply && html`<pre class="reply ${entry.failed ? "error" : ""}">${reply}</pre>`}
    ${more ? html`<button class="chip" @click=${() => actions.showMore(entry)}>${more}</button>` : nothing}
    ${entry.waiting ? waiting(entry, look.locale, actions) : nothing}
    ${held ? choiceView(entry, held, look.chosen, look.locale, actions) : remarks(entry, look.locale, actions)}
    ${look.chosen === undefined ? summaryView(entry, look.summaryOpen, look.locale, actions) : nothing}
  </div>`;
}

/** Text that is running or waiting its turn. */
export function pendingView(text: string): TemplateResult {
  const [line = "", ...rest] = clipped(text.trim(), firstPage.command).split(/[\r\n]+/);
  return html`<div class="pending echo muted"><span class="sign" aria-hidden="true">&gt;</span>${line}${rest.length > 0 ? " …" : ""}</div>`;
}

/** What a screen reader is told once a text has run. */
export function announcement(entries: readonly Entry[], locale: Locale): string {
  const t = consoleWords[locale];
  const last = entries.at(-1);
  if (!last) return "";
  const sentences = [
    entries.length > 1 && t("ran", entries.length, entries.filter((entry) => entry.failed).length),
    last.waiting
      ? t("waiting")
      : isHeld(last.hint)
        ? t("pickReading")
        : clipped(firstLines(last.output.slice(0, 401), 10).text, 400),
    last.notice && noticeText(last.notice, locale),
    last.hint && hintText(last.hint, locale),
    last.paste && summaryText(last.paste.summary, locale),
  ];
  return sentences.filter(Boolean).join(" ");
}
