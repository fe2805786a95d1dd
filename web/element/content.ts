/** A code block inside the element. */
export interface Block {
  text: string;
  /** Silent set-up. */
  hidden: boolean;
}

/** Highlighters may end lines with break elements, which `textContent` drops. */
function textOf(element: Element): string {
  const copy = element.cloneNode(true) as Element;
  for (const lineBreak of copy.querySelectorAll("br")) lineBreak.replaceWith("\n");
  return copy.textContent ?? "";
}

/** The element's code blocks in order, however a site generator has wrapped them; failing those, its bare text. */
export function blocksOf(host: Element): Block[] {
  const blocks = [...host.querySelectorAll("pre:not(.linenos *)")];
  if (blocks.length === 0) return [{ text: textOf(host), hidden: false }];
  return blocks.map((block) => {
    const hider = block.querySelector("code[hidden]") ?? block.closest("[hidden]");
    return { text: textOf(block.querySelector("code") ?? block), hidden: hider !== host && host.contains(hider) };
  });
}

/** A classic script upgrades the element before the parser has reached its content. */
export function documentParsed(): Promise<unknown> {
  if (document.readyState !== "loading") return Promise.resolve();
  return new Promise((resolve) => document.addEventListener("readystatechange", resolve, { once: true }));
}
