import { placeBeside } from "./popup.ts";

/** Shows the whole of a shortened label under a pointer or a finger. */
export function showTip(tip: HTMLElement, event: PointerEvent): void {
  const target = event.target as Element;
  const root = target.getRootNode() as Document | ShadowRoot;
  // A click target may lie over the label.
  const label = root.elementsFromPoint(event.clientX, event.clientY).find((element) => element.matches("[data-full]"));
  const tapOpensNode = event.pointerType === "touch" && target.matches(".spot");
  const text = label && !tapOpensNode && !target.closest(".popup") ? label.getAttribute("data-full") : null;
  tip.hidden = text === null;
  if (!label || text === null) return;
  tip.textContent = text;
  placeBeside(tip, label);
}
