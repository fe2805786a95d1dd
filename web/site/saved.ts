import { css, html, type TemplateResult } from "lit";
import type { Playground } from "../element/playground.ts";
import type { SavedWorkspace } from "../session/index.ts";
import { type DialogHandle, showDialog } from "./dialog.ts";
import { forgetLink } from "./opening.ts";
import { siteWords } from "./words.ts";

/** Lists the workspaces kept in this browser, to open or delete one. */
export async function showSaved(playground: Playground): Promise<void> {
  const t = siteWords[playground.locale];
  const session = await playground.whenReady();
  const dates = new Intl.DateTimeFormat(playground.locale, { dateStyle: "medium", timeStyle: "short" });
  let saved = await session.savedWorkspaces();
  let doomed: string | undefined;

  async function remove(id: string, dialog: DialogHandle): Promise<void> {
    if (doomed === id) {
      await session.deleteSaved(id);
      saved = await session.savedWorkspaces();
    }
    doomed = id;
    dialog.update();
  }

  function row({ id, savedAt, commands, preview, current }: SavedWorkspace, dialog: DialogHandle): TemplateResult {
    const actions = html`<button class="button quiet ${doomed === id ? "danger" : ""}"
        @click=${() => remove(id, dialog).catch(playground.report)}>${t(doomed === id ? "confirmDelete" : "delete")}</button>
      <button class="button" @click=${() => dialog.close(id)}>${t("open")}</button>`;
    return html`<li>
      <div><code>${preview}</code><small class="muted">${dates.format(savedAt)} · ${t("savedCommands", commands)}</small></div>
      ${current ? html`<span class="badge">${t("current")}</span>` : actions}
    </li>`;
  }

  const chosen = await showDialog(playground, t("savedHeading"), (dialog) =>
    saved.length === 0
      ? html`<p class="muted">${t("savedNone")}</p>`
      : html`<ul class="saved-list">${saved.map((workspace) => row(workspace, dialog))}</ul>`,
  );
  if (!chosen) return;
  forgetLink();
  await playground.showRestored((await session.restore(chosen)) ?? []);
}

export const savedStyles = css`
  .saved-list {
    margin: 0; padding: 0; list-style: none;

    li { display: flex; align-items: center; gap: 6px; padding: 8px 0; border-top: 1px solid var(--zset-border); }
    li > div { display: grid; flex: 1; min-width: 0; }
    code { overflow: hidden; font-size: 13px; white-space: nowrap; text-overflow: ellipsis; }
    small { font-size: 12px; }
    .danger { background: var(--zset-cursor-soft); color: var(--zset-cursor); }
  }
`;
