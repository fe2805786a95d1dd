import type { PropertyValues } from "lit";
import { property } from "lit/decorators.js";
import { flag, pictureNamed } from "../session/scene.ts";
import type { PictureChoice } from "../wire.gen.ts";
import type { View } from "./layout.ts";
import { Shell } from "./shell.ts";

/** A shell with the attributes that a page sets on a playground. It hands those that are about looks to the layout. */
export abstract class ShellWithAttributes extends Shell {
  @property({ reflect: true }) seed?: string;
  @property({ reflect: true }) theme?: "auto" | "light" | "dark" | "page";
  /** Of the lesson, from 1. */
  @property({ reflect: true, type: Number }) page?: number;
  @property({ reflect: true }) picture?: PictureChoice;
  @property({
    reflect: true,
    type: Boolean,
    converter: { fromAttribute: (text) => text !== null && flag(text) === true },
  })
  practice = false;
  @property({ reflect: true }) src?: string;
  @property({ reflect: true }) workspace?: string;
  @property({ reflect: true }) view?: View;
  @property({ type: Boolean }) autoplay = false;

  #lesson?: string;

  get lesson(): string | undefined {
    return this.#lesson;
  }

  @property({ reflect: true })
  set lesson(lesson: string | null | undefined) {
    if (this.#lesson && lesson !== this.#lesson) this.page = undefined;
    this.#lesson = lesson || undefined;
  }

  protected override willUpdate(_: PropertyValues): void {
    this.layout.practice = this.practice;
    this.layout.picture = pictureNamed(this.picture) ?? "auto";
    this.layout.view = this.view === "stage" || this.view === "console" ? this.view : "full";
  }
}
