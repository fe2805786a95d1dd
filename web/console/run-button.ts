import { html, type TemplateResult } from "lit";
import { icon } from "../theme/icon.ts";
import { icons } from "../theme/icons.ts";

export const longestCommand = 600;

export function clipped(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).replace(/[\ud800-\udbff]$/, "")}…` : text;
}

export function runButton(text: string, label: string, run: (text: string) => void): TemplateResult {
  return html`<button class="runnable" aria-label=${clipped(label, longestCommand)} @click=${() => run(text)}
    >${icon(icons.play)}<span>${clipped(text, longestCommand)}</span></button>`;
}
