import { css, html, render } from "lit";
import type { Playground } from "../element/playground.ts";
import { iconButton } from "../theme/icon.ts";
import { icons } from "../theme/icons.ts";
import { siteWords } from "./words.ts";

export interface DialogHandle {
  close(answer?: string): void;
  /** Draws the body again, after its state has changed. */
  update(): void;
}

/** Opens a modal dialog. It resolves to the answer that closed it, which is "" if it was dismissed. */
export function showDialog(
  playground: Playground,
  heading: string,
  body: (dialog: DialogHandle) => unknown,
): Promise<string> {
  const dialog = Object.assign(document.createElement("dialog"), { className: "dialog popup" });
  dialog.setAttribute("aria-label", heading);
  const closeLabel = siteWords[playground.locale]("close");
  const handle: DialogHandle = {
    close: (answer = "") => dialog.close(answer),
    update: () =>
      render(
        html`<div class="dialog-body"><h2>${heading}</h2>${body(handle)}</div>
          ${iconButton(icons.close, closeLabel, () => handle.close(), { look: "quiet dialog-close" })}`,
        dialog,
      ),
  };
  handle.update();
  dialog.onpointerdown = (event) => event.target === dialog && handle.close();
  playground.renderRoot.querySelector(".playground")?.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue);
    };
  });
}

export const dialogStyles = css`
  .dialog {
    width: min(560px, 100vw - 24px); max-width: none; padding: 0;

    &::backdrop { background: #0c0f1680; }
    h2 { margin: 0 32px 0 0; font-size: 17px; font-weight: 650; }
    p { margin: 0; }
  }
  .dialog-body { display: grid; grid-template-columns: minmax(0, 1fr); gap: 12px; padding: 18px 20px 20px; }
  .dialog-close { position: absolute; top: 14px; right: 12px; }
  .dialog-row { display: flex; align-items: center; justify-content: flex-end; gap: 8px; }
  .dialog-row .field { flex: 1; }
  .dialog-note { padding: 8px 12px; border-radius: 8px; background: var(--zset-refused-soft); font-size: 13px; }
`;
