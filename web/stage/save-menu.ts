import { html, nothing, type TemplateResult } from "lit";
import { property, state } from "lit/decorators.js";
import { pngFile } from "../export/bitmap.ts";
import { download } from "../export/download.ts";
import { gifFile } from "../export/gif.ts";
import { paintsOf } from "../export/paints.ts";
import { Poster } from "../export/poster.ts";
import { svgFile } from "../export/svg-file.ts";
import { stageWords } from "../picture/words.ts";
import type { Player } from "../player/player.ts";
import { LightElement } from "../theme/light-element.ts";

type Format = "svg" | "png" | "gif";

/** Saves what a player shows, and emits `stage-saved`. Leaving the page cancels a GIF in the making. */
export class SaveMenu extends LightElement {
  @property({ attribute: false }) player: Player | undefined;
  /** The line that is being played, if any. */
  @property({ attribute: false }) command: string | undefined;
  @state() private progress: number | undefined;
  @state() private failure = "";

  protected override render(): TemplateResult {
    const words = stageWords[this.locale];
    const busy = this.progress !== undefined;
    const item = (format: Format, label: string, useless = false): TemplateResult =>
      html`<button type="button" class="button quiet item" aria-disabled=${busy || useless ? "true" : nothing}
        @click=${() => busy || useless || this.save(format)}>${label}</button>`;
    const progress = html`<span>${words("saving", Math.round((this.progress ?? 0) * 100))}</span>
      <button type="button" class="button" @click=${() => this.emit("stage-saved")}>${words("cancel")}</button>`;
    return html`
      ${item("svg", words("saveSvg"))}
      ${item("png", words("savePng"))}
      ${item("gif", words("saveGif"), (this.player?.steps ?? 0) < 2)}
      <div class="row outcome" role="status">${busy ? progress : this.failure && words("saveFailed", this.failure)}</div>`;
  }

  private async save(format: Format): Promise<void> {
    const { fitted, frame, step = 0 } = this.player ?? {};
    const signal = this.connection;
    if (!fitted || !frame || !signal) return;
    const poster = new Poster(fitted, format === "gif" ? fitted.frames : [frame], this.locale, this.command);
    const paints = paintsOf(this);
    const report = (share: number): void => {
      this.progress = share;
    };
    const makers = {
      svg: () => svgFile(poster, frame, paints),
      png: () => pngFile(poster, frame, paints),
      gif: () => gifFile(poster, paints, report, signal),
    };
    const parts = [
      frame.command.toLowerCase(),
      frame.key,
      format === "gif" || fitted.frames.length < 2 ? "" : step + 1,
    ];
    const name =
      parts
        .join(" ")
        .match(/[\p{L}\p{N}]+/gu)
        ?.join("-")
        .slice(0, 60) ?? "zset";
    try {
      if (format === "gif") report(0);
      download(await makers[format](), `${name}.${format}`);
      this.emit("stage-saved");
    } catch (error) {
      this.failure = error instanceof Error ? error.message : String(error);
    } finally {
      this.progress = undefined;
    }
  }
}
