import { html, nothing, type TemplateResult } from "lit";
import { leadOf } from "../picture/lanes.ts";
import type { Page } from "../picture/layout/view.ts";
import { views } from "../picture/views/index.ts";
import type { Words } from "../picture/words.ts";
import { icon, iconButton } from "../theme/icon.ts";
import { icons } from "../theme/icons.ts";
import type { Focus, Frame } from "../wire.gen.ts";
import { onEnter, quoted } from "./field.ts";

function pageOf(frame: Frame): Page {
  const lane = leadOf(frame);
  return views[lane.picture].page?.(lane) ?? { first: 0, count: 0, length: lane.status.length };
}

export function atRank(rank: number): Focus {
  return { rank: Math.max(0, rank), member: "" };
}

/** Moves by half of what is in view, so that the eye can follow. At an end there is nowhere to go. */
export function panned(frame: Frame, direction: number): Focus | undefined {
  const { first, count, length, next } = pageOf(frame);
  const atEnd = direction < 0 ? first === 0 : first + count >= length;
  if (!atEnd && direction > 0 && next !== undefined) return atRank(next);
  return atEnd ? undefined : atRank(first + direction * Math.ceil(count / 2));
}

/** "#12" is a rank, and "#-1" the last; one that the set lacks gives nothing. Anything else is a member, bare or quoted. */
export function focusOf(text: string, length: number): Focus | undefined {
  const digits = /^#\s*(-?\d[\d,]*)$/.exec(text.normalize("NFKC"))?.[1];
  if (digits === undefined) return { rank: 0, member: /^(["']).*\1$/.test(text) ? text : quoted(text) };
  const rank = Number(digits.replaceAll(",", ""));
  return rank >= -length && rank < length ? atRank(rank < 0 ? rank + length : rank) : undefined;
}

function jump(field: HTMLInputElement, length: number, look: (focus: Focus) => void, words: Words): void {
  const text = field.value.trim();
  if (!text) return;
  const focus = focusOf(text, length);
  if (focus) look(focus);
  field.setCustomValidity(focus ? "" : words("noSuchRank", text, length - 1));
  field.reportValidity();
}

export interface Explorer {
  frame: Frame;
  /** Undefined when the key has no towers to count. */
  histogram: boolean | undefined;
  look(focus: Focus): void;
  toggleHistogram(): void;
}

/** Takes the place of the transport while a key is at rest. */
export function explorerBar({ frame, histogram, look, toggleHistogram }: Explorer, words: Words): TemplateResult {
  const { length } = pageOf(frame);
  const [earlier, later] = [panned(frame, -1), panned(frame, 1)];
  const edited = (event: Event): void => (event.target as HTMLInputElement).setCustomValidity("");
  const field = html`<input type="search" class="field jump" placeholder=${words("jumpHint")} aria-label=${words("jump")}
    autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="go" @input=${edited}
    @keydown=${onEnter((input) => jump(input, length, look, words))} />`;
  const heights = html`<button type="button" class="button quiet heights" aria-pressed=${histogram ?? false}
    aria-label=${words("histogram")} @click=${toggleHistogram}>${icon(icons.bars)}<span>${words("histogram")}</span></button>`;
  return html`
    ${iconButton(icons.first, words("panStart"), () => look(atRank(0)), { disabled: !earlier })}
    ${iconButton(icons.left, words("panLeft"), () => earlier && look(earlier), { disabled: !earlier })}
    ${iconButton(icons.right, words("panRight"), () => later && look(later), { disabled: !later })}
    ${iconButton(icons.last, words("panEnd"), () => look(atRank(length - 1)), { disabled: !later })}
    ${leadOf(frame).status.type === "zset" ? field : nothing}
    ${histogram === undefined ? nothing : heights}`;
}
