import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Words } from "../picture/words.ts";
import { icon, iconButton } from "../theme/icon.ts";
import { icons } from "../theme/icons.ts";
import { speeds } from "./pace.ts";

/** What the transport and the keys read and operate. */
export interface Playback {
  readonly step: number;
  readonly steps: number;
  readonly lastStep: number;
  readonly playing: boolean;
  readonly speed: number;
  readonly practice: boolean;
  /** Absent where practice is not the user's choice. */
  readonly choosePractice: ((on: boolean) => void) | undefined;
  toggle(): void;
  seek(step: number): Promise<void>;
  advance(direction: 1 | -1): void;
  setSpeed(speed: number): void;
}

function playButton(player: Playback, words: Words): TemplateResult {
  const name = player.playing ? "pause" : player.step === player.steps - 1 && player.steps > 1 ? "replay" : "play";
  return iconButton(icons[name], words(name), () => player.toggle(), {
    look: `primary ${name}`,
    disabled: player.steps < 2,
  });
}

function practiceButton({ practice, choosePractice }: Playback, words: Words): TemplateResult | undefined {
  return (
    choosePractice &&
    html`<button type="button" class="button quiet by-hand" aria-pressed=${practice} aria-label=${words("byHand")}
      title=${words("byHand")} @click=${() => choosePractice(!practice)}>${icon(icons.hand)}<span>${words("byHand")}</span></button>`
  );
}

export function transport(player: Playback, words: Words): TemplateResult {
  const { step, steps, speed } = player;
  const position = words("stepOf", step + 1, steps);
  const nextSpeed = speeds[(speeds.indexOf(speed) + 1) % speeds.length] ?? 1;
  const scrub = (event: Event): Promise<void> => player.seek((event.target as HTMLInputElement).valueAsNumber);
  return html`
    ${iconButton(icons.left, words("back"), () => player.advance(-1), { disabled: step === 0 })}
    ${playButton(player, words)}
    ${iconButton(icons.right, words("forward"), () => player.advance(1), { disabled: step >= player.lastStep })}
    <input
      type="range"
      class="scrubber"
      aria-label=${words("scrub")}
      aria-valuetext=${position}
      max=${Math.max(0, steps - 1)}
      .value=${live(String(step))}
      @input=${scrub}
    />
    <span class="counter muted" title=${position}>${steps ? `${step + 1} / ${steps}` : ""}</span>
    <button type="button" class="button quiet speed" aria-label=${words("speed", `${speed}×`)}
      @click=${() => player.setSpeed(nextSpeed)}>${speed}×</button>
    ${practiceButton(player, words)}`;
}

/** Does what a key means to the player, and returns whether it meant anything. Clickers send the page keys. */
export function pressKey(player: Playback, event: KeyboardEvent): boolean {
  const target = event.target as Element;
  const typing = target.matches("input:not([type=range]), select, textarea") || target.closest(".popup");
  if (typing || event.ctrlKey || event.metaKey || event.altKey) return false;
  const forward = (): unknown => player.advance(1);
  const back = (): unknown => player.advance(-1);
  const actions: Record<string, (() => unknown) | undefined> = {
    ArrowRight: forward,
    ArrowDown: forward,
    PageDown: forward,
    ArrowLeft: back,
    ArrowUp: back,
    PageUp: back,
    Home: () => player.seek(0),
    End: () => player.seek(-1),
    " ": target.matches("button") ? undefined : () => player.toggle(),
  };
  const action = actions[event.key];
  action?.();
  return action !== undefined;
}
