import { codeText, isGutter } from "./code-text.ts";

/** A code block inside the element. */
export interface Block {
  text: string;
  /** Silent set-up. */
  hidden: boolean;
}

/** The `pre` of each code block below a node, however a site generator has wrapped them. */
export function codeElements(parent: ParentNode): HTMLElement[] {
  return [...parent.querySelectorAll<HTMLElement>("pre:not(pre pre)")].filter((block) => !isGutter(block));
}

/** The element's code blocks in order; failing those, its bare text. */
export function blocksOf(host: Element): Block[] {
  const blocks = codeElements(host);
  if (blocks.length === 0) return [{ text: codeText(host), hidden: false }];
  return blocks.map((block) => {
    const hider = block.querySelector("code[hidden]") ?? block.closest("[hidden]");
    return { text: codeText(block), hidden: hider !== host && host.contains(hider) };
  });
}

/** A classic script upgrades the element before the parser has reached its content. */
export function documentParsed(): Promise<unknown> {
  if (document.readyState !== "loading") return Promise.resolve();
  return new Promise((resolve) => document.addEventListener("readystatechange", resolve, { once: true }));
}
