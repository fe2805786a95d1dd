import { blocksOf } from "./content.ts";
import type { Playground } from "./playground.ts";

/** Starts a playground over when the text of its blocks changes. New markup around the same text is no change. */
export function followContent(playground: Playground): void {
  const textNow = (): string => JSON.stringify(blocksOf(playground));
  let text: string | undefined;

  function compare(): void {
    // Lines that are elements are known by their styles, which a playground has only in a page.
    if (!playground.session || !playground.isConnected || playground.opening) return;
    const before = text;
    text = textNow();
    if (before !== undefined && before !== text) playground.reset().catch(playground.report);
  }

  new MutationObserver(compare).observe(playground, { childList: true, characterData: true, subtree: true });
  playground.addController({ hostConnected: compare, hostUpdated: () => text ?? compare() });
}
