import { html, nothing } from "lit";
import type { Playground } from "../element/playground.ts";
import { isLocal } from "../embed/address.ts";
import { encodeLink } from "../session/links.ts";
import "./copy-field.ts";
import { showDialog } from "./dialog.ts";
import { siteWords } from "./words.ts";

const longLink = 8000;

export async function showShare(playground: Playground): Promise<void> {
  const t = siteWords[playground.locale];
  playground.pause();
  const url = new URL(location.href);
  url.hash = await encodeLink(await playground.snapshot());
  await showDialog(
    playground,
    t("shareHeading"),
    () => html`<p class="muted">${t("shareText")}</p>
      <zset-copy-field .label=${t("link")} .value=${url.href}></zset-copy-field>
      ${url.href.length > longLink ? html`<p class="dialog-note">${t("shareLong", url.href.length)}</p>` : nothing}
      ${isLocal(url) ? html`<p class="dialog-note">${t("shareLocal")}</p>` : nothing}`,
  );
}
