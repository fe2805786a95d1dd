import { html, nothing, type TemplateResult } from "lit";

/** A decorative line icon from path data on a 16 by 16 grid. */
export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=${path}></path></svg>`;
}

interface ButtonState {
  look?: string;
  disabled?: boolean;
  expanded?: boolean;
}

/** A button that is out of use stays focusable, so that stepping to an end does not drop the keyboard's focus. */
export function iconButton(path: string, label: string, press: () => unknown, state: ButtonState = {}): TemplateResult {
  return html`<button
    type="button"
    class="button square ${state.look ?? "quiet"}"
    title=${label}
    aria-label=${label}
    aria-disabled=${state.disabled ? "true" : nothing}
    aria-expanded=${state.expanded ?? nothing}
    @click=${() => state.disabled || press()}
  >${icon(path)}</button>`;
}
