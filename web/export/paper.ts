import { type Locale, languageTagOf } from "../messages/catalogue.ts";
import { fonts, palettes } from "../theme/palette.ts";
import type { Paints } from "./paints.ts";
import { handoutWords } from "./words.ts";

/** Paper is white, whatever the page's theme. */
export const paperPaints: Paints = { colours: palettes.light, families: { sans: fonts.font, mono: fonts.mono } };

const { text, muted, border, cursor } = palettes.light;

const styles = `
body{max-width:62em;margin:auto;padding:1em;background:#fff;color:${text};font:15px/1.45 ${fonts.font};overflow-wrap:anywhere}
h1,pre,code{font-family:${fonts.mono};white-space:pre-wrap}
h1{margin:.3em 0;font-size:1.25em}
p,pre{margin:.3em 0}
header,aside{display:flex;justify-content:space-between;color:${muted}}
aside{margin-bottom:1em}
section{padding:.4em 0;border-top:1px solid ${border};break-inside:avoid}
svg{display:block;max-width:100%;height:auto;margin:auto}
code{display:block;color:${muted};font-size:.9em}
pre{min-height:3em;color:${cursor}}
@media print{body{max-width:none;padding:0;font-size:13px}aside{display:none}svg{max-height:68vh}}`;

/** Strings among the children stay text. */
export function tag(name: keyof HTMLElementTagNameMap, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement(name);
  element.append(...children);
  return element;
}

/** A page that stands alone, with no script and no request. */
export function paperFile(title: string, body: HTMLElement[], size: "portrait" | "landscape", locale: Locale): Blob {
  const content = [tag("aside", handoutWords[locale]("howToPrint")), tag("main", ...body)];
  const page = [
    `<!doctype html><html lang="${languageTagOf(locale)}"><meta charset="utf-8">`,
    '<meta name="viewport" content="width=device-width">',
    tag("title", title).outerHTML,
    `<style>@page{size:${size};margin:12mm}${styles}</style>`,
    tag("body", ...content).outerHTML,
  ];
  return new Blob(page, { type: "text/html" });
}
