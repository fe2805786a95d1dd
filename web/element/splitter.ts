import { html, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { define, LightElement } from "../theme/light-element.ts";

const least = { above: 160, below: 110 };

/** A handle that shares its parent's height between the stage above and the panes below. */
class Splitter extends LightElement {
  @property() label = "";
  @state() private percent = 30;

  get #main(): HTMLElement {
    return this.closest(".main") as HTMLElement;
  }

  get #height(): number {
    return this.#main.querySelector<HTMLElement>(".panes")?.offsetHeight ?? 0;
  }

  #resize(height: number): void {
    const total = this.#main.offsetHeight;
    const allowed = Math.max(least.below, Math.min(height, total - least.above));
    this.#main.style.setProperty("--shift", `${this.#shift + allowed - this.#height}px`);
    this.percent = Math.round((100 * allowed) / total);
  }

  /** How far the boundary is from where the layout puts it. */
  get #shift(): number {
    return Number.parseFloat(this.#main.style.getPropertyValue("--shift")) || 0;
  }

  #grab(down: PointerEvent): void {
    const handle = down.target as HTMLElement;
    const zoom = this.#main.getBoundingClientRect().height / this.#main.offsetHeight;
    const height = this.#height;
    handle.setPointerCapture(down.pointerId);
    handle.onpointermove = (move) => this.#resize(height + (down.clientY - move.clientY) / zoom);
    handle.onlostpointercapture = () => {
      handle.onpointermove = null;
    };
  }

  #onKey(event: KeyboardEvent): void {
    const by = { ArrowUp: 40, ArrowDown: -40 }[event.key];
    if (!by) return;
    event.preventDefault();
    this.#resize(this.#height + by);
  }

  protected override render(): TemplateResult {
    return html`<div role="separator" tabindex="0" aria-label=${this.label} aria-valuenow=${this.percent}
      @pointerdown=${this.#grab} @keydown=${this.#onKey}
      @dblclick=${() => this.#main.style.removeProperty("--shift")}></div>`;
  }
}

define("zset-splitter", Splitter);
