import { css, html, nothing, type TemplateResult } from "lit";
import { blocksOf } from "../element/content.ts";
import type { Playground } from "../element/playground.ts";
import { define, LightElement } from "../theme/light-element.ts";
import { nextSteps } from "./examples.ts";
import { runExample } from "./run-example.ts";
import { siteWords } from "./words.ts";

/** One-click commands that follow the opening example. They would only meddle with any other workspace. */
export class NextSteps extends LightElement {
  playground!: Playground;
  readonly #taken = { nextInsert: 0, nextConvert: 0, nextMillion: 0 };

  #take(step: keyof typeof nextSteps): void {
    const scripts = nextSteps[step];
    const script = scripts[this.#taken[step]++ % scripts.length] ?? "";
    runExample(this.playground, script).catch(this.playground.report);
  }

  protected override render(): TemplateResult | typeof nothing {
    const t = siteWords[this.locale];
    const opening = blocksOf(this.playground)[0]?.text.split("\n", 1)[0];
    // A restored workspace lists its seed first.
    const first = this.playground.session?.state.entries.slice(0, 2);
    if (!first?.some(({ command }) => command === opening)) return nothing;
    const steps = Object.keys(nextSteps) as (keyof typeof nextSteps)[];
    return html`<span>${t("tryNext")}</span>${steps.map(
      (step) => html`<button class="chip" @click=${() => this.#take(step)}>${t(step)}</button>`,
    )}`;
  }
}

define("zset-next-steps", NextSteps);

export const nextStepsStyles = css`
  zset-next-steps {
    display: flex; align-items: center; gap: 6px; padding: 3px; margin: -3px; overflow-x: auto; scrollbar-width: none;
    white-space: nowrap;

    > span { margin-right: 2px; }
    > button.chip { border-color: color-mix(in srgb, var(--zset-accent) 45%, transparent); color: var(--zset-accent); }
    @container playground (max-width: 640px) {
      gap: 4px; margin-inline: -7px -12px;
      > span { display: none; }
      > button.chip { min-height: 30px; padding: 0 7px; }
    }
  }
  .layout:has(> .side) zset-next-steps { display: none; }
`;
