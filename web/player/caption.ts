import { html, nothing, type TemplateResult } from "lit";
import type { Locale, Part } from "../messages/catalogue.ts";
import { leadOf } from "../picture/lanes.ts";
import type { NoteId } from "../picture/layout/sketch.ts";
import { sum } from "../picture/numbers.ts";
import { sentence, stageWords } from "../picture/words.ts";
import type { Frame } from "../wire.gen.ts";
import { ledgerRow, rowWidth, type Token, tokenWidth } from "./ledger.ts";

export function sentenceLength(frame: Frame, locale: Locale): number {
  return sum(sentence(leadOf(frame).say, locale).map(({ text }) => tokenWidth({ text, kind: "term" })));
}

/** The sentences and the ledgers of a storyboard that are likely to be the tallest and widest. */
export interface Reserve {
  sentences: Frame[];
  ledgers: Frame[];
}

export const noReserve: Reserve = { sentences: [], ledgers: [] };

export function wordiest(frames: Frame[], locale: Locale, ledgerRoom: number): Reserve {
  const longestFirst = (measure: (frame: Frame) => number): [Frame, number][] =>
    frames.map((frame): [Frame, number] => [frame, measure(frame)]).sort((a, b) => b[1] - a[1]);
  const sentences = longestFirst((frame) => sentenceLength(frame, locale));
  const ledgers = longestFirst((frame) =>
    sum(leadOf(frame).ledger.map((row) => rowWidth(ledgerRow(row, ledgerRoom, locale)))),
  );
  // Each costs a layout. Letters differ in width, but digits do not, so a shorter ledger counts only if it has more rows.
  let rowsSoFar = 0;
  return {
    sentences: sentences
      .slice(0, 3)
      .flatMap(([frame, length]) => (length < 0.8 * (sentences[0]?.[1] ?? 0) ? [] : frame)),
    ledgers: ledgers.flatMap(([frame]) => {
      if (leadOf(frame).ledger.length <= rowsSoFar) return [];
      rowsSoFar = leadOf(frame).ledger.length;
      return frame;
    }),
  };
}

export function runs(parts: Part[]): unknown[] {
  return parts.map(({ text, index }) =>
    index === undefined ? text : html`<b class=${text.length < 20 ? "whole" : nothing}>${text}</b>`,
  );
}

const notes: Partial<Record<Token["kind"], NoteId>> = {
  span: "aboutSpanTerm",
  earlier: "aboutSubtotal",
  reply: "aboutReply",
};

function rows(frame: Frame, room: number, locale: Locale): TemplateResult[] {
  const about = (kind: Token["kind"]): unknown => (notes[kind] ? stageWords[locale](notes[kind]) : nothing);
  return leadOf(frame).ledger.map((row) => {
    const tokens = ledgerRow(row, room, locale).map(
      ({ text, kind, full }) =>
        html`<span class=${kind} data-full=${full ?? nothing} data-about=${about(kind)}>${text}</span> `,
    );
    return html`<div class="sum">${tokens}</div>`;
  });
}

export interface Caption {
  frame: Frame | undefined;
  /** Laid invisibly under the caption, so that it keeps one size through a storyboard. */
  reserve: Reserve;
  ledgerRoom: number;
  locale: Locale;
}

export function caption({ frame, reserve, ledgerRoom, locale }: Caption): TemplateResult {
  const sentences = reserve.sentences.map(
    (ghost) => html`<p class="narration ghost" aria-hidden="true">${runs(sentence(leadOf(ghost).say, locale))}</p>`,
  );
  const ledgers = reserve.ledgers.map(
    (ghost) => html`<div class="ledger mono ghost" aria-hidden="true">${rows(ghost, ledgerRoom, locale)}</div>`,
  );
  const said = frame && runs(sentence(leadOf(frame).say, locale));
  return html`<div class="caption">
    <p class="narration" part="narration" aria-live="polite" aria-atomic="true">${said}</p>
    <div class="ledger mono" part="ledger">${frame && rows(frame, ledgerRoom, locale)}</div>
    ${sentences}${ledgers}
  </div>`;
}
