import { css, html, nothing, type TemplateResult } from "lit";
import type { Playground } from "../element/playground.ts";
import type { Locale } from "../messages/catalogue.ts";
import type { SavedWorkspace } from "../session/saver.ts";
import { type DialogHandle, showDialog } from "./dialog.ts";
import { focusUnlessTouch } from "./focus.ts";
import { siteWords } from "./words.ts";
import type { Workspaces } from "./workspaces.ts";

export function savedTime({ savedAt }: SavedWorkspace, locale: Locale): string {
  return new Date(savedAt).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}

/** Lists the workspaces kept in this browser, to open or delete one. */
export async function showSaved(playground: Playground, workspaces: Workspaces): Promise<void> {
  await playground.whenReady();
  const { locale } = playground;
  const { saver } = workspaces;
  if (!saver) return;
  const t = siteWords[locale];
  const openElsewhere = new Set<string>();
  let saved = await saver.list();
  let doomed: string | undefined;

  const refresh = async (dialog: DialogHandle): Promise<void> => {
    saved = await saver.list();
    dialog.update();
  };

  const remove = async (id: string, click: MouseEvent, dialog: DialogHandle): Promise<void> => {
    // The second half of a double click confirms nothing.
    if (click.detail > 1) return;
    const confirmed = doomed === id;
    doomed = confirmed ? undefined : id;
    if (!confirmed) return dialog.update();
    saver.onKept = (kept) => {
      openElsewhere.add(kept);
      void refresh(dialog);
    };
    await saver.delete(id);
    await refresh(dialog);
  };

  function row(workspace: SavedWorkspace, dialog: DialogHandle): TemplateResult {
    const { id, commands, preview, current, partial } = workspace;
    const deleteButton = html`<button class="button quiet ${doomed === id ? "danger" : ""}"
      @click=${(click: MouseEvent) => remove(id, click, dialog).catch(playground.report)}
      >${t(doomed === id ? "confirmDelete" : "delete")}</button>`;
    const actions = html`${openElsewhere.has(id) ? nothing : deleteButton}
      <button class="button" @click=${() => dialog.close(id)}>${t("open")}</button>`;
    const facts = [savedTime(workspace, locale), t("savedCommands", commands), partial && t("savedPartial")];
    return html`<li>
      <div><code>${preview}</code><small class="muted">${facts.filter(Boolean).join(" · ")}</small>
        ${openElsewhere.has(id) ? html`<small role="status">${t("openElsewhere")}</small>` : nothing}</div>
      ${current ? html`<span class="badge">${t("current")}</span>` : actions}
    </li>`;
  }

  const chosen = await showDialog(playground, t("savedHeading"), (dialog) =>
    saved.length === 0
      ? html`<p class="muted">${t("savedNone")}</p>`
      : html`<ul class="saved-list">${saved.map((workspace) => row(workspace, dialog))}</ul>`,
  );
  saver.onKept = undefined;
  if (!chosen) return;
  await workspaces.choose(chosen);
  focusUnlessTouch(playground);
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
