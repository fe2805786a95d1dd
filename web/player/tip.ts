import type { Picture } from "../picture/picture.ts";
import { placeBeside } from "./popup.ts";

/** A pointer that only passes over the picture is not asking about it. */
const restMilliseconds = 400;

interface Content {
  /** The whole of a shortened label. */
  full?: string | null;
  about?: string | null;
  anchor?: DOMRect;
}

/** Explains the mark under a pointer, a finger or the focus. Outside the picture, marks have `data-about` or `data-full`. */
export class Tip {
  readonly element = Object.assign(document.createElement("div"), { className: "tip popup", hidden: true });
  private waiting: ReturnType<typeof setTimeout> | undefined;

  /** `tapped` is told when a finger has asked, since the answer lasts only until the next step. */
  constructor(
    private readonly picture: Picture,
    private readonly tapped: () => void,
  ) {
    this.element.setAttribute("aria-hidden", "true");
  }

  watch(area: HTMLElement, signal: AbortSignal | undefined): void {
    const byFinger = (event: PointerEvent): boolean => event.pointerType === "touch";
    area.addEventListener("pointermove", (event) => byFinger(event) || this.hover(event), { signal });
    area.addEventListener("pointerup", (event) => byFinger(event) && this.tap(event), { signal });
    area.addEventListener("pointerleave", (event) => byFinger(event) || this.hide(), { signal });
    area.addEventListener("pointerdown", () => this.hide(), { signal });
    area.addEventListener("focusin", (event) => this.focus(event.target as Element), { signal });
    area.addEventListener("keydown", (event) => event.key === "Tab" || this.hide(), { signal });
    area.addEventListener("focusout", (event) => area.contains(event.relatedTarget as Node) || this.hide(), { signal });
  }

  hide(): void {
    clearTimeout(this.waiting);
    this.element.hidden = true;
  }

  private hover(event: PointerEvent): void {
    const content = this.under(event);
    clearTimeout(this.waiting);
    if (content.full || !this.element.hidden) this.show(content);
    else this.waiting = setTimeout(() => this.show(content), restMilliseconds);
  }

  /** A tap on a member or a fold opens it instead. */
  private tap(event: PointerEvent): void {
    this.show((event.target as Element).matches(".spot") ? {} : this.under(event));
    if (!this.element.hidden) this.tapped();
  }

  private focus(target: Element): void {
    if (!target.matches(":focus-visible")) return;
    const about = this.picture.noteOf(target)?.text() ?? target.getAttribute("data-about");
    this.show({ about, anchor: target.getBoundingClientRect() });
  }

  private under({ target, clientX: x, clientY: y }: PointerEvent): Content {
    const element = target as Element;
    if (element.closest(".popup")) return {};
    // A click target may lie over the label.
    const stack = (element.getRootNode() as Document | ShadowRoot).elementsFromPoint(x, y);
    const marked = stack.find((each) => each.matches("[data-full], [data-about]"));
    const mark = this.picture.element.contains(element) ? this.picture.markAt({ x, y }) : undefined;
    return {
      full: marked?.getAttribute("data-full"),
      about: mark?.text ?? marked?.getAttribute("data-about"),
      anchor: marked?.getBoundingClientRect() ?? mark?.anchor,
    };
  }

  private show({ full, about, anchor }: Content): void {
    this.element.hidden = !(full || about);
    if (this.element.hidden || !anchor) return;
    const line = (textContent: string | null | undefined, className: string): HTMLElement[] =>
      textContent ? [Object.assign(document.createElement("div"), { textContent, className })] : [];
    this.element.replaceChildren(...line(full, "full mono"), ...line(about, "about"));
    placeBeside(this.element, anchor);
  }
}
