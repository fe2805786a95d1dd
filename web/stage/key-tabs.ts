import { html, nothing, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { shorten } from "../picture/drawing/shorten.ts";
import { stageWords } from "../picture/words.ts";
import { LightElement } from "../theme/light-element.ts";

export interface KeyName {
  label: string;
  /** As it is typed in a command. */
  arg: string;
}

function briefKey(label: string, peers: string[] = []): string {
  return shorten(label, (text) => text.length + (text.match(/\P{ASCII}/gu)?.length ?? 0) <= 18, peers);
}

/** As many keys as fit, always with the current one. Emits `stage-key`. */
export class KeyTabs extends LightElement {
  @property({ attribute: false }) keys: KeyName[] = [];
  @property({ attribute: false }) current: KeyName | undefined;
  private measured = "";

  override connectedCallback(): void {
    super.connectedCallback();
    const sizes = new ResizeObserver(() => this.hideOverflow());
    sizes.observe(this);
    this.connection?.addEventListener("abort", () => sizes.disconnect());
  }

  protected override render(): TemplateResult[] {
    const { current } = this;
    const keys = !current || this.keys.some((key) => key.arg === current.arg) ? this.keys : [current, ...this.keys];
    const labels = keys.map((key) => key.label);
    return keys.map(
      (
        key,
      ) => html`<button type="button" class="button quiet tab mono" title=${stageWords[this.locale]("explore", key.label)}
        aria-current=${key.arg === current?.arg ? "true" : nothing}
        @click=${() => this.emit("stage-key", key.arg)}>${briefKey(key.label, labels)}</button>`,
    );
  }

  /** Measuring lays the page out, and most commands leave the tabs as they were. */
  protected override updated(): void {
    const tabs = JSON.stringify([this.current, this.keys.map(({ arg }) => arg)]);
    if (tabs !== this.measured) this.hideOverflow();
    this.measured = tabs;
  }

  private hideOverflow(): void {
    const tabs = [...this.querySelectorAll("button")];
    for (const tab of tabs) tab.hidden = false;
    // The current tab alone is not measured.
    for (const tab of tabs.reverse()) {
      if (tab.getAttribute("aria-current")) continue;
      if (this.scrollWidth <= this.clientWidth) return;
      tab.hidden = true;
    }
  }
}
