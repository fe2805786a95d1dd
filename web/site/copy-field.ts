import { html, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { define, LightElement } from "../element/base.ts";
import { siteWords } from "./words.ts";

/** A text to take away, with a Copy button. */
export class CopyField extends LightElement {
  @property() label = "";
  @property() value = "";
  @state() private outcome: "copy" | "copied" | "copyByHand" = "copy";

  async #copy(): Promise<void> {
    this.querySelector("input")?.select();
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
    return html`<div class="dialog-row">
      <input class="field mono" readonly aria-label=${this.label} .value=${this.value}
        @focus=${(event: Event) => (event.target as HTMLInputElement).select()}>
      <button class="button primary" aria-live="polite" @click=${this.#copy}>${siteWords[this.locale](this.outcome)}</button>
    </div>`;
  }
}

define("zset-copy-field", CopyField);
