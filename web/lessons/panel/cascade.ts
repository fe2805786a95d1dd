import { html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { icon, iconButton } from "../../theme/icon.ts";
import { icons } from "../../theme/icons.ts";
import { define } from "../../theme/light-element.ts";
import { BlockElement } from "./block.ts";

// cmd/cascade makes these from the real encoders.
interface Packed {
  size: number;
  entries: { name: string; size: number; recorded: number; width: number }[];
}
interface Step {
  kind: "start" | "insert" | "grow" | "shrink" | "stop";
  index: number;
  ziplist: Packed;
  listpack: Packed;
}
declare const builtCascades: { sorted: boolean; head: number; steps: Step[] }[];

const stepMilliseconds = 2400;

/** The same insert into a ziplist and into a listpack, side by side. */
class CascadeElement extends BlockElement<{ type: "figure"; kind: "cascade" | "cascade-zset" }> {
  @state() private variant = 0;
  @state() private step = 0;
  @state() private timer: ReturnType<typeof setTimeout> | undefined;

  private get variants(): typeof builtCascades {
    return builtCascades.filter(({ sorted }) => sorted === (this.place.block.kind === "cascade-zset"));
  }

  private get steps(): Step[] {
    return this.variants[this.variant]?.steps ?? [];
  }

  private go(step: number, playing = false): void {
    clearTimeout(this.timer);
    this.step = step;
    const goesOn = playing && step < this.steps.length - 1 && this.isConnected;
    this.timer = goesOn ? setTimeout(() => this.go(step + 1, true), stepMilliseconds) : undefined;
  }

  private column(format: "ziplist" | "listpack", now: Step): TemplateResult {
    const t = this.words;
    const before = new Map(this.steps[0]?.[format].entries.map((entry) => [entry.name, entry]));
    const { entries, size } = now[format];
    const written = this.steps.slice(0, this.step + 1).filter(({ kind }) => format === "ziplist" || kind === "insert");
    const touched = new Set(written.map((step) => step[format].entries[step.index]?.name));
    const row = ({ name, size, recorded, width }: Packed["entries"][number], index: number): TemplateResult => {
      const role = before.has(name) ? touched.has(name) && "rewritten" : "added";
      const current = index === now.index && written.at(-1) === now;
      return html`<li class="${role || ""} ${current ? "current" : ""}">
        <span class="length width-${width}">${recorded}</span>
        <span class="data"><b>${name}</b>${t("bytes", size)}</span></li>`;
    };
    const rewritten = [...before.keys()].filter((name) => touched.has(name)).length;
    return html`<div class=${format}>
      <h4>${format} <span>${t("bytes", size)}</span></h4>
      <ol class="mono">${repeat(entries, ({ name }) => name, row)}</ol>
      <p class="note">${t("rewritten", rewritten)}</p></div>`;
  }

  protected override render(): unknown {
    const { words: t, step, steps } = this;
    const now = steps[step];
    if (!now) return nothing;
    const { name = "", size = 0, recorded = 0 } = now.ziplist.entries[now.index] ?? {};
    const last = step === steps.length - 1;
    const choose = (variant: number): void => {
      this.variant = variant;
      this.go(0);
    };
    const toggle = (): void => (this.timer ? this.go(step) : this.go(last ? 0 : step + 1, true));
    const stepper = (by: number, label: string, path: string): TemplateResult =>
      iconButton(path, label, () => this.go(step + by), { disabled: !steps[step + by] });
    return html`<div class="box cascade ${this.place.block.kind}">
      <div class="actions alone"><span class="note">${t("newValue")}</span>${this.variants.map(
        ({ head }, index) => html`<button class="button quiet" aria-pressed=${index === this.variant}
          @click=${() => choose(index)}>${t("bytes", head)}</button>`,
      )}</div>
      <div class="formats">${this.column("ziplist", now)}${this.column("listpack", now)}</div>
      <p class="question" aria-live="polite">${t(`${now.kind}Step`, name, size, recorded)}</p>
      <div class="actions alone">
        ${stepper(-1, t("stepBack"), icons.left)}
        <button class="button run" @click=${toggle}>${icon(this.timer ? icons.pause : icons.play)}${t(this.timer ? "pause" : "play")}</button>
        ${stepper(1, t("stepOn"), icons.right)}
        <span class="gap"></span><span class="note">${step + 1} / ${steps.length}</span>
      </div>
    </div>`;
  }
}

define("zset-lesson-cascade", CascadeElement);
