import { clamp } from "../picture/numbers.ts";

const margin = 6;

/** Places a popup beside a box on screen, inside its offset parent. The page may be scaled by CSS, as slides are. */
export function placeBeside(popup: HTMLElement, box: DOMRect): void {
  const parent = popup.offsetParent;
  if (!(parent instanceof HTMLElement)) return;
  const frame = parent.getBoundingClientRect();
  const zoom = frame.width / parent.offsetWidth;
  const [left, top] = [(box.left - frame.left) / zoom, (box.top - frame.top) / zoom];
  const [width, height] = [box.width / zoom, box.height / zoom];
  // Where it stood before, it may have been squeezed against the edge.
  popup.style.left = "0";
  const [w, h] = [popup.offsetWidth, popup.offsetHeight];
  const above = top - h - margin >= margin;
  const below = top + height + h + 2 * margin <= parent.clientHeight;
  const beside = left + width + w + 2 * margin <= parent.clientWidth ? left + width + margin : left - w - margin;
  const x = above || below || beside < 0 ? left + (width - w) / 2 : beside;
  const y = above ? top - h - margin : top + height + (below ? margin : -h);
  popup.style.left = `${clamp(x, margin, parent.clientWidth - w - margin)}px`;
  popup.style.top = `${clamp(y, margin, parent.clientHeight - h - margin)}px`;
}
