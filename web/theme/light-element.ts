import { LitElement } from "lit";
import { type Locale, localeOf } from "../messages/catalogue.ts";

/** Dispatched on a playground's shadow root when its language has changed. */
export const localeChanged = "zset-locale";

/** Registers an element, unless another copy of this script already has or there is no DOM. */
export function define(name: string, element: CustomElementConstructor): void {
  if (globalThis.customElements && !customElements.get(name)) customElements.define(name, element);
}

/** An inner element. It renders into the playground's one shadow root and follows its language. */
export class LightElement extends LitElement {
  #connection?: AbortController;

  get locale(): Locale {
    return localeOf(this.closest("[lang]")?.getAttribute("lang") ?? "en");
  }

  /** Aborts when the element leaves the page; pass it to listeners added in `connectedCallback`. */
  protected get connection(): AbortSignal | undefined {
    return this.#connection?.signal;
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#connection = new AbortController();
    this.getRootNode().addEventListener(localeChanged, () => this.requestUpdate(), { signal: this.connection });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
  }

  /** Tells the elements above, as far as the shadow root. */
  protected emit<Detail>(type: string, detail?: Detail): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }
}
