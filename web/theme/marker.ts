import { type Marks, type SizeQuery, selectorsOf } from "./plain-css.ts";

type Marked = Map<Element, number[]>;

function meets(container: Element, { limits }: SizeQuery): boolean {
  const size = { width: container.clientWidth, height: container.clientHeight };
  return limits.every(({ side, least, pixels }) => (least ? size[side] >= pixels : size[side] <= pixels));
}

/** The elements that `:has(list)` would match. */
function holders(root: ShadowRoot, list: string): Set<Element> {
  const found = new Set<Element>();
  for (const selector of selectorsOf(list)) {
    for (const held of root.querySelectorAll(selector.replace(/^>/, ""))) {
      for (let above = held.parentElement; above; above = above.parentElement) {
        if (!found.has(above) && above.querySelector(`:scope ${selector}`)) found.add(above);
      }
    }
  }
  return found;
}

function setMarks(element: Element, attribute: string, marks: number[]): void {
  if (element.getAttribute(attribute) !== marks.join(" ")) element.setAttribute(attribute, marks.join(" "));
}

/** Keeps the attributes that `plainCss` asks for on a shadow root's elements. */
export class Marker {
  readonly #containers = new WeakSet<Element>();
  readonly #changes = new MutationObserver(() => this.mark());
  // In the next frame, since marks resize what is being observed.
  readonly #sizes = new ResizeObserver(() => requestAnimationFrame(() => this.mark(true)));

  constructor(
    private readonly root: ShadowRoot,
    private readonly marks: Marks,
  ) {
    const attributeFilter = ["class", "hidden", "open", "disabled", "aria-pressed", "aria-expanded", "aria-current"];
    this.#changes.observe(root, { subtree: true, childList: true, attributeFilter });
    for (const type of ["focusin", "focusout"]) root.addEventListener(type, () => this.mark());
  }

  mark(resized = false): void {
    this.#markHolders();
    for (const { selector, name } of this.marks.containers) {
      for (const container of this.root.querySelectorAll<HTMLElement>(selector)) {
        if (resized || !this.#containers.has(container)) this.#markContainer(container, name);
      }
    }
  }

  #markHolders(): void {
    const marked: Marked = new Map(Array.from(this.root.querySelectorAll("[data-has]"), (element) => [element, []]));
    this.marks.contents.forEach((list, mark) => {
      for (const holder of holders(this.root, list)) marked.set(holder, [...(marked.get(holder) ?? []), mark]);
    });
    for (const [element, marks] of marked) setMarks(element, "data-has", marks);
  }

  #markContainer(container: HTMLElement, name: string): void {
    if (!this.#containers.has(container)) this.#sizes.observe(container);
    this.#containers.add(container);
    const met = this.marks.queries.flatMap((query, mark) =>
      query.container === name && meets(container, query) ? mark : [],
    );
    setMarks(container, "data-fits", met);
    container.style.setProperty("--cqw", `${container.clientWidth / 100}px`);
  }
}
