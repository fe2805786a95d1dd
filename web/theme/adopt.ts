import type { CSSResult, CSSResultGroup } from "lit";
import { Marker } from "./marker.ts";
import { type Marks, plainCss } from "./plain-css.ts";

/** Every browser with these two also has the rest of what `plainCss` replaces. */
const needsPlainCss = (): boolean => !CSS.supports("selector(:has(a)) and (color: color-mix(in srgb, red, red))");

const marks: Marks = { containers: [], queries: [], contents: [] };
const plainSheets = new WeakMap<CSSResult, CSSStyleSheet>();
const markers = new WeakMap<ShadowRoot, Marker>();

function plainSheet(style: CSSResult): CSSStyleSheet {
  const sheet = plainSheets.get(style) ?? new CSSStyleSheet();
  if (!plainSheets.has(style)) sheet.replaceSync(plainCss(style.cssText, marks));
  plainSheets.set(style, sheet);
  return sheet;
}

/** Adds styles to a shadow root, once each, in a form that this browser understands. */
export function adoptStyles(root: ShadowRoot, styles: CSSResultGroup): void {
  const plain = needsPlainCss();
  const all = ([styles] as unknown[]).flat(Infinity) as CSSResult[];
  const added = all.flatMap((style) => (plain ? plainSheet(style) : (style.styleSheet ?? [])));
  root.adoptedStyleSheets = [...new Set([...root.adoptedStyleSheets, ...added])];
  if (!plain) return;
  if (!markers.has(root)) markers.set(root, new Marker(root, marks));
  markers.get(root)?.mark(true);
}
