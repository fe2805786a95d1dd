import { html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { onEnter, plainValue } from "../../stage/field.ts";
import { define, LightElement } from "../../theme/light-element.ts";
import { seedIn, testId } from "./sitting.ts";
import { testWords } from "./words.ts";

/** A test's link and its number. It emits `test-go` with the name of another test whose number was entered. */
class ShareElement extends LightElement {
  seed!: number;
  /** Whether the page's address opens a lesson. In a widget it is the host's, and does not. */
  linkable!: boolean;
  @state() private copying: "copy" | "copied" | "copyByHand" = "copy";
  @state() private refused = false;

  private async copy(link: string): Promise<void> {
    this.querySelector<HTMLInputElement>(".link")?.select();
    try {
      await navigator.clipboard.writeText(link);
      this.copying = "copied";
    } catch {
      this.copying = "copyByHand";
    }
  }

  private openNumber(): void {
    const id = `test-${plainValue(this.querySelector(".seed") as HTMLInputElement)}`;
    this.refused = seedIn(id) === undefined;
    if (!this.refused) this.emit("test-go", id);
  }

  protected override render(): TemplateResult {
    const t = testWords[this.locale];
    const link = new URL(`#lesson=${testId(this.seed)}`, location.href).href;
    const linkRow = html`<div class="controls"><label class="wide">${t("link")}<input class="field mono link" readonly .value=${link}></label>
      <button class="button" aria-live="polite" @click=${() => this.copy(link)}>${t(this.copying)}</button></div>`;
    return html`${this.linkable ? linkRow : nothing}
      <div class="controls"><label>${t("number")}<input class="field mono seed" inputmode="numeric" value=${this.seed}
          aria-invalid=${this.refused} @keydown=${onEnter(() => this.openNumber())}></label>
        <button class="button" @click=${this.openNumber}>${t("open")}</button></div>
      <p class="note" role="status">${t(this.refused ? "badNumber" : "numberNote")}</p>`;
  }
}

define("zset-test-share", ShareElement);
