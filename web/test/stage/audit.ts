// Runs in the page. Reads only what the browser drew, not the layout's own numbers.
import { tween } from "../../picture/drawing/tween.ts";

interface Ink {
  text: string;
  element: Element;
  size: number;
  left: number;
  right: number;
  top: number;
  bottom: number;
}

const slack = 0.6;

/** A line box includes leading; the letters themselves are about one em tall. */
function inkOf(element: Element, text: string, rect: DOMRect, size: number, upright = false): Ink {
  const [x, y] = [rect.left + rect.width / 2, rect.top + rect.height / 2];
  const [w, h] = upright ? [size, rect.height] : [rect.width, size];
  return { text, element, size, left: x - w / 2, right: x + w / 2, top: y - h / 2, bottom: y + h / 2 };
}

function inks(root: Element): Ink[] {
  const found: Ink[] = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const [element, text] = [node.parentElement as Element, node.textContent?.trim()];
    if (!text || !element.checkVisibility({ visibilityProperty: true })) continue;
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    if (element instanceof SVGTextElement) {
      const { a, b } = element.getScreenCTM() as DOMMatrix;
      found.push(inkOf(element, text, element.getBoundingClientRect(), size * Math.hypot(a, b), Math.abs(b) > 0.5));
    } else {
      range.selectNode(node);
      for (const rect of range.getClientRects()) found.push(inkOf(element, text, rect, size));
    }
  }
  return found;
}

function overlap(a: Ink, b: Ink | DOMRect): boolean {
  return a.left < b.right - slack && b.left < a.right - slack && a.top < b.bottom - slack && b.top < a.bottom - slack;
}

function within(ink: Ink, box: DOMRect): boolean {
  return (
    ink.left > box.left - slack &&
    ink.right < box.right + slack &&
    ink.top > box.top - slack &&
    ink.bottom < box.bottom + slack
  );
}

/** Text on the stage that overlaps text or an edge, is clipped, is under 12 px, or is shortened to the same label as a different value. */
export function audit(stage: Element): string[] {
  const faults: string[] = [];
  const boxOf = (ink: Ink): DOMRect =>
    (ink.element.closest(".window, .caption, .status") ?? stage).getBoundingClientRect();
  // The status line drops whole facts that do not fit.
  const shown = inks(stage).filter((ink) => !ink.element.closest(".status") || overlap(ink, boxOf(ink)));
  shown.forEach((ink, index) => {
    if (ink.size < 11.99) faults.push(`"${ink.text}" is ${ink.size} px`);
    if (!within(ink, boxOf(ink))) faults.push(`"${ink.text}" is clipped`);
    for (const other of shown.slice(index + 1)) {
      if (other.element !== ink.element && overlap(ink, other)) faults.push(`"${ink.text}" overlaps "${other.text}"`);
    }
  });

  // A label stands inside a box or clear of it. Backdrops and bands, in the first two layers, lie behind many things.
  const boxes = [...stage.querySelectorAll(".art > g:nth-child(n + 3) > path[d$=z]:not(.stroke-none)")].map((box) =>
    box.getBoundingClientRect(),
  );
  for (const ink of shown.filter(({ element }) => element instanceof SVGTextElement)) {
    const core = { ...ink, left: ink.left + 1, right: ink.right - 1, top: ink.top + 2, bottom: ink.bottom - 2 };
    if (boxes.some((box) => overlap(core, box) && !within(core, box)))
      faults.push(`"${ink.text}" crosses a box's edge`);
  }

  const shortened = shown.filter((ink) => ink.text.includes("…") && ink.element.hasAttribute("data-full"));
  for (const ink of shortened) {
    const full = ink.element.getAttribute("data-full");
    const twin = shortened.find((other) => other.text === ink.text && other.element.getAttribute("data-full") !== full);
    if (twin) faults.push(`"${ink.text}" stands for two values`);
  }
  return faults;
}

/** Text that lies over other text on the way to the step on stage. Text that has all but faded does not count. */
export function auditMove(stage: Element): string[] {
  const { canvas, fitted, step } = stage.querySelector("zset-player");
  const [before, after] = [step - 1, step].map((at) => fitted.plan.draw(fitted.frames[at]).shapes);
  const places = new Map(before.map(({ key, x, y }) => [key, `${x} ${y}`]));
  const stays = ({ kind, key, x, y, from }) =>
    kind !== "label" || (!from && [undefined, `${x} ${y}`].includes(places.get(key)));
  if (after.every(stays)) return [];
  const shapesAt = tween(before, after);
  const faults = [0.3, 0.4, 0.47, 0.55, 0.65].flatMap((time) => {
    canvas.paint(shapesAt(time));
    const shown = inks(canvas.element).filter(
      ({ element }) => Number(element.getAttribute("fill-opacity") ?? 1) > 0.35,
    );
    return shown.flatMap((ink, index) =>
      shown
        .slice(index + 1)
        .flatMap((other) => (overlap(ink, other) ? `at ${time}, "${ink.text}" overlaps "${other.text}"` : [])),
    );
  });
  canvas.paint(after);
  return faults;
}

/** The marks that say nothing to a pointer at their middle. A box without width is no mark. */
export function unexplained(stage: Element): string[] {
  const { canvas } = stage.querySelector("zset-player");
  return [...stage.querySelectorAll(".art :is(text, path)")].flatMap((mark) => {
    const { x, y, width, height } = mark.getBoundingClientRect();
    const silent =
      width + height > 0 &&
      !/h0v[\d.]+h0v/.test(mark.getAttribute("d")) &&
      !canvas.markAt({ x: x + width / 2, y: y + height / 2 });
    return silent ? [mark.textContent || `${mark.getAttribute("class")} at ${Math.round(x)},${Math.round(y)}`] : [];
  });
}
