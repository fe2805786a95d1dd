import { html, nothing, type ReactiveController, type TemplateResult } from "lit";
import { pngFile } from "../export/bitmap.ts";
import { download } from "../export/download.ts";
import { gifFile } from "../export/gif.ts";
import { type Handout, handoutFile, handouts } from "../export/handouts.ts";
import { paintsOf } from "../export/paints.ts";
import { Poster } from "../export/poster.ts";
import { svgFile } from "../export/svg-file.ts";
import { handoutWords } from "../export/words.ts";
import { stageWords } from "../picture/words.ts";
import type { Player } from "../player/player.ts";
import type { LightElement } from "../theme/light-element.ts";

type Format = "svg" | "png" | "gif" | Handout;

/** The line that is being played, if any. */
interface Line {
  command: string | undefined;
  reply: string | undefined;
}

/** Saves what a player shows. A GIF goes on being made, whatever the stage does next, until it is cancelled. */
export class Saver implements ReactiveController {
  private making: AbortController | undefined;
  private progress = 0;
  private failure = "";
  private captioned = true;

  constructor(
    private readonly host: LightElement,
    private readonly player: Player,
  ) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.dismiss();
  }

  menu(line: Line, chosen: () => void): TemplateResult {
    const [words, paper] = [stageWords[this.host.locale], handoutWords[this.host.locale]];
    const item = (format: Format, label: string, useless = false): TemplateResult => {
      const choose = (): void => {
        chosen();
        void this.save(format, line);
      };
      return html`<button type="button" class="button quiet item" aria-disabled=${useless ? "true" : nothing}
        @click=${() => useless || choose()}>${label}</button>`;
    };
    return html`<div>
      ${item("svg", words("saveSvg"))}
      ${item("png", words("savePng"))}
      ${item("gif", words("saveGif"), this.player.steps < 2 || this.making !== undefined)}
      <label class="button quiet item">${paper("alone")}
        <input type="checkbox" .checked=${!this.captioned} @change=${() => (this.captioned = !this.captioned)}></label>
      <div class="menu-heading">${paper("toPrint")}</div>
      ${handouts.map((handout) => item(handout, paper(handout)))}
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

  private async save(format: Format, line: Line): Promise<void> {
    const { fitted, frame, step, source, picture } = this.player;
    const { locale } = this.host;
    if (!fitted || !frame || !source) return;
    const poster = new Poster(fitted, format === "gif" ? fitted.frames : [frame], locale, this.captioned, line.command);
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
    const printed = format !== "svg" && format !== "png" && format !== "gif";
    const ending = printed
      ? `-${format}.html`
      : format === "gif" || fitted.frames.length < 2
        ? `.${format}`
        : `-${step + 1}.${format}`;
    const name = `${frame.command.toLowerCase()} ${frame.key}`.match(/[\p{L}\p{N}]+/gu)?.join("-");
    this.failure = "";
    if (format === "gif") {
      this.making = job;
      report(0);
    }
    try {
      const file = printed
        ? handoutFile(format, line.command ?? frame.key, { ...line, source, picture, locale })
        : makers[format]();
      download(await file, `${name?.slice(0, 60) ?? "zset"}${ending}`);
    } catch (error) {
      if (!job.signal.aborted) this.failure = error instanceof Error ? error.message : String(error);
    } finally {
      if (this.making === job) this.making = undefined;
      this.host.requestUpdate();
    }
  }
}
