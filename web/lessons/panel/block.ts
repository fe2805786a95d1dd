import { html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { leadOf } from "../../picture/lanes.ts";
import type { Entry } from "../../session/index.ts";
import { endsInScript } from "../../session/scripts.ts";
import { LightElement } from "../../theme/light-element.ts";
import type { Block, Page } from "../types.ts";
import type { OpenLesson } from "./open-lesson.ts";
import { lessonWords, type Words } from "./words.ts";

const shownCommands = 12;
const shownLines = 14;
const shownCharacters = 2000;

/** A live part of a page. */
export class BlockElement<Kind extends Block> extends LightElement {
  /** The panel sets it anew whenever something in it has changed. */
  @property({ attribute: false, hasChanged: () => true }) place!: { opened: OpenLesson; page: Page; block: Kind };
  @state() protected busy = false;

  protected get words(): Words {
    return lessonWords[this.locale];
  }

  /** Does some work, then scrolls what it produced into sight. */
  protected async act(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    await this.place.opened.enqueue(work);
    this.busy = false;
    await this.updateComplete;
    this.reveal();
  }

  /** Scrolls the panel, and never the page around it. */
  protected reveal(): void {
    const sheet = this.closest<HTMLElement>(".sheet");
    if (!sheet) return;
    const margin = 12;
    // A verdict matters more than the picture below it.
    const { offsetTop, offsetHeight } = this.querySelector<HTMLElement>(".feedback") ?? this;
    const top = Math.max(sheet.scrollTop, offsetTop + offsetHeight + margin - sheet.clientHeight);
    const smooth = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    sheet.scrollTo({ top, behavior: smooth ? "smooth" : "instant" });
  }

  protected player(): unknown {
    const { opened, block } = this.place;
    if (!opened.playsUnder(block)) return nothing;
    const { frame } = opened.player;
    const counters = frame && leadOf(frame).counters;
    const hops = counters?.hops ? this.words("hops", counters.hops, counters.plainHops) : "";
    return html`<div class="caption-line note"><span class="mono">${frame?.key}</span>${hops}</div>${opened.player}`;
  }

  /** A field that grows with its text, over a coloured copy of it. */
  protected editor(text: string, label: string, edit: (text: string) => void, submit: () => void): TemplateResult {
    const keyPressed = (event: KeyboardEvent): void => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.isComposing) return;
      event.preventDefault();
      submit();
    };
    let openScript = "";
    const lines = text.split("\n").map((line) => {
      const end = openScript ? 0 : /^\s*(\d+\s+)?\S*/.exec(line)?.[0].length;
      openScript = endsInScript(openScript + line) ? `${openScript}${line}\n` : "";
      return html`<b>${line.slice(0, end)}</b>${`${line.slice(end)}\n`}`;
    });
    return html`<div class="editor mono"><pre aria-hidden="true">${lines}</pre>
      <textarea rows="1" aria-label=${label} placeholder=${this.words("typeHere")} .value=${text} spellcheck="false"
        autocapitalize="off" autocomplete="off" autocorrect="off" @keydown=${keyPressed}
        @input=${(event: Event) => edit((event.target as HTMLTextAreaElement).value)}></textarea></div>`;
  }

  /** The block's latest replies. Where it has several commands, each is a button that puts it on stage. */
  protected replies(): TemplateResult {
    const { opened, block } = this.place;
    const entries = (opened.replies.get(block) ?? []).slice(-shownCommands).map((entry) => opened.runner.latest(entry));
    // The lesson explains its own commands, but a learner's may deserve a remark.
    const ownText = block.type !== "snippet" || opened.textOf(block) !== block.script;
    const reply = (entry: Entry): TemplateResult => {
      const { command, output, hint } = opened.host.resultOf(entry, this.locale);
      const lines = output.split("\n", shownLines + 1);
      const text = lines.fill("…", shownLines).join("\n").slice(0, shownCharacters);
      const replay = (): unknown => opened.enqueue(() => opened.show(block, [entry]));
      const echo = html`<button class="echo" ?disabled=${opened.active !== block || entry.position === 0}
        title=${this.words("replay")} @click=${replay}>${command.slice(0, shownCharacters)}</button>`;
      return html`${entries.length > 1 ? echo : nothing}
        <pre class=${entry.failed ? "failed" : ""}>${entry.waiting ? this.words("waiting") : text}</pre>
        ${hint && (entry.failed || ownText) ? html`<p>${hint}</p>` : nothing}`;
    };
    return html`<div class="replies mono ${entries.length > 0 ? "filled" : ""}" aria-live=${opened.stageHidden ? "polite" : "off"}>${entries.map(reply)}</div>`;
  }
}
