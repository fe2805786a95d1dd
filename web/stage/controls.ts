import { html, nothing, type TemplateResult } from "lit";
import { grouped } from "../picture/numbers.ts";
import type { Words } from "../picture/words.ts";
import type { WorkspaceSettings } from "../wire.gen.ts";
import { onEnter, plainValue, quoted } from "./field.ts";

type IndexChoice = "skiplist" | "btree" | "rbtree" | "off";

const fillCounts = [10, 129, 10_000, 1_000_000];

/** A field and its button. What is typed goes to the console as it is, and the engine says what is wrong with it. */
function entry(
  label: string,
  value: string,
  button: string,
  submit: (text: string) => void,
  { hint = "", mayBeEmpty = false } = {},
): TemplateResult {
  const send = (field: HTMLInputElement | null | undefined): unknown =>
    field && (mayBeEmpty || plainValue(field)) && submit(plainValue(field));
  const press = (event: Event): unknown => send((event.target as Element).parentElement?.querySelector("input"));
  return html`<div class="row">
    <label><span>${label}</span>
      <input class="field mono" .value=${value} placeholder=${hint} autocomplete="off" @keydown=${onEnter(send)} />
    </label>
    <button type="button" class="button" aria-label="${button}: ${label}" @click=${press}>${button}</button>
  </div>`;
}

/** The settings of the engine. Each control runs a line in the console, where it can be read and undone. */
export function controls(
  settings: WorkspaceSettings,
  fillKey: string,
  words: Words,
  run: (line: string) => void,
): TemplateResult {
  const limit = (name: string) => (text: string) => run(`CONFIG SET zset-max-listpack-${name} ${quoted(text)}`);
  const pin = (text: string): void =>
    run(
      [
        ":heights",
        ...text
          .split(/[\s,、]+/)
          .filter(Boolean)
          .map(quoted),
      ].join(" "),
    );
  const algorithm = (name: "header" | "node", label: string): TemplateResult =>
    html`<button type="button" class="button" aria-pressed=${settings.rankFromNode === (name === "node")}
      @click=${() => run(`:rank ${name}`)}>${label}</button>`;
  const indexes = (directive: "index" | "compare", names: IndexChoice[]): TemplateResult[] =>
    names.map(
      (name) => html`<button type="button" class="button" aria-pressed=${settings[directive] === name}
        @click=${() => run(`:${directive} ${name}`)}>${words(`index_${name}`)}</button>`,
    );
  const kinds = ["skiplist", "btree", "rbtree"] as const;
  const others = kinds.filter((kind) => kind !== settings.index || kind === settings.compare);
  const set = (directive: string) => (text: string) => run(`:${directive} ${quoted(text)}`);
  const fills = fillCounts.map(
    (count) =>
      html`<button type="button" class="button" @click=${() => run(`:fill ${fillKey} ${count}`)}>${grouped(count)}</button>`,
  );
  return html`
    ${entry(words("limitEntries"), `${settings.maxEntries}`, words("apply"), limit("entries"))}
    <fieldset>
      <legend>${words("index")}</legend>
      <div class="row wraps">${indexes("index", [...kinds])}</div>
    </fieldset>
    <fieldset>
      <legend>${words("compareWith")}</legend>
      <div class="row wraps">${indexes("compare", ["off", ...others])}</div>
    </fieldset>
    ${[settings.index, settings.compare].includes("btree") ? entry(words("fanout"), `${settings.fanout}`, words("apply"), set("fanout")) : nothing}
    <fieldset>
      <legend>${words("fill", fillKey)}</legend>
      <div class="row wraps">${fills}</div>
    </fieldset>
    <details>
      <summary>${words("moreSettings")}</summary>
      ${entry(words("limitValue"), `${settings.maxValue}`, words("apply"), limit("value"))}
      ${entry(words("heights"), settings.heights.join(" "), words("pin"), pin, { hint: "1 3 2", mayBeEmpty: true })}
      ${entry(words("chance"), settings.chance, words("apply"), set("p"))}
      <fieldset>
        <legend>${words("rankAlgorithm")}</legend>
        <div class="row wraps">${algorithm("header", words("rankHeader"))}${algorithm("node", words("rankNode"))}</div>
      </fieldset>
    </details>`;
}
