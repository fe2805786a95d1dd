import { catalogue, type Locale } from "../messages/catalogue.ts";
import { live } from "../messages/languages.ts";
import type { Standing } from "./bridge.ts";

const words = catalogue(live);

const styles = `
  :host {
    display: flex; flex-wrap: wrap; align-items: center; gap: 2px 10px; box-sizing: border-box; min-height: 32px;
    padding: 4px 18px; font-size: 13px; color: var(--zset-text); background: var(--zset-refused-soft);
    border-bottom: 1px solid var(--zset-border);
  }
  :host([data-standing="attached"]) { background: var(--zset-added-soft); }
  :host([data-standing="attaching"]) { background: var(--zset-surface-soft); }
  :host([data-standing="attached"]) [role="status"]::before {
    content: ""; display: inline-block; width: 8px; height: 8px; margin-right: 8px; border-radius: 50%;
    background: var(--zset-added);
  }
  code, button {
    padding: 1px 8px; border: 1px solid var(--zset-border); border-radius: 6px; background: var(--zset-surface);
  }
  code { font: 13px/20px var(--zset-mono); -webkit-user-select: all; user-select: all; }
  button { min-height: 24px; font: inherit; color: inherit; cursor: pointer; border-color: var(--zset-line); }
  .count { margin-left: auto; font-variant-numeric: tabular-nums; }
`;

export interface BannerState {
  standing: Standing;
  port: string;
  clients: number;
  locale: Locale;
}

/** The line under the header that says whether this tab is the server. */
export class Banner {
  readonly element = Object.assign(document.createElement("div"), { slot: "live" });
  readonly #status = document.createElement("span");
  readonly #command = document.createElement("code");
  readonly #count = Object.assign(document.createElement("span"), { className: "count" });
  readonly #retry = document.createElement("button");

  constructor(retry: () => void) {
    const root = this.element.attachShadow({ mode: "open" });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    root.adoptedStyleSheets = [sheet];
    root.append(this.#status, this.#command, this.#retry, this.#count);
    this.element.setAttribute("role", "region");
    this.#status.setAttribute("role", "status");
    this.#retry.onclick = retry;
  }

  show({ standing, port, clients, locale }: BannerState): void {
    const t = words[locale];
    this.element.setAttribute("aria-label", t("name"));
    this.element.dataset.standing = standing;
    write(this.#status, t(standing));
    write(this.#command, standing === "attached" ? `redis-cli -p ${port}` : "");
    write(this.#count, standing === "attached" ? t("clients", clients) : "");
    write(this.#retry, standing === "occupied" || standing === "detached" ? t("retry") : "");
  }
}

/** Leaves unchanged text alone, so that a selection stays and a screen reader does not repeat it. */
function write(element: HTMLElement, text: string): void {
  element.hidden = text === "";
  if (element.textContent !== text) element.textContent = text;
}
