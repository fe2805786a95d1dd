import { css, html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import type { Playground } from "../element/playground.ts";
import { languages, locales } from "../messages/languages.ts";
import { noticeText } from "../session/index.ts";
import { icon, iconButton } from "../theme/icon.ts";
import { icons } from "../theme/icons.ts";
import { define, LightElement } from "../theme/light-element.ts";
import type { MenuAction, MenuGroup } from "../theme/menu.ts";
import { exampleGroups, fileGroups, themeGroup } from "./menus.ts";
import { choose } from "./preferences.ts";
import { toggleReference } from "./reference.ts";
import { showShare } from "./share.ts";
import { siteWords } from "./words.ts";
import type { Workspaces } from "./workspaces.ts";

const logo = html`<svg class="logo" viewBox="0 0 20 20" aria-hidden="true">
  <path d="M3 3v14M10 11v6"></path><path d="M17 7v10"></path></svg>`;

/** The site's menus. The lists are asked for at each render, so they may follow the language and any state. */
export class TopBar extends LightElement {
  playground!: Playground;
  workspaces!: Workspaces;
  /** Switches in front of Examples. */
  readonly buttons: (() => { label: string; pressed: boolean; run(): unknown })[] = [];
  /** Further ways to take the work away, at the end of the File menu. */
  readonly exports: (() => MenuAction)[] = [];

  /** The user has done nothing yet that they could want back. */
  @state() private firstLook = false;

  override connectedCallback(): void {
    super.connectedCallback();
    const follow = (): unknown => (this.firstLook = this.playground.stage?.shown.simple ?? false);
    this.playground.renderRoot.addEventListener("stage-step", follow, { signal: this.connection });
  }

  #button(label: string, press: () => Promise<unknown>, look = ""): TemplateResult {
    return html`<button class="button quiet ${look}" @click=${() => press().catch(this.playground.report)}>${label}</button>`;
  }

  #timeTravel(line: "undo" | "redo", possible = false, look = ""): TemplateResult {
    const label = siteWords[this.locale](line);
    const press = (): unknown => this.playground.run(`:${line}`).catch(this.playground.report);
    return iconButton(icons[line], label, press, { look: `quiet ${look}`, disabled: !possible });
  }

  #saveState(): unknown {
    const t = siteWords[this.locale];
    const save = this.playground.session?.state.save ?? "off";
    if (save === "off") return nothing;
    if (save === "saved" || save === "saving") {
      // An example that the user has not changed is not listed, and must not look as if it were.
      if (!this.workspaces.saver?.hasWork) return nothing;
      return html`<span class="save-state wide" title=${t("savedDetail")}>${icon(icons.check)}${t("saved")}</span>`;
    }
    const reason = noticeText({ id: save, values: [] }, this.locale);
    return html`<span role="status"><button class="button quiet unsaved" title=${reason} aria-label=${t("notSaving")}
      @click=${() => this.playground.report(reason)}>${icon(icons.warning)}<span>${t("notSaving")}</span></button></span>`;
  }

  protected override render(): TemplateResult {
    const { playground } = this;
    const t = siteWords[this.locale];
    const { canUndo, canRedo } = playground.session?.state ?? {};
    const otherLanguages = locales
      .filter((locale) => locale !== this.locale)
      .map((locale) => ({ locale, label: languages[locale].name, run: () => choose(playground, "lang", locale) }));
    const files = fileGroups(playground, this.workspaces);
    files.at(-1)?.actions.push(...this.exports.map((action) => action()));
    const overflow: MenuAction[] = [
      { label: t("commands"), run: () => toggleReference(playground) },
      ...(canRedo ? [{ label: t("redo"), run: () => playground.run(":redo") }] : []),
      { label: t("share"), run: () => showShare(playground) },
      ...otherLanguages,
    ];
    const menu = (label: string, groups: MenuGroup[], look = "", path?: string): TemplateResult =>
      html`<zset-menu class=${look} .label=${label} .groups=${groups} .icon=${path}></zset-menu>`;
    const timeTravel = html`${this.#timeTravel("undo", canUndo)}${this.#timeTravel("redo", canRedo, "wide")}
      <span class="rule wide"></span>`;
    return html`<header class="top-bar" @menu-failed=${({ detail }: CustomEvent) => playground.report(detail)}>
      <h1>${logo}<span>zset <span class="rest">${t("title").replace("zset ", "")}</span></span></h1>
      <nav aria-label=${t("menus")}>
        ${this.buttons.map((made) => {
          const { label, pressed, run } = made();
          return html`<button class="button quiet" aria-pressed=${pressed} @click=${run}>${label}</button>`;
        })}
        ${menu(t("examples"), exampleGroups(playground), "columns")}
        ${this.#button(t("commands"), () => toggleReference(playground), "wide opens-reference")}
      </nav>
      ${this.#saveState()}
      ${this.firstLook ? nothing : timeTravel}
      ${this.#button(t("share"), () => showShare(playground), "wide")}
      ${menu(t("file"), files, "end wide")}
      <span class="rule wide"></span>
      ${otherLanguages.map(({ locale, label, run }) => html`<button class="button quiet wide" lang=${locale} @click=${run}>${label}</button>`)}
      ${menu(t("theme"), [themeGroup(playground)], "end wide", icons.contrast)}
      ${menu(t("more"), [{ actions: overflow }, ...files, themeGroup(playground)], "end narrow", icons.more)}
    </header><slot name="live"></slot>`;
  }
}

define("zset-top-bar", TopBar);

export const topBarStyles = css`
  zset-top-bar { display: block; flex: none; }
  .top-bar {
    position: relative; z-index: 15; display: flex; align-items: center; gap: 2px; height: 44px; padding: 0 10px 0 18px;
    border-bottom: 1px solid var(--zset-border); background: var(--zset-surface);

    h1 { display: flex; align-items: center; gap: 9px; margin: 0 14px 0 0; font-size: 15px; font-weight: 700; letter-spacing: -0.01em; white-space: nowrap; }
    .logo { width: 18px; height: 18px; stroke: var(--zset-accent); stroke-width: 4.5; stroke-linecap: round; }
    .logo path + path { stroke: var(--zset-cursor); }
    nav { display: flex; flex: 1; gap: 2px; }
    .button { font-size: 14px; }
    .button:not(.square) { padding-left: 10px; }
    .button:not(.square, [aria-haspopup]) { padding-right: 10px; }
    .rule { width: 1px; height: 18px; margin: 0 6px; background: var(--zset-border); }
    .save-state { display: flex; align-items: center; gap: 4px; margin-right: 10px; color: var(--zset-muted); font-size: 12px; }
    .button.unsaved { background: var(--zset-refused-soft); color: var(--zset-refused); font-size: 12px; }
    .narrow { display: none; }

    @container playground (max-width: 860px) {
      padding: 0 4px 0 14px;
      .wide { display: none; }
      .narrow { display: inline-flex; }
    }
    @container playground (max-width: 560px) {
      h1 { margin-right: 4px; }
      /* The warning matters more than the name. */
      &:has(.unsaved) h1 { position: absolute; clip-path: inset(50%); pointer-events: none; }
      &:has(.unsaved) { padding-left: 4px; }
      h1 .rest:not(.ideographic *) { position: absolute; width: 1px; overflow: hidden; clip-path: inset(50%); }
    }
    @container playground (max-width: 385px) {
      .unsaved span { display: none; }
      h1 > span:not(.ideographic *) { position: absolute; width: 1px; overflow: hidden; clip-path: inset(50%); }
    }
    @container playground (max-width: 340px) {
      h1 .rest { position: absolute; width: 1px; overflow: hidden; clip-path: inset(50%); }
    }
  }
`;
