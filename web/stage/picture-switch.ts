import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { leadOf } from "../picture/lanes.ts";
import type { Words } from "../picture/words.ts";
import { pictureChoices } from "../session/scene.ts";
import { icon } from "../theme/icon.ts";
import { icons } from "../theme/icons.ts";
import type { Frame, PictureChoice } from "../wire.gen.ts";

const names = {
  auto: "showAuto",
  members: "showMembers",
  structure: "showStructure",
  both: "showBoth",
} as const satisfies Record<PictureChoice, string>;

/** The types that have a picture of what they hold and another of how they are stored. */
const switchable = ["zset", "hash", "set", "list"];

function choiceOnScreen({ lanes }: Frame): PictureChoice {
  if (!lanes.some(({ picture }) => picture === "members" || picture === "value")) return "structure";
  return lanes.length > 1 ? "both" : "members";
}

/** Three buttons, of which the one that is on screen is lit. A narrow stage, or a presentation, has a menu in their place. */
export function pictureSwitch(
  frame: Frame | undefined,
  chosen: PictureChoice,
  choose: (choice: PictureChoice) => void,
  words: Words,
): TemplateResult | undefined {
  if (!frame || !switchable.includes(leadOf(frame).status.type)) return undefined;
  const lit = chosen === "auto" ? choiceOnScreen(frame) : chosen;
  const button = (choice: Exclude<PictureChoice, "auto">, about: Parameters<Words>[0]): TemplateResult =>
    html`<button type="button" class="segment ${choice === lit ? "lit" : ""}" aria-pressed=${choice === chosen}
      data-about=${choice === chosen ? words("aboutChosen") : words(about)}
      @click=${() => choose(choice === chosen ? "auto" : choice)}>${words(names[choice])}</button>`;
  const option = (choice: PictureChoice): TemplateResult =>
    html`<option value=${choice} ?selected=${choice === chosen}>${words(names[choice])}</option>`;
  return html`<div class="switch" role="group" aria-label=${words("pictureChoice")}>
    ${button("members", "aboutShowMembers")}${button("structure", "aboutShowStructure")}${button("both", "aboutShowBoth")}
    <span class="menu-face" aria-hidden="true">${words(names[lit])}${icon(icons.down)}</span>
    <select aria-label=${words("pictureChoice")} .value=${live(chosen)}
      @change=${(event: Event) => choose((event.target as HTMLSelectElement).value as PictureChoice)}>${pictureChoices.map(option)}</select>
  </div>`;
}
