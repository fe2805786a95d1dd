import { html, nothing, type ReactiveController, type TemplateResult } from "lit";
import { pngFile } from "../export/bitmap.ts";
import { download } from "../export/download.ts";
import { gifFile } from "../export/gif.ts";
import { paintsOf } from "../export/paints.ts";
import { Poster } from "../export/poster.ts";
import { svgFile } from "../export/svg-file.ts";
import { stageWords } from "../picture/words.ts";
import type { Player } from "../player/player.ts";
import type { LightElement } from "../theme/light-element.ts";

type Format = "svg" | "png" | "gif";

/** Saves what a player shows. A GIF goes on being made, whatever the stage does next, until it is cancelled. */
export class Saver implements ReactiveController {
  private making: AbortController | undefined;
  private progress = 0;
  private failure = "";

  constructor(
    private readonly host: LightElement,
    private readonly player: Player,
  ) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.dismiss();
  }

  /** `command` is the line that is being played, if any. */
  menu(command: string | undefined, chosen: () => void): TemplateResult {
    const words = stageWords[this.host.locale];
    const item = (format: Format, label: string, useless = false): TemplateResult => {
      const choose = (): void => {
        chosen();
        void this.save(format, command);
      };
      return html`<button type="button" class="button quiet item" aria-disabled=${useless ? "true" : nothing}
        @click=${() => useless || choose()}>${label}</button>`;
    };
    return html`<div>
      ${item("svg", words("saveSvg"))}
      ${item("png", words("savePng"))}
      ${item("gif", words("saveGif"), this.player.steps < 2 || this.making !== undefined)}
    </div>`;
  }

  /** How far a GIF has got, or why a picture was not saved. */
  notice(): unknown {
    if (!this.making && !this.failure) return nothing;
    const words = stageWords[this.host.locale];
    const text = this.making ? words("saving", Math.round(this.progress * 100)) : words("saveFailed", this.failure);
    return html`<div class="saving popup" role="status"><span>${text}</span>
      <button type="button" class="button" @click=${() => this.dismiss()}>${words(this.making ? "cancel" : "close")}</button>
    </div>`;
  }

  private dismiss(): void {
    this.making?.abort();
    [this.making, this.failure] = [undefined, ""];
    this.host.requestUpdate();
  }

  private async save(format: Format, command: string | undefined): Promise<void> {
    const { fitted, frame, step } = this.player;
    if (!fitted || !frame) return;
    const poster = new Poster(fitted, format === "gif" ? fitted.frames : [frame], this.host.locale, command);
    const paints = paintsOf(this.host);
    const job = new AbortController();
    const report = (share: number): void => {
      this.progress = share;
      this.host.requestUpdate();
    };
    const makers = {
      svg: () => svgFile(poster, frame, paints),
      png: () => pngFile(poster, frame, paints),
      gif: () => gifFile(poster, paints, report, job.signal),
    };
    const parts = [
      frame.command.toLowerCase(),
      frame.key,
      format === "gif" || fitted.frames.length < 2 ? "" : step + 1,
    ];
    const name = parts
      .join(" ")
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-");
    this.failure = "";
    if (format === "gif") {
      this.making = job;
      report(0);
    }
    try {
      download(await makers[format](), `${name?.slice(0, 60) ?? "zset"}.${format}`);
    } catch (error) {
      if (!job.signal.aborted) this.failure = error instanceof Error ? error.message : String(error);
    } finally {
      if (this.making === job) this.making = undefined;
      this.host.requestUpdate();
    }
  }
}
