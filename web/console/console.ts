import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { property, query, state } from "lit/decorators.js";
import { define, LightElement } from "../theme/light-element.ts";
import "../theme/menu.ts";
import type { Entry, HeldText, Session } from "../session/index.ts";
import { iconButton } from "../theme/icon.ts";
import { icons } from "../theme/icons.ts";
import type { MenuGroup } from "../theme/menu.ts";
import type { Completions } from "../wire.gen.ts";
import { briefly } from "./briefly.ts";
import { announcement } from "./entry.ts";
import { type HelpPage, helpTopic } from "./help.ts";
import "./log.ts";
import type { Log } from "./log.ts";
import "./prompt.ts";
import type { Prompt } from "./prompt.ts";
import { consoleWords } from "./words.ts";

/** What a console asks of the playground around it. None of these rejects. */
export interface ConsoleHost {
  run(text: string | HeldText, session: Session): Promise<Entry[]>;
  replay(entry: Entry): unknown;
  chooseFile(): void;
  toggleSecond(open: boolean): void;
  /** Present where the console carries the undo, redo and start-over buttons. */
  restart?(): unknown;
}

const noCompletions: Completions = { word: "", items: [], grey: "" };
const mostRemembered = 200;
const silenceMilliseconds = 50;

/** One client's console: its log above its prompt. */
export class Console extends LightElement {
  @property({ attribute: false }) session!: Session;
  @property({ attribute: false }) host!: ConsoleHost;
  @property({ attribute: false }) second = false;
  @property({ attribute: false }) replayable = true;
  @property({ attribute: false }) onStage?: number;
  /** Shown below the field while it is empty. */
  @property({ attribute: false }) offers: unknown;
  @state() private exact = false;
  @state() private helpPages: HelpPage[] = [];
  @state() private spoken: readonly Entry[] | string = [];
  @query("zset-prompt") private prompt!: Prompt;
  @query("zset-log") private log!: Log;

  /** Entered here and not answered yet. */
  readonly #pending = new Set<{ text: string }>();
  #announcing?: ReturnType<typeof setTimeout>;
  #unsubscribe?: () => void;
  #firstId?: number;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#subscribe();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#unsubscribe?.();
  }

  override focus(): void {
    this.prompt.focus();
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const complete = await super.getUpdateComplete();
    await Promise.all([this.prompt?.updateComplete, this.log?.updateComplete]);
    return complete;
  }

  /** Puts text in the field without running it. */
  edit(text: string): void {
    this.prompt.edit(text);
  }

  /** Takes note of entries that were not typed here: they come into view and into the history. */
  adopt(entries: readonly Entry[]): void {
    for (const { command } of entries.slice(-mostRemembered)) if (command) this.prompt.history.add(command);
    const last = entries.at(-1)?.id;
    if (last === undefined || last === this.session.state.entries.at(-1)?.id) this.log.follow();
    else this.log.reveal(last);
  }

  reveal(entry: number): void {
    this.log.reveal(entry);
  }

  /** A screen reader repeats a reply only if it has seen the silence between the two. */
  announce(entries: readonly Entry[]): void {
    this.spoken = [];
    clearTimeout(this.#announcing);
    if (entries.length > 0) this.#announcing = setTimeout(() => (this.spoken = entries), silenceMilliseconds);
  }

  clear(): void {
    this.helpPages = [];
    this.session.clear();
  }

  #subscribe(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = this.session?.subscribe((event) => {
      if (event.type === "entry" && !event.entry.from) this.announce([event.entry]);
      this.requestUpdate();
    });
  }

  async #enter(text: string): Promise<void> {
    const topic = helpTopic(text);
    if (/^\s*clear\s*$/i.test(text)) {
      this.log.follow();
      this.announce([]);
      this.clear();
    } else if (topic === undefined) {
      const line = { text };
      const running = this.host.run(text, this.session);
      this.#pending.add(line);
      void briefly(running).then(() => {
        this.log.follow();
        this.requestUpdate();
      });
      this.announce(await running);
      this.#pending.delete(line);
    } else {
      this.log.follow();
      this.announce([]);
      const reference = await this.session.reference().catch(() => []);
      const after = this.session.state.entries.at(-1)?.id ?? 0;
      this.helpPages = [...this.helpPages, { after, topic, reference }];
      await this.updateComplete;
      this.spoken = [...this.querySelectorAll(".help")].at(-1)?.textContent ?? "";
    }
  }

  /** The paste goes on from its held line. Where no paste waits, the reading runs by itself. */
  async #choose({ paste, hint }: Entry, choice: number): Promise<void> {
    const reading = hint?.choices[choice - 1];
    this.#focusUnlessTouch();
    this.log.follow();
    if (paste?.rest) {
      const { text, choices } = paste.rest;
      this.announce(await this.host.run({ text, choices: `${choices}${choice}` }, this.session));
    } else if (reading) await this.#enter(reading);
  }

  #interrupt(): void {
    const { session } = this;
    if (session.state.blocked) void session.cancel();
    else if (session.state.progress?.stoppable) void session.stop();
    else void this.#unsubscribeAll();
  }

  async #unsubscribeAll(): Promise<void> {
    const { channels, patterns } = this.session.state;
    if (channels > 0) await this.#enter("UNSUBSCRIBE");
    if (patterns > 0) await this.#enter("PUNSUBSCRIBE");
  }

  #listening(openSecond: (() => void) | undefined): TemplateResult {
    const t = consoleWords[this.locale];
    const stop = (): void => {
      void this.#unsubscribeAll();
      this.#focusUnlessTouch();
    };
    return html`<div class="remark waiting listening"><span>${t("listening")}</span>
      <button class="chip" @click=${stop}>${t("unsubscribe")}</button>
      ${openSecond ? html`<button class="chip" @click=${openSecond}>${t("publish")}</button>` : nothing}
    </div>`;
  }

  #options(): MenuGroup[] {
    const t = consoleWords[this.locale];
    const { host, second, exact } = this;
    const own = [
      { label: t("help"), run: () => this.#enter("HELP") },
      { label: t("searchHistory"), run: () => this.prompt.searchHistory() },
      { label: t("exact"), detail: t("exactDetail"), checked: exact, run: () => (this.exact = !exact) },
      { label: t("clear"), run: () => this.clear() },
    ];
    const shared = [
      { label: t("openFile"), run: host.chooseFile },
      { label: t("openSecond"), run: () => host.toggleSecond(true) },
    ];
    return second ? [{ actions: own }] : [{ actions: own }, { actions: shared }];
  }

  #tools(): TemplateResult {
    const t = consoleWords[this.locale];
    const { host, second } = this;
    const { canUndo, canRedo } = this.session.state;
    const timeTravel = host.restart && [
      iconButton(icons.undo, t("undo"), () => this.#enter(":undo"), { disabled: !canUndo }),
      iconButton(icons.redo, t("redo"), () => this.#enter(":redo"), { disabled: !canRedo }),
      iconButton(icons.restart, t("restart"), host.restart),
    ];
    return html`${second ? nothing : timeTravel}
      <zset-menu class="end up" .icon=${icons.dots} .label=${t("options")} .groups=${this.#options()}></zset-menu>
      ${second ? iconButton(icons.close, t("closeSecond"), () => host.toggleSecond(false)) : nothing}`;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("session") && this.isConnected) this.#subscribe();
    const { entries, omitted } = this.session.state;
    const replaced = this.#firstId !== undefined && this.#firstId !== entries[0]?.id && omitted === 0;
    if (replaced) this.helpPages = [];
    this.#firstId = entries[0]?.id;
  }

  protected override render(): TemplateResult {
    const t = consoleWords[this.locale];
    const { session, host, second, spoken } = this;
    const { entries, omitted, db, inMulti, progress, blocked, channels, patterns } = session.state;
    const actions = {
      run: (text: string) => {
        this.#focusUnlessTouch();
        return this.#enter(text);
      },
      edit: (text: string) => this.edit(text),
      choose: (entry: Entry, choice: number) => this.#choose(entry, choice),
      replay: host.replay,
      cancel: () => {
        this.#interrupt();
        this.#focusUnlessTouch();
      },
      openSecond: second ? undefined : () => host.toggleSecond(true),
    };
    return html`<zset-log .entries=${entries} .omitted=${omitted} .helpPages=${this.helpPages} .exact=${this.exact}
        .pending=${progress || blocked ? Array.from(this.#pending, ({ text }) => text) : []}
        .inMulti=${inMulti} .busy=${progress !== undefined} .onStage=${this.onStage} .replayable=${this.replayable} .actions=${actions}
        .label=${t(second ? "secondReplies" : "replies")}
        @click=${(event: MouseEvent) => this.#focusFromBlank(event)}></zset-log>
      ${channels + patterns > 0 ? this.#listening(actions.openSecond) : nothing}
      <zset-prompt .label=${t(second ? "secondCommand" : "command")}
        .sign=${`${db > 0 ? `[${db}]` : ""}${inMulti ? "(TX)" : ""}>`}
        .complete=${(text: string) => session.complete(text).catch(() => noCompletions)}
        .idle=${second ? t("secondConsole") : this.offers} .tools=${this.#tools()}
        .run=${(text: string) => this.#enter(text)}
        @prompt-clear=${this.clear} @prompt-interrupt=${this.#interrupt}></zset-prompt>
      <div class="visually-hidden" role="status">${typeof spoken === "string" ? spoken : announcement(spoken, this.locale)}</div>`;
  }

  /** On a phone it would raise the keyboard over the stage. */
  #focusUnlessTouch(): void {
    if (!matchMedia("(pointer: coarse)").matches) this.focus();
  }

  #focusFromBlank(event: MouseEvent): void {
    const blank = !(event.target as Element).closest("button, .replayable") && !String(getSelection());
    if (blank) this.#focusUnlessTouch();
  }
}

define("zset-console", Console);
