import { html, nothing, type TemplateResult } from "lit";
import { property, query, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import type { Entry } from "../session/index.ts";
import { define, LightElement } from "../theme/light-element.ts";
import { type EntryActions, entryView, pendingView } from "./entry.ts";
import { type HelpPage, helpView } from "./help.ts";
import { consoleWords } from "./words.ts";

type LogActions = Omit<EntryActions, "showMore" | "toggleSummary">;

/** Only this many entries are in the document, until the reader asks for earlier ones. */
const batch = 100;
/** While a script pours in entries, each is out of sight a moment later. */
const whileBusy = 20;

/** The scrolling record of a console. It keeps to its end unless the reader has scrolled away. */
export class Log extends LightElement {
  @property({ attribute: false }) entries: readonly Entry[] = [];
  @property({ attribute: false }) helpPages: readonly HelpPage[] = [];
  @property({ attribute: false }) pending: string[] = [];
  @property({ attribute: false }) busy = false;
  @property({ attribute: false }) inMulti = false;
  @property({ attribute: false }) omitted = 0;
  @property({ attribute: false }) exact = false;
  @property({ attribute: false }) replayable = true;
  @property({ attribute: false }) onStage?: number;
  @property({ attribute: false }) label = "";
  @property({ attribute: false }) actions!: LogActions;
  @state() private shown = batch;
  @query(".log") private scroller!: HTMLElement;

  readonly #pages = new WeakMap<Entry, number>();
  /** By the entry's id, which outlasts an undo. */
  readonly #chosen = new Map<number, number>();
  readonly #openSummaries = new Set<number>();
  #following = true;
  #lastTop = 0;
  #wanted?: number;
  /** The request for the display frame in which to scroll, since measuring any sooner would lay the page out twice. */
  #scrolling = 0;

  /** Returns to the latest entry. */
  follow(): void {
    [this.#following, this.#wanted] = [true, undefined];
    this.shown = batch;
    this.requestUpdate();
  }

  /** Scrolls to an earlier entry, if it is among those shown. */
  reveal(id: number): void {
    this.follow();
    this.#wanted = id;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const sizes = new ResizeObserver(() => this.#keepToEnd());
    sizes.observe(this);
    this.connection?.addEventListener("abort", () => sizes.disconnect());
  }

  #keepToEnd(): void {
    if (!this.#following || !this.hasUpdated) return;
    this.scroller.scrollTop = this.scroller.scrollHeight;
    this.#lastTop = this.scroller.scrollTop;
  }

  #scrolled(): void {
    // Entries that came or went may have moved it.
    if (this.#scrolling && this.#following) return;
    const { scrollTop, scrollHeight, clientHeight } = this.scroller;
    const atEnd = scrollHeight - scrollTop - clientHeight < 8;
    if (atEnd || scrollTop < this.#lastTop) this.#following = atEnd;
    this.#lastTop = scrollTop;
  }

  async #showEarlier(): Promise<void> {
    const below = this.scroller.scrollHeight - this.scroller.scrollTop;
    this.#following = false;
    this.shown += batch;
    await this.updateComplete;
    this.scroller.scrollTop = this.scroller.scrollHeight - below;
  }

  #showMore(entry: Entry): void {
    this.#pages.set(entry, (this.#pages.get(entry) ?? 0) + 1);
    this.#following = false;
    this.requestUpdate();
  }

  #choose(entry: Entry, choice: number): void {
    if (this.#chosen.has(entry.id)) return;
    this.#chosen.set(entry.id, choice);
    this.requestUpdate();
    this.actions.choose(entry, choice);
  }

  async #toggleSummary({ id }: Entry): Promise<void> {
    const opens = !this.#openSummaries.delete(id);
    if (opens) this.#openSummaries.add(id);
    this.#following &&= !opens;
    this.requestUpdate();
    await this.updateComplete;
    const paste = this.querySelector<HTMLElement>(`.entry[data-id="${id}"] .paste`);
    if (!opens || !paste) return;
    const { scrollTop, clientHeight } = this.scroller;
    const bottomInView = paste.offsetTop + paste.offsetHeight - clientHeight + 4;
    this.scroller.scrollTop = Math.max(scrollTop, Math.min(paste.offsetTop - 8, bottomInView));
  }

  /** The log is one Tab stop; the arrow keys move among its commands. */
  #onKey(event: KeyboardEvent): void {
    const buttons = [...this.querySelectorAll<HTMLElement>(".replay")];
    const at = buttons.indexOf(event.target as HTMLElement);
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const next = by && buttons[at < 0 ? buttons.length - 1 : at + by];
    if (!next) return;
    event.preventDefault();
    next.focus();
  }

  #row(row: Entry | HelpPage): unknown {
    const { locale, exact, replayable, actions, inMulti } = this;
    if ("topic" in row) return guard([locale, inMulti], () => helpView(row, locale, actions.run, inMulti));
    const look = {
      locale,
      exact,
      replayable,
      onStage: row.id === this.onStage,
      pages: this.#pages.get(row) ?? 0,
      chosen: this.#chosen.get(row.id),
      summaryOpen: this.#openSummaries.has(row.id),
    };
    return guard([row, ...Object.values(look)], () =>
      entryView(row, look, {
        ...actions,
        showMore: (entry) => this.#showMore(entry),
        choose: (entry, choice) => this.#choose(entry, choice),
        toggleSummary: (entry) => this.#toggleSummary(entry),
      }),
    );
  }

  protected override updated(): void {
    this.#scrolling ||= requestAnimationFrame(() => this.#scroll());
  }

  #scroll(): void {
    this.#scrolling = 0;
    const wanted = this.#wanted && this.querySelector<HTMLElement>(`.entry[data-id="${this.#wanted}"]`);
    if (wanted) {
      [this.#following, this.#wanted] = [false, undefined];
      this.scroller.scrollTop = wanted.offsetTop - this.scroller.clientHeight / 3;
    }
    this.#keepToEnd();
  }

  protected override render(): TemplateResult {
    const t = consoleWords[this.locale];
    const pouring = this.busy && this.#following && this.entries.length > batch;
    const earlier = Math.max(0, this.entries.length - (pouring ? whileBusy : this.shown));
    const lastHidden = this.entries[earlier - 1]?.id ?? -1;
    const place = (row: Entry | HelpPage): number => ("topic" in row ? row.after + 0.5 : row.id);
    const rows = [...this.entries.slice(earlier), ...this.helpPages.filter((page) => page.after >= lastHidden)];
    rows.sort((a, b) => place(a) - place(b));
    return html`<div class="log" part="output" role="log" aria-live="off" aria-label=${this.label} tabindex="0"
      @scroll=${this.#scrolled} @keydown=${this.#onKey}>
      ${earlier > 0 ? html`<button class="chip" @click=${this.#showEarlier}>${t("earlier", earlier)}</button>` : nothing}
      ${earlier === 0 && this.omitted > 0 ? html`<div class="remark quiet">${t("omitted", this.omitted)}</div>` : nothing}
      ${repeat(
        rows,
        (row) => ("topic" in row ? row : row.id),
        (row) => this.#row(row),
      )}
      ${this.pending.map(pendingView)}
    </div>`;
  }
}

define("zset-log", Log);
