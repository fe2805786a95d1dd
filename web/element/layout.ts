import { html, nothing, type TemplateResult } from "lit";
import { property, query, state } from "lit/decorators.js";
import { leadOf } from "../picture/lanes.ts";
import "../console/console.ts";
import type { Console, ConsoleHost } from "../console/console.ts";
import { consoleWords } from "../console/words.ts";
import type { Locale } from "../messages/catalogue.ts";
import type { Session } from "../session/index.ts";
import type { Stage, StepDetail } from "../stage/index.ts";
import { define, LightElement } from "../theme/light-element.ts";
import type { Frame, PictureChoice } from "../wire.gen.ts";
import "./splitter.ts";
import { elementWords } from "./words.ts";

export type View = "full" | "stage" | "console";
export type Pane = "console" | "code" | "side";

export interface SidePanel {
  /** Names the panel, and its tab where there is no room to put it beside the stage. */
  label: (locale: Locale) => string;
  content: unknown;
}

/** Lays out the stage, the consoles, the pseudocode and a side panel. Where they do not fit, tabs choose among them. */
export class Layout extends LightElement {
  @property({ attribute: false }) session!: Session;
  @property({ attribute: false }) host!: Omit<ConsoleHost, "toggleSecond">;
  @property({ attribute: false }) view: View = "full";
  @property({ attribute: false }) picture: PictureChoice = "auto";
  @property({ attribute: false }) practice = false;
  @property({ attribute: false }) compact = true;
  @property({ attribute: false }) side?: SidePanel;
  @property({ attribute: false }) offers: unknown;
  /** Stands above the stage at a first look. */
  @property({ attribute: false }) welcome: unknown;
  /** A first look at a command, which leaves out the pseudocode and the controls of the panes. */
  @state() simple = false;
  @state() pane: Pane = "console";
  /** A second console takes the pseudocode's place. */
  @state() private second?: Session;
  @state() private frame?: Frame;
  @state() private onStage?: number;
  /** The command on stage is being done by hand, so its reply is hidden. */
  @state() private concealed = false;
  @query("zset-stage") stage!: Stage | null;
  @query("zset-console") console!: Console | null;

  /** Ends any wait, so that a console that nobody sees takes nothing from a shared workspace. */
  release(): void {
    this.second?.close();
    this.second = undefined;
    if (this.session.state.blocked) void this.session.cancel();
  }

  async #toggleSecond(open: boolean): Promise<void> {
    if (!open) this.second?.close();
    this.second = open ? (this.second ?? this.session.openConsole()) : undefined;
    this.pane = open ? "code" : "console";
    await this.updateComplete;
    const focused = this.querySelector<Console>(open ? ".second" : "zset-console");
    await focused?.updateComplete;
    focused?.focus();
  }

  #stepped({ detail }: CustomEvent<StepDetail & { entry?: number }>): void {
    [this.frame, this.onStage, this.concealed] = [detail.frame, detail.entry, detail.concealed];
    this.simple = this.stage?.shown.simple ?? false;
  }

  #console(session: Session, second: boolean): TemplateResult {
    const host: ConsoleHost = { ...this.host, toggleSecond: (open) => this.#toggleSecond(open) };
    return html`<zset-console class=${second ? "second" : "first"} .session=${session} .host=${host} .second=${second}
      .onStage=${this.onStage} .replayable=${this.view === "full"} .offers=${this.offers}></zset-console>`;
  }

  #tabs(pane: Pane): TemplateResult {
    const [t, words] = [elementWords[this.locale], consoleWords[this.locale]];
    const tab = (name: Pane, label: string): TemplateResult =>
      html`<button class="pane-tab to-${name}" aria-pressed=${pane === name} @click=${() => (this.pane = name)}
        >${label}</button>`;
    return html`<div class="pane-tabs" role="group" aria-label=${t("panes")}>
      ${this.side && tab("side", this.side.label(this.locale))}
      ${tab("console", this.view === "stage" ? t("stage") : words("console"))}
      ${this.view === "full" ? tab("code", this.second ? words("secondConsole") : t(this.frame?.script ? "luaScript" : "pseudocode")) : nothing}
    </div>`;
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const complete = await super.getUpdateComplete();
    await Promise.all([this.stage?.updateComplete, this.console?.updateComplete]);
    return complete;
  }

  protected override render(): TemplateResult {
    const { view, side, second } = this;
    const pane = this.pane === "side" && !side ? "console" : this.pane;
    const code =
      view === "full"
        ? html`<zset-pseudocode .script=${this.frame?.script} .lane=${this.frame && leadOf(this.frame)}></zset-pseudocode>`
        : nothing;
    const stage = html`<zset-stage .session=${this.session} .compact=${this.compact} .picture=${this.picture}
      .practice=${this.practice}></zset-stage>`;
    const splitter = html`<zset-splitter .label=${elementWords[this.locale]("resize")}></zset-splitter>`;
    const panes = html`<div class="panes ${this.practice ? "practising" : ""} ${this.concealed ? "concealed" : ""}">${this.#console(this.session, false)}${second ? this.#console(second, true) : code}</div>`;
    const simple = this.simple && !second;
    const dividing = simple && !side ? nothing : html`${this.#tabs(pane)}${view === "full" ? splitter : nothing}`;
    return html`<div class="layout view-${view} pane-${pane} ${simple ? "simple" : ""}">
      ${side && html`<section class="side card" aria-label=${side.label(this.locale)}>${side.content}</section>`}
      <div class="main" @stage-step=${this.#stepped}>
        ${this.simple && !side ? this.welcome : nothing}
        ${view === "console" ? nothing : stage}
        ${view === "full" || side ? html`<div class="divider">${dividing}</div>` : nothing}
        ${view === "stage" ? nothing : panes}
      </div>
    </div>`;
  }
}

define("zset-layout", Layout);
