import { html, nothing, type TemplateResult } from "lit";
import type { Inspection } from "../picture/layout/sketch.ts";
import type { Words } from "../picture/words.ts";
import { onEnter, plainValue, quoted } from "./field.ts";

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
    <dl>${fields().map(([name, value]) => html`<dt class="muted">${name}</dt><dd class="mono">${value}</dd>`)}</dl>
    ${keyArg && memberArg ? actions : nothing}`;
}
