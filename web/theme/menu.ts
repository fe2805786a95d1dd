import { css, html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { icon } from "./icon.ts";
import { icons } from "./icons.ts";
import { define, LightElement } from "./light-element.ts";

export interface MenuAction {
  label: string;
  /** A second, quieter line. */
  detail?: string;
  /** Set on a switch, or on each item of a choice, which is a group with a heading. */
  checked?: boolean;
  disabled?: boolean;
  run(): unknown;
}

export interface MenuGroup {
  heading?: string;
  actions: MenuAction[];
}

/** A button that opens a list of actions. Emits `menu-failed` when one rejects. */
class Menu extends LightElement {
  @property() label = "";
  /** Shown in place of the label, which then names the button. */
  @property() icon?: string;
  @property({ attribute: false }) groups: MenuGroup[] = [];
  @state() private open = false;

  override connectedCallback(): void {
    super.connectedCallback();
    const closeFromOutside = (event: Event): void => {
      if (!event.composedPath().includes(this)) this.open = false;
    };
    document.addEventListener("pointerdown", closeFromOutside, { signal: this.connection, capture: true });
    this.getRootNode().addEventListener("focusin", closeFromOutside, { signal: this.connection });
    this.addEventListener("keydown", (event) => this.#onKey(event), { signal: this.connection });
  }

  #close(): void {
    this.open = false;
    this.querySelector("button")?.focus();
  }

  async #onKey(event: KeyboardEvent): Promise<void> {
    if (event.key === "Escape" && this.open) return this.#close();
    if (!["ArrowDown", "ArrowUp", "Home", "End"].includes(event.key)) return;
    event.preventDefault();
    this.open = true;
    await this.updateComplete;
    const items = [...this.querySelectorAll<HTMLElement>(".menu-item:enabled")];
    const at = items.findIndex((item) => item.matches(":focus"));
    const next = { ArrowDown: (at + 1) % items.length, ArrowUp: Math.max(at, 0) - 1, End: -1 }[event.key];
    items.at(next ?? 0)?.focus();
  }

  #item(action: MenuAction, group: MenuGroup): TemplateResult {
    const choice = group.heading ? "menuitemradio" : "menuitemcheckbox";
    const choose = (): void => {
      this.#close();
      Promise.resolve(action.run()).catch((problem) => this.emit("menu-failed", problem));
    };
    return html`<button class="menu-item" role=${action.checked === undefined ? "menuitem" : choice}
      aria-checked=${action.checked ?? nothing} ?disabled=${action.disabled} @click=${choose}>
      <span>${action.label}${action.detail && html`<small>${action.detail}</small>`}</span>
      ${action.checked ? icon(icons.check) : nothing}
    </button>`;
  }

  #list(): TemplateResult {
    return html`<div class="popup menu-list" role="menu" aria-label=${this.label}>
      ${this.groups.map(
        ({ heading, actions }) => html`<div role="group" aria-label=${heading ?? nothing}>
          ${heading && html`<div class="menu-heading" aria-hidden="true">${heading}</div>`}
          ${actions.map((action) => this.#item(action, { heading, actions }))}
        </div>`,
      )}
    </div>`;
  }

  protected override render(): TemplateResult {
    const name = this.icon ? this.label : nothing;
    return html`<button class="button quiet ${this.icon ? "square" : ""}" aria-haspopup="menu"
        aria-expanded=${this.open} aria-label=${name} title=${name} @click=${() => (this.open = !this.open)}>
        ${this.icon ? icon(this.icon) : html`${this.label}${icon(icons.down)}`}
      </button>${this.open ? this.#list() : nothing}`;
  }
}

define("zset-menu", Menu);

export const menuStyles = css`
  zset-menu { position: relative; display: inline-flex; }
  zset-menu > .button:not(.square) { gap: 2px; padding-right: 6px; }
  zset-menu > .button:not(.square) .icon { color: var(--zset-muted); }
  .menu-list {
    position: absolute; z-index: 30; top: calc(100% + 6px); left: 0; width: max-content;
    min-width: 200px; max-width: 380px; max-height: calc(100dvh - 64px); overflow: auto;
  }
  zset-menu.end .menu-list { left: auto; right: 0; }
  zset-menu.up .menu-list { top: auto; bottom: calc(100% + 6px); }
  .menu-list [role="group"] { padding: 6px; }
  .menu-list [role="group"] + [role="group"] { border-top: 1px solid var(--zset-border); }
  .menu-heading { padding: 4px 10px 2px; color: var(--zset-muted); font-size: 12px; font-weight: 600; }
  .menu-item {
    display: flex; align-items: center; justify-content: space-between; gap: 16px; width: 100%;
    padding: 6px 10px; border: 0; border-radius: 7px; background: none; text-align: start; cursor: pointer;
  }
  .menu-item:hover:enabled, .menu-item:focus-visible { background: var(--zset-fill); outline-offset: -2px; }
  .menu-item:disabled { opacity: 0.4; cursor: default; }
  .menu-item small { display: block; color: var(--zset-muted); font-size: 12px; line-height: 1.35; }
  .menu-item .icon { color: var(--zset-accent); }
  @container playground (min-width: 861px) {
    zset-menu.columns .menu-list { display: flex; max-width: none; }
    zset-menu.columns .menu-list > [role="group"] + [role="group"] { border-top: 0; border-left: 1px solid var(--zset-border); }
  }
  @container playground (max-width: 640px) {
    zset-menu:not(.up) { position: static; }
    zset-menu:not(.up) > .popup.menu-list { left: 8px; right: 8px; width: auto; max-width: none; }
    .menu-item { padding-block: 9px; }
    .menu-item:has(small) { padding-block: 5px; }
  }
`;
