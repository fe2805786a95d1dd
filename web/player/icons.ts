import { html, nothing, type TemplateResult } from "lit";
import { icon } from "../theme/icon.ts";

const paths = {
  play: "M5 3l8 5-8 5z",
  pause: "M5.5 3.5v9M10.5 3.5v9",
  replay: "M3 8a5 5 0 1 0 1.7-3.75M3.5 2v3h3",
  left: "M10 3.5L5.5 8l4.5 4.5",
  right: "M6 3.5L10.5 8 6 12.5",
  first: "M12 3.5L7.5 8l4.5 4.5M4 3.5v9",
  last: "M4 3.5L8.5 8 4 12.5M12 3.5v9",
  list: "M6 4h7.5M6 8h7.5M6 12h7.5M2.5 4h.1M2.5 8h.1M2.5 12h.1",
  explore: "M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.3 10.3l3.2 3.2",
  settings: "M2 4.5h6M11 4.5h3M2 11.5h3M8 11.5h6M9.5 2.5v4M6.5 9.5v4",
  save: "M8 2.5v7.5M5 7l3 3 3-3M3 13.5h10",
  present: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
  close: "M4 4l8 8M12 4l-8 8",
  bars: "M3 3.5h3M3 8h6M3 12.5h10",
};

export type IconName = keyof typeof paths;

export function stageIcon(name: IconName): TemplateResult {
  return icon(paths[name]);
}

interface ButtonState {
  look?: string;
  disabled?: boolean;
  expanded?: boolean;
}

/** A button that is out of use stays focusable, so that stepping to an end does not drop the keyboard's focus. */
export function iconButton(name: IconName, label: string, press: () => void, state: ButtonState = {}): TemplateResult {
  return html`<button
    type="button"
    class="button square ${state.look ?? "quiet"}"
    title=${label}
    aria-label=${label}
    aria-disabled=${state.disabled ? "true" : nothing}
    aria-expanded=${state.expanded ?? nothing}
    @click=${() => state.disabled || press()}
  >${stageIcon(name)}</button>`;
}
