import { css, html, type PropertyValues, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { commandHelp, families } from "../console/help.ts";
import { consoleWords } from "../console/words.ts";
import type { Playground } from "../element/playground.ts";
import { describeCommand } from "../messages/commands.ts";
import { iconButton } from "../theme/icon.ts";
import { icons } from "../theme/icons.ts";
import { define, LightElement } from "../theme/light-element.ts";
import type { CommandEntry } from "../wire.gen.ts";
import { searchCommands } from "./command-search.ts";
import { runExample } from "./run-example.ts";
import { siteWords } from "./words.ts";

const firstNeeded = ["ZADD", "ZRANGE", "ZSCORE", "ZRANK", "ZINCRBY", "ZREM"];

/** The list opens on what a newcomer needs. The rest go by name, with BZPOPMIN beside ZPOPMIN. */
function inReadingOrder(a: CommandEntry, b: CommandEntry): number {
  const plain = ({ name }: CommandEntry): string =>
    firstNeeded.includes(name) ? String(firstNeeded.indexOf(name)) : name.replace(/^B(.*POP.*|LMOVE)/, "$1 ");
  return plain(a).localeCompare(plain(b), "en");
}

/** Every command by family, searchable, each with an example that runs. */
class Reference extends LightElement {
  @property({ attribute: false }) commands: CommandEntry[] = [];
  @property({ attribute: false }) run!: (text: string) => void;
  @property({ attribute: false }) close!: () => void;
  @state() private search = "";
  @state() private opened = "";

  #command(command: CommandEntry): TemplateResult {
    const { name } = command;
    const open = name === this.opened;
    return html`<li>
      <button class="name" aria-expanded=${open} @click=${() => (this.opened = open ? "" : name)}>
        <b class="mono">${name}</b> <span class="muted" ?hidden=${open}>${describeCommand(name, this.locale).summary}</span>
      </button>
      ${open ? html`<div class="details">${commandHelp(command, this.locale, this.run)}</div>` : ""}
    </li>`;
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.has("opened")) this.querySelector("li:has(.details)")?.scrollIntoView({ block: "nearest" });
  }

  protected override firstUpdated(): void {
    if (matchMedia("(pointer: fine)").matches) this.querySelector("input")?.focus();
  }

  protected override render(): TemplateResult {
    const t = siteWords[this.locale];
    const matches = searchCommands(this.commands, this.search, this.locale);
    const sections = families.map((family) => {
      const commands = matches.filter((command) => command.family === family).sort(inReadingOrder);
      if (commands.length === 0) return "";
      return html`<h2>${consoleWords[this.locale](family)}</h2>
        <ul>${repeat(
          commands,
          ({ name }) => name,
          (command) => this.#command(command),
        )}</ul>`;
    });
    return html`<div class="search" @keydown=${(event: KeyboardEvent) => event.key === "Escape" && this.close()}>
        <input class="field" type="search" aria-label=${t("searchCommands")} placeholder=${t("searchCommands")}
          @input=${(event: Event) => (this.search = (event.target as HTMLInputElement).value)}>
        ${iconButton(icons.close, t("close"), this.close)}
      </div>
      <div class="found">${matches.length > 0 ? sections : html`<p class="muted" role="status">${t("noCommands")}</p>`}</div>`;
  }
}

define("zset-reference", Reference);

/** Opens the reference in the side panel, or closes it and gives the panel back to what was there. */
export async function toggleReference(playground: Playground): Promise<void> {
  const before = playground.side;
  if (before?.content instanceof Reference) return before.content.close();
  const content = new Reference();
  content.commands = await (await playground.whenReady()).reference();
  content.run = (text) => runExample(playground, text).catch(playground.report);
  content.close = () => {
    playground.side = before;
    playground.showPane("console");
    playground.renderRoot.querySelector<HTMLElement>(".opens-reference")?.focus();
  };
  playground.side = { label: (locale) => siteWords[locale]("commands"), content };
  playground.showPane("side");
}

export const referenceStyles = css`
  zset-reference {
    display: flex; flex-direction: column; font-size: 13px;

    .search { display: flex; gap: 4px; padding: 8px 6px 8px 10px; border-bottom: 1px solid var(--zset-border); }
    .field { flex: 1; }
    .found { flex: 1; padding-bottom: 8px; overflow: auto; }
    p { margin: 16px; }
    h2 {
      position: sticky; z-index: 1; top: 0; margin: 0; padding: 10px 16px 4px; background: var(--zset-surface);
      color: var(--zset-muted); font-size: 12px; font-weight: 600;
    }
    ul { margin: 0; padding: 0 6px; list-style: none; }
    li { border-radius: 8px; scroll-margin: 32px 0 8px; }
    li:hover, li:has(.details) { background: var(--zset-fill); }
    .name {
      display: block; width: 100%; padding: 6px 10px; overflow: hidden; border: 0; border-radius: 8px; background: none;
      color: var(--zset-muted); text-align: start; white-space: nowrap; text-overflow: ellipsis; cursor: pointer; outline-offset: -2px;
    }
    .name b { margin-right: 4px; color: var(--zset-text); font-weight: 600; }
    .details { display: grid; gap: 8px; padding: 0 10px 10px; }
    .syntax { color: var(--zset-muted); font-family: var(--zset-mono); font-size: 12px; overflow-wrap: anywhere; }
    .syntax b { display: none; }
    .summary { font-size: 14px; }
    .cost { display: block; color: var(--zset-muted); font-size: 12px; }
    .runnable { padding-block: 6px; background: var(--zset-surface); font-size: 12px; }
  }
`;
