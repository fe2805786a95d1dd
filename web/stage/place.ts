import { html, type TemplateResult } from "lit";
import type { Point } from "../picture/drawing/shapes.ts";
import type { Subject } from "../picture/layout/sketch.ts";
import type { Words } from "../picture/words.ts";
import { onEnter, plainValue, quoted } from "./field.ts";

const kilometresPerDegree = 111;

/** Offers to add a place, or to search, at a share of the map's width and height. */
export function placePanel(
  { west, east, south, north }: Extract<Subject, { kind: "map" }>,
  share: Point,
  keyArg: string,
  words: Words,
  run: (line: string) => void,
): TemplateResult {
  // As many decimals as a click can mean. The map may run past the date line.
  const decimals = Math.max(0, Math.ceil(2.5 - Math.log10(north - south)));
  const longitude = ((west + share.x * (east - west) + 540) % 360) - 180;
  const latitude = Math.max(-85.05, Math.min(85.05, north - share.y * (north - south)));
  const place = [longitude, latitude].map((degrees) => degrees.toFixed(decimals)).join(" ");
  const radius = Number((((north - south) * kilometresPerDegree) / 6).toPrecision(1));

  const add = (field: HTMLInputElement): void => run(`GEOADD ${keyArg} ${place} ${quoted(field.value)}`);
  const search = (field: HTMLInputElement): void =>
    run(`GEOSEARCH ${keyArg} FROMLONLAT ${place} BYRADIUS ${quoted(plainValue(field))} km ASC COUNT 10 WITHDIST`);
  const row = (command: string, label: string, value: string, act: typeof add): TemplateResult =>
    html`<div class="row"><button type="button" class="button mono"
      @click=${({ target }: Event) => act((target as Element).nextElementSibling as HTMLInputElement)}>${command}</button>
      <input class="field amount" .value=${value} aria-label=${label} @keydown=${onEnter(act)} />
      <span class="muted">${label}</span></div>`;
  return html`<div class="member">${place}</div>
    ${row("GEOADD", words("placeName"), "here", add)}${row("GEOSEARCH", words("radiusKm"), `${radius}`, search)}`;
}
