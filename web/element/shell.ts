import { type CSSResult, html, LitElement, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { type Locale, languageTagOf, localeOf } from "../messages/catalogue.ts";
import { languages } from "../messages/languages.ts";
import type { Session } from "../session/index.ts";
import { adoptStyles } from "../theme/adopt.ts";
import { localeChanged } from "../theme/light-element.ts";
import { failureView, type Offer, offerBanner, problemBanner, progressBanner } from "./banners.ts";
import { FileDrop } from "./file-drop.ts";
import { languageAround } from "./language.ts";
import { Layout, type Pane, type SidePanel } from "./layout.ts";
import { playgroundStyles } from "./styles.ts";
import { elementWords } from "./words.ts";

/** Keeps the keys of an input method from every handler. Safari sends the last one after the composition has ended. */
function leaveToInputMethod(event: KeyboardEvent): void {
  if (!event.isComposing && event.keyCode !== 229) return;
  event.stopPropagation();
  // A dialog would take that late Escape as its own.
  if (event.key === "Escape" && !event.isComposing) event.preventDefault();
}

/** A playground's shadow root: its styles, its language, and all that is drawn around the layout. */
export abstract class Shell extends LitElement {
  /** A top bar. With one, the playground is the whole page rather than a widget in it. */
  @state() header: unknown;
  @state() side?: SidePanel;
  /** Shown above the stage at a first look. */
  @state() welcome: unknown;
  /** Shown below the empty command field. */
  @state() nextSteps: unknown;
  /** Stays above the stage until it is taken or dismissed. */
  @state() offer?: Offer;
  @state() protected phase: "idle" | "ready" | "failed" = "idle";
  @state() private problem: unknown;

  protected readonly layout = new Layout();
  readonly #drop = new FileDrop(this, (file) => this.openFile(file));
  #locale?: Locale;
  #languageWatch?: MutationObserver;

  abstract get session(): Session | undefined;
  abstract openFile(file: File): Promise<void>;
  protected abstract startQuietly(): void;

  static override get observedAttributes(): string[] {
    // biome-ignore lint/complexity/noThisInStatic: Lit's getter must run for this class, not for its parent
    return [...super.observedAttributes, "lang"];
  }

  get locale(): Locale {
    return localeOf(languageAround(this));
  }

  /** Shows an error above the stage until it is dismissed or the next command runs. */
  readonly report = (problem: unknown): void => {
    this.problem = problem;
  };

  showPane(pane: Pane): void {
    this.layout.pane = pane;
  }

  focusConsole(): void {
    this.layout.console?.focus();
  }

  /** Adds the styles of content that is put in the header, the side panel or a dialog. */
  adopt(...styles: CSSResult[]): void {
    adoptStyles(this.shadowRoot as ShadowRoot, styles);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // The language may come from any ancestor, and sites switch it without loading a page.
    this.#languageWatch ??= new MutationObserver(() => this.locale === this.#locale || this.requestUpdate());
    for (const root of [this.getRootNode(), document]) {
      this.#languageWatch.observe(root, { subtree: true, attributeFilter: ["lang"] });
    }
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#languageWatch?.disconnect();
  }

  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(name, old, value);
    this.requestUpdate();
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const root = super.createRenderRoot();
    adoptStyles(root as ShadowRoot, playgroundStyles);
    // Slide decks and documentation sites take single keys as shortcuts.
    for (const type of ["keydown", "keypress", "keyup"]) {
      root.addEventListener(type, (event) => event.stopPropagation());
    }
    root.addEventListener("keydown", (event) => leaveToInputMethod(event as KeyboardEvent), { capture: true });
    return root;
  }

  protected override updated(): void {
    if (this.#locale && this.#locale !== this.locale) this.renderRoot.dispatchEvent(new Event(localeChanged));
    this.#locale = this.locale;
  }

  /** Until the playground is ready, the author's code block shows in the layout's place. */
  protected override render(): TemplateResult {
    const { locale, phase, problem, header, session, side, welcome, nextSteps, offer } = this;
    const t = elementWords[locale];
    const progress = session?.state.progress;
    if (session) Object.assign(this.layout, { session, side, welcome, offers: nextSteps, compact: !header });
    const script = languages[locale].ideographic ? "ideographic" : "";
    return html`<div class="playground ${phase} ${header ? "site" : "widget"} ${script}" lang=${languageTagOf(locale)}>
      ${header}
      <div class="work" role=${header ? "main" : "group"} aria-label=${t("name")}>
        ${session ? this.layout : nothing}
        ${phase === "failed" ? failureView(problem, locale, () => this.startQuietly()) : nothing}
        <div class="cover" ?hidden=${phase === "ready"}><slot></slot>
          ${phase === "idle" && session && !progress ? html`<p class="muted">${t("starting")}</p>` : nothing}</div>
        <div class="banners">
          ${progress && progressBanner(progress, locale, () => session.stop())}
          ${offer && offerBanner(offer, locale, () => (this.offer = undefined))}
          ${problem && phase !== "failed" ? problemBanner(problem, locale, () => this.report(undefined)) : nothing}
        </div>
        ${this.#drop.hovering ? html`<div class="drop">${t("drop")}</div>` : nothing}
      </div>
    </div>`;
  }
}
