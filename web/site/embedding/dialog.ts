import { css, html, nothing, type TemplateResult } from "lit";
import type { Playground } from "../../element/playground.ts";
import { problemText } from "../../element/problem.ts";
import { elementWords } from "../../element/words.ts";
import { isLocal } from "../../embed/address.ts";
import { encodeLink } from "../../session/links.ts";
import { fromTheStart, type Snapshot } from "../../session/scene.ts";
import "../copy-field.ts";
import { embedWords } from "../../embed/words.ts";
import { type DialogHandle, showDialog } from "../dialog.ts";
import { forEmbedding, plainly } from "./content.ts";
import { type Embedding, iframeSnippet, tagSnippet } from "./snippets.ts";

type Content = string | { problem: unknown };

const rewound = (snapshot: Snapshot): Snapshot => ({ ...snapshot, scene: fromTheStart(snapshot.scene) });

/** The folder that an address names, or that its page is in. */
function folderOf(address: string): URL | undefined {
  if (!/^https?:/i.test(address.trim()) || !URL.canParse(address)) return undefined;
  const url = new URL(address);
  return new URL(url.pathname.replace(/(\/[^/]*\.html?|\/)?$/, "/"), url);
}

export async function showEmbed(playground: Playground): Promise<void> {
  const { locale: lang, theme } = playground;
  const t = embedWords[lang];
  playground.pause();
  const snapshot = forEmbedding(await playground.snapshot());
  const linkTo = (to: Snapshot): Promise<Content> => encodeLink(to).catch((problem: unknown) => ({ problem }));
  const [paused, playing] = await Promise.all([linkTo(snapshot), linkTo(rewound(snapshot))]);
  const forTag = await plainly(snapshot, await playground.whenReady());
  const choices: Pick<Embedding, "view" | "autoplay"> = { view: "full", autoplay: false };
  let typed = folderOf(location.href)?.href ?? "";

  function snippet(kind: "tag" | "iframe", content: Content): TemplateResult {
    const field =
      typeof content === "string"
        ? html`<zset-copy-field .label=${t(kind)} .value=${content} .rows=${kind === "tag" ? 5 : 3}></zset-copy-field>`
        : html`<p class="dialog-note">${problemText(content.problem, lang)}</p>`;
    return html`<div class="embed-part"><p><b>${t(kind)}</b> <span class="muted">${t(`${kind}Detail`)}</span></p>${field}</div>`;
  }

  function body({ update }: DialogHandle): TemplateResult {
    const folder = folderOf(typed);
    const embedding = { ...choices, address: folder?.href ?? "https://example.com/zset/", lang, theme };
    const link = choices.autoplay ? playing : paused;
    const choose = (change: Partial<typeof choices>): void => {
      Object.assign(choices, change);
      update();
    };
    const retype = (event: Event): void => {
      typed = (event.target as HTMLInputElement).value;
      update();
    };
    const views = (["full", "stage", "console"] as const).map(
      (view) => html`<button class="button" aria-pressed=${choices.view === view}
        @click=${() => choose({ view })}>${t(view)}</button>`,
    );
    return html`<div class="embed-choices">
        <div role="group" aria-label=${t("show")}>${views}</div>
        <label><input type="checkbox" @change=${() => choose({ autoplay: !choices.autoplay })}>${t("autoplay")}</label>
      </div>
      <label class="embed-part"><b>${t("address")}</b>
        <input class="field mono" type="url" placeholder="https://example.com/zset/" .value=${typed} @input=${retype}>
      </label>
      ${!folder || isLocal(folder) ? html`<p class="dialog-note">${t(folder ? "addressLocal" : "addressInvalid")}</p>` : nothing}
      ${snippet("tag", tagSnippet(embedding, choices.autoplay ? rewound(forTag) : forTag))}
      ${snippet("iframe", typeof link === "string" ? iframeSnippet(embedding, link, elementWords[lang]("name")) : link)}`;
  }

  await showDialog(playground, t("heading"), body);
}

export const embedStyles = css`
  .dialog:has(.embed-part) { width: min(680px, 100vw - 24px); }
  .embed-part { display: grid; grid-template-columns: minmax(0, 1fr); gap: 6px; font-size: 13px; }
  .embed-part b { margin-right: 4px; font-weight: 600; }
  .embed-part .dialog-row { align-items: start; }
  .embed-part textarea { font-size: 12px; overflow-wrap: anywhere; resize: vertical; }
  .embed-choices { justify-content: space-between; }
  .embed-choices, .embed-choices > * { display: flex; flex-wrap: wrap; align-items: center; gap: 8px 6px; font-size: 13px; }
  .embed-choices input { accent-color: var(--zset-accent); }
`;
