import { html, nothing, type TemplateResult } from "lit";
import { grouped } from "../picture/numbers.ts";
import type { Words } from "../picture/words.ts";
import type { Column, PackEntry } from "../wire.gen.ts";
import { onEnter, plainValue, quoted } from "./field.ts";

/** A member with the fields of its node or listpack pair. */
export interface Inspection {
  member: string;
  /** Empty for a member that is too long to put in a command. */
  memberArg: string;
  fields: [name: string, value: string][];
}

export function inspectNode(column: Column, words: Words): Inspection {
  const spans = column.cells.map((cell, level) => `L${level + 1}\u00a0${cell.to < 0 ? "–" : grouped(cell.span)}`);
  const fields: Inspection["fields"] = [
    [words("score"), column.score],
    [words("rank"), column.rank < 0 ? words("outside") : grouped(column.rank)],
    [words("height"), `${column.cells.length}`],
    [words("spans"), spans.join(" · ")],
  ];
  return { member: column.member, memberArg: column.memberArg, fields };
}

export function inspectPair(member: PackEntry, score: PackEntry | undefined, words: Words): Inspection {
  const fields: Inspection["fields"] = [
    [words("score"), score?.text ?? ""],
    [words("rank"), grouped(member.rank)],
    [words("offset"), grouped(member.offset)],
    [words("encodings"), `${member.encoding}, ${score?.encoding ?? ""}`],
  ];
  return { member: member.text, memberArg: member.memberArg, fields };
}

export function inspector(
  subject: Inspection,
  keyArg: string,
  words: Words,
  run: (line: string) => void,
): TemplateResult {
  const { member, memberArg, fields } = subject;
  const increase = (field: HTMLInputElement): void =>
    run(`ZINCRBY ${keyArg} ${quoted(plainValue(field))} ${memberArg}`);
  const pressIncrease = (event: Event): void =>
    increase((event.target as Element).nextElementSibling as HTMLInputElement);
  const actions = html`<div class="row mono">
    <button type="button" class="button" @click=${() => run(`ZRANK ${keyArg} ${memberArg}`)}>ZRANK</button>
    <button type="button" class="button" @click=${pressIncrease}>ZINCRBY</button>
    <input class="field amount" value="10" aria-label=${words("increment")} @keydown=${onEnter(increase)} />
    <button type="button" class="button" @click=${() => run(`ZREM ${keyArg} ${memberArg}`)}>ZREM</button>
  </div>`;
  return html`
    <div class="member">${member}</div>
    <dl>${fields.map(([name, value]) => html`<dt class="muted">${name}</dt><dd class="mono">${value}</dd>`)}</dl>
    ${keyArg && memberArg ? actions : nothing}`;
}
