import { html, nothing, type TemplateResult } from "lit";
import { property, query, state } from "lit/decorators.js";
import { endsInScript } from "../session/scripts.ts";
import { icon } from "../theme/icon.ts";
import { icons } from "../theme/icons.ts";
import { define, LightElement } from "../theme/light-element.ts";
import type { Completions } from "../wire.gen.ts";
import { briefly } from "./briefly.ts";
import { History } from "./history.ts";
import { applied, type Suggestions } from "./suggestions.ts";
import { consoleWords } from "./words.ts";

const mostShown = 50;
const longestCompleted = 4000;
let prompts = 0;

/** The console's text field, with its history, completions and grey hint. */
export class Prompt extends LightElement {
  @property({ attribute: false }) complete?: (textBeforeCaret: string) => Promise<Completions>;
  /** Runs a line, and resolves when it has its answer. */
  @property({ attribute: false }) run!: (text: string) => Promise<void>;
  @property() label = "";
  /** Stands before the field, as redis-cli's prompt does. */
  @property() sign = ">";
  /** Buttons at the end of the field's row. */
  @property({ attribute: false }) tools: unknown;
  /** Fills the row below the field while there is nothing to suggest. */
  @property({ attribute: false }) idle: unknown;
  @state() private text = "";
  @state() private grey = "";
  @state() private suggestions?: Suggestions;
  @state() private searching = false;
  @query("textarea") private field!: HTMLTextAreaElement;

  readonly history = new History();
  readonly #listId = `suggestions-${++prompts}`;
  /** The latest request for completions, until it is answered. */
  #asking?: Promise<void>;
  #shiftDown = false;
  /** The line in the field has been sent, and is about to go. */
  #sent = false;

  override focus(): void {
    this.field.focus({ preventScroll: true });
  }

  /** Puts text in the field for the user to edit. */
  edit(text: string, caret = text.length): void {
    this.#clearSent();
    this.#write(text, caret);
    this.focus();
    this.#suggest();
  }

  searchHistory(): void {
    this.#clearSent();
    this.searching = true;
    this.edit(this.text);
  }

  #write(text: string, caret = text.length): void {
    this.field.value = this.text = text;
    this.field.setSelectionRange(caret, caret);
    this.grey = "";
    this.#asking = undefined;
    this.#sent = false;
  }

  #dismiss(): void {
    this.suggestions = this.#asking = undefined;
    this.searching = false;
  }

  #suggest(withList = true): void {
    const { value, selectionStart } = this.field;
    [this.text, this.grey, this.#asking, this.#sent] = [value, "", undefined, false];
    if (this.searching) {
      const items = this.history.search(value).slice(0, mostShown);
      this.suggestions = { before: "", after: "", word: value, items, chosen: 0 };
      return;
    }
    const [head, after] = [value.slice(0, selectionStart), value.slice(selectionStart)];
    const line = head.slice(head.lastIndexOf("\n") + 1);
    if (line.trim() === "" || line.length > longestCompleted || endsInScript(head)) {
      this.#dismiss();
      return;
    }
    const asking = this.complete?.(line).then(({ word, items, grey }) => {
      if (this.#asking !== asking) return;
      this.#asking = undefined;
      this.grey = after === "" ? grey : "";
      if (!withList) return;
      const before = head.slice(0, head.length - word.length);
      const texts = items.map((item) => item.text);
      this.suggestions = texts.length > 0 ? { before, after, word, items: texts, chosen: -1 } : undefined;
    });
    this.#asking = asking;
  }

  #accept(suggestions: Suggestions, index: number): void {
    const suffix = this.searching || suggestions.after.startsWith(" ") ? "" : " ";
    this.#dismiss();
    this.edit(...applied(suggestions, index, suffix));
  }

  /** As in redis-cli, Tab passes through the candidates once and then gives back what was typed. */
  async #cycle(): Promise<void> {
    await this.#asking;
    const { suggestions } = this;
    if (!suggestions) return;
    if (suggestions.items.length === 1) return this.#accept(suggestions, 0);
    const chosen = suggestions.chosen + 1;
    this.#write(...applied(suggestions, chosen));
    this.suggestions = chosen < suggestions.items.length ? { ...suggestions, chosen } : undefined;
    this.#suggest(false);
  }

  #enter(text = this.field.value): void {
    [this.#sent, this.#asking] = [true, undefined];
    if (text.trim() === "") {
      this.#clearSent();
      return;
    }
    if (text.length <= longestCompleted) this.history.add(text.trimEnd());
    void briefly(this.run(text)).then(() => this.#clearSent());
  }

  /** Also comes before any input, which must find the field empty. */
  #clearSent(): void {
    if (!this.#sent) return;
    this.#dismiss();
    this.#write("");
  }

  #walk(by: 1 | -1): boolean {
    const { value, selectionStart } = this.field;
    if ((by === 1 ? value.slice(0, selectionStart) : value.slice(selectionStart)).includes("\n")) return false;
    this.#dismiss();
    this.#write(this.history.walk(by, value));
    this.#suggest(false);
    return true;
  }

  /** Returns whether the key was used. */
  #searchKey(key: string, found: Suggestions): boolean {
    const by = { "^r": 1, ArrowUp: 1, ArrowDown: -1 }[key];
    if (by) this.suggestions = { ...found, chosen: (found.chosen + by + found.items.length) % found.items.length || 0 };
    else if (key === "Enter" || key === "Tab") this.#accept(found, found.chosen);
    else if (key === "Escape" || key === "^c") this.#dismiss();
    else return false;
    return true;
  }

  /** Returns whether the key was used. */
  #editKey(key: string): boolean {
    if (key === "ArrowUp" || key === "ArrowDown") return this.#walk(key === "ArrowUp" ? 1 : -1);
    if (key === "Enter") this.#enter();
    else if (key === "Tab" && (this.suggestions || this.#asking)) void this.#cycle();
    else if (key === "Escape" && this.suggestions) this.#dismiss();
    else if (key === "^r") this.searchHistory();
    else if (key === "^l") this.emit("prompt-clear");
    else if (key === "^c" && this.field.selectionStart === this.field.selectionEnd) {
      this.#enter("");
      this.emit("prompt-interrupt");
    } else return false;
    return true;
  }

  #isWritingScript(): boolean {
    return !this.searching && endsInScript(this.field.value);
  }

  #onKey(event: KeyboardEvent): void {
    this.#clearSent();
    this.#shiftDown = event.shiftKey;
    if (event.shiftKey || event.altKey || event.metaKey) return;
    if (event.key === "Enter" && !event.ctrlKey && this.#isWritingScript()) return;
    const key = event.ctrlKey && event.key !== "Enter" ? `^${event.key.toLowerCase()}` : event.key;
    const used = this.searching && this.suggestions ? this.#searchKey(key, this.suggestions) : this.#editKey(key);
    if (!used) return;
    event.preventDefault();
    event.stopPropagation();
  }

  /** Phone keyboards may send Enter as text, with no key event that names it. */
  #onBeforeInput(event: InputEvent): void {
    this.#clearSent();
    if (event.inputType !== "insertLineBreak" || this.#shiftDown || this.#isWritingScript()) return;
    event.preventDefault();
    this.#enter();
  }

  /** A block pasted into the empty field runs at once, as in a terminal. */
  #onPaste(event: ClipboardEvent): void {
    this.#clearSent();
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (this.field.value.trim() !== "" || !/[\r\n]/.test(text.trim())) return;
    event.preventDefault();
    this.#enter(text);
  }

  #list(suggestions: Suggestions): TemplateResult {
    const t = consoleWords[this.locale];
    if (suggestions.items.length === 0) return html`<span role="status">${t("nothingFound")}</span>`;
    return html`<div class="suggestions" id=${this.#listId} role="listbox" tabindex="0"
      aria-label=${t(this.searching ? "searchHistory" : "suggestions")}
      @mousedown=${(event: Event) => event.preventDefault()}>
      ${suggestions.items.map(
        (item, index) => html`<span id="${this.#listId}-${index}" role="option"
          aria-selected=${index === suggestions.chosen} @click=${() => this.#accept(suggestions, index)}>${item}</span>`,
      )}
    </div><kbd aria-hidden="true">${this.searching ? "Enter" : "Tab"}</kbd>`;
  }

  protected override updated(): void {
    const chosen = this.querySelector<HTMLElement>('[aria-selected="true"]');
    chosen?.parentElement?.scrollTo(chosen.offsetLeft - 48, 0);
  }

  protected override render(): TemplateResult {
    const t = consoleWords[this.locale];
    const { suggestions } = this;
    const listed = suggestions !== undefined && suggestions.items.length > 0;
    return html`<div class="prompt-row">
        <span class="sign" aria-hidden="true">${this.searching ? t("searchSign") : this.sign}</span>
        <div class="prompt-text"><div>
          <div class="mirror" aria-hidden="true"><span class="typed">${this.text}</span><span class="grey">${this.grey}</span>&#8203;</div>
          <textarea part="input" rows="1" autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"
            enterkeyhint="send" aria-label=${this.label} aria-autocomplete="list"
            aria-controls=${listed ? this.#listId : nothing}
            aria-activedescendant=${listed && suggestions.chosen >= 0 ? `${this.#listId}-${suggestions.chosen}` : nothing}
            aria-description=${this.grey || nothing}
            placeholder=${t(this.searching ? "searchPlaceholder" : "placeholder")}
            @input=${() => this.#suggest()} @click=${() => this.#sent || this.#suggest()} @blur=${() => this.#dismiss()}
            @keydown=${this.#onKey} @beforeinput=${this.#onBeforeInput} @paste=${this.#onPaste}
            @compositionstart=${this.#clearSent}></textarea>
        </div></div>
        <button class="button quiet square send" aria-label=${t("run")} title=${t("run")} ?hidden=${this.text === ""}
          @mousedown=${(event: Event) => event.preventDefault()} @click=${() => this.#sent || this.#enter()}>${icon(icons.enter)}</button>
      </div>
      <div class="prompt-foot"><div class="prompt-offers">${suggestions ? this.#list(suggestions) : this.idle}</div>${this.tools}</div>`;
  }
}

define("zset-prompt", Prompt);
