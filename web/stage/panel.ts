import { html, nothing, type ReactiveController, type TemplateResult } from "lit";
import { placeBeside } from "../player/popup.ts";
import type { LightElement } from "../theme/light-element.ts";

interface Opened {
  name: string;
  label: string;
  /** Gets the focus back. A panel for something in the picture also stands beside it. */
  opener: Element | null;
  content: () => TemplateResult;
}

/** The one popup that a stage can have open. Escape or a click elsewhere closes it. */
export class Panel implements ReactiveController {
  private opened: Opened | undefined;
  private fresh = false;

  constructor(private readonly host: LightElement) {
    host.addController(this);
  }

  get name(): string | undefined {
    return this.opened?.name;
  }

  open(name: string, label: string, content: () => TemplateResult, opener: Element | null): void {
    [this.opened, this.fresh] = [{ name, label, content, opener }, true];
    this.host.requestUpdate();
  }

  close(): void {
    if (!this.opened) return;
    const { opener } = this.opened;
    if (this.element?.matches(":focus-within")) {
      const target = opener?.isConnected ? opener : this.host.querySelector(".window");
      (target as HTMLElement | null)?.focus({ preventScroll: true });
    }
    this.opened = undefined;
    this.host.requestUpdate();
  }

  render(): unknown {
    if (!this.opened) return nothing;
    const { name, label, content } = this.opened;
    return html`<div class="panel popup ${name}" role="dialog" aria-label=${label} tabindex="-1">${content()}</div>`;
  }

  hostConnected(): void {
    document.addEventListener("pointerdown", this.dismiss, true);
  }

  hostDisconnected(): void {
    document.removeEventListener("pointerdown", this.dismiss, true);
  }

  hostUpdated(): void {
    const { element, opened } = this;
    if (!element || !opened || !this.fresh) return;
    this.fresh = false;
    [element.style.left, element.style.top] = ["", ""];
    if (opened.opener instanceof SVGElement) placeBeside(element, opened.opener.getBoundingClientRect());
    if (!element.matches(":focus-within")) element.focus({ preventScroll: true });
  }

  private get element(): HTMLElement | null {
    return this.host.querySelector(".panel");
  }

  private readonly dismiss = (event: Event): void => {
    const path = event.composedPath();
    if (![this.element, this.opened?.opener].some((part) => part && path.includes(part))) this.close();
  };
}
