import { html, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { define, LightElement } from "../theme/light-element.ts";
import { siteWords } from "./words.ts";

/** A text to take away, with a Copy button. */
class CopyField extends LightElement {
  @property() label = "";
  @property() value = "";
  /** More than one shows a text of several lines. */
  @property({ type: Number }) rows = 1;
  @state() private outcome: "copy" | "copied" | "copyByHand" = "copy";

  #select(): void {
    this.querySelector<HTMLInputElement>(".field")?.select();
  }

  async #copy(): Promise<void> {
    this.#select();
    try {
      await navigator.clipboard.writeText(this.value);
      this.outcome = "copied";
    } catch {
      this.outcome = "copyByHand";
    }
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("value")) this.outcome = "copy";
  }

  protected override render(): TemplateResult {
    const { label, value, rows } = this;
    const field =
      rows > 1
        ? html`<textarea class="field mono" readonly rows=${rows} aria-label=${label} .value=${value}
            @focus=${this.#select}></textarea>`
        : html`<input class="field mono" readonly aria-label=${label} .value=${value} @focus=${this.#select}>`;
    return html`<div class="dialog-row">${field}
      <button class="button primary" aria-live="polite" @click=${this.#copy}>${siteWords[this.locale](this.outcome)}</button>
    </div>`;
  }
}

define("zset-copy-field", CopyField);
