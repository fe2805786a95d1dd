import { html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { duration, lengthText, stageWords } from "../picture/words.ts";
import { type StageSource, unlessEngineFails } from "../player/source.ts";
import { LightElement } from "../theme/light-element.ts";
import type { KeyListing } from "../wire.gen.ts";

const pageSize = 100;

/** Every key, a page at a time, with a filter. Emits `stage-key`. */
export class KeyList extends LightElement {
  @property({ attribute: false }) session: StageSource | undefined;
  @state() private page: KeyListing | undefined;
  private filter = "";
  private searching = false;

  protected override firstUpdated(): void {
    this.querySelector("input")?.focus({ preventScroll: true });
    void this.search("");
  }

  protected override render(): TemplateResult {
    const words = stageWords[this.locale];
    const { keys = [], matching = 0 } = this.page ?? {};
    const rows = keys.map((key) => {
      const facts = [
        key.type,
        lengthText(key.type, key.length, words),
        key.ttl < 0 ? "" : `TTL ${duration(key.ttl, words)}`,
      ];
      return html`<button type="button" class="button quiet item" @click=${() => this.emit("stage-key", key.arg)}>
        <span class="mono">${key.label}</span><span class="muted">${facts.filter(Boolean).join(" · ")}</span>
      </button>`;
    });
    const more = matching - keys.length;
    const note = more > 0 ? words("moreKeys", more) : this.page && matching === 0 ? words("noKeys") : nothing;
    return html`
      <input type="search" class="field" placeholder=${words("filterKeys")} aria-label=${words("filterKeys")}
        @input=${(event: Event) => this.search((event.target as HTMLInputElement).value)} />
      <div class="rows">${rows}</div>
      <div class="muted" role="status">${note}</div>`;
  }

  /** One search at a time, so that fast typing over many keys queues no work. */
  private async search(filter: string): Promise<void> {
    this.filter = filter;
    if (this.searching) return;
    this.searching = true;
    this.page = await this.session?.keys(filter, pageSize).catch(unlessEngineFails);
    this.searching = false;
    if (this.filter !== filter) await this.search(this.filter);
  }
}
