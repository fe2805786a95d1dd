import { html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import { define } from "../../theme/light-element.ts";
import { chosenIn, isRightChoice } from "../progress.ts";
import type { Choice, Option } from "../types.ts";
import { BlockElement } from "./block.ts";
import { verdictView } from "./verdict.ts";

/** A question with options. Where several are right, all of them must be chosen. */
class ChoiceElement extends BlockElement<Choice> {
  @state() private checked = false;

  private get chosen(): Option[] {
    const { opened, block } = this.place;
    return chosenIn(block, opened.textOf(block));
  }

  private get isRight(): boolean {
    const { opened, block } = this.place;
    return isRightChoice(block, opened.textOf(block));
  }

  private choose(): void {
    const inputs = [...this.querySelectorAll("input")];
    this.checked = false;
    this.place.opened.edit(
      this.place.block,
      inputs.flatMap(({ checked }, index) => (checked ? [index] : [])).join(" "),
    );
  }

  private check(event: Event): void {
    event.preventDefault();
    if (this.chosen.length === 0) return;
    void this.act(async () => {
      this.checked = true;
      this.place.opened.grade(this.place.block, this.isRight);
    });
  }

  /** The remarks on the wrong options that were chosen, or on the right ones once all is right. */
  private feedback(): TemplateResult {
    const { words: t, locale, chosen, isRight } = this;
    const remarks = chosen
      .filter(({ right, hint }) => right === isRight && hint[locale])
      .map(({ hint }) => html`<p>${unsafeHTML(hint[locale])}</p>`);
    if (isRight) {
      return html`${verdictView({ kind: "right" }, locale)}${remarks.length > 0 ? html`<div class="verdict">${remarks}</div>` : nothing}`;
    }
    const tooFew = chosen.every(({ right }) => right);
    return html`<div class="verdict wrong"><p><strong>${t("notYet")}</strong> ${tooFew ? t("chooseMore") : nothing}</p>${remarks}</div>`;
  }

  /** A label that is all MathML gives its input no name. */
  protected override updated(): void {
    for (const label of this.querySelectorAll("label")) {
      label.querySelector("input")?.setAttribute("aria-label", label.textContent?.trim() ?? "");
    }
  }

  protected override render(): TemplateResult {
    const { opened, block } = this.place;
    const { words: t, locale, chosen } = this;
    const several = block.options.filter(({ right }) => right).length > 1;
    const option = (each: Option): TemplateResult => html`<label>
      <input type=${several ? "checkbox" : "radio"} name="option" .checked=${chosen.includes(each)}>
      <span>${unsafeHTML(each.text[locale])}</span></label>`;
    return html`<form class="box" @change=${this.choose} @submit=${this.check}>
      <fieldset class="options"><legend class="note">${t(several ? "chooseAll" : "chooseOne")}</legend>${block.options.map(option)}</fieldset>
      <div class="actions">
        <button type="button" class="button primary" aria-busy=${this.busy} aria-disabled=${chosen.length === 0}
          @click=${this.check}>${t("check")}</button>
        <span class="gap"></span>
        ${opened.isSolved(block) ? html`<span class="badge solved">${t("solved")}</span>` : nothing}
      </div>
      <div class="feedback" role="status">${this.checked ? this.feedback() : nothing}</div>
    </form>`;
  }
}

define("zset-lesson-choice", ChoiceElement);
