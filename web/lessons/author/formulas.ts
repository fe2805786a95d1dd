import type { Token, TokenizerAndRendererExtension } from "marked";
import temml from "temml";

function mathMl({ text, display }: Token & { text?: string; display?: boolean }): string {
  try {
    // Temml's default of no trust refuses the commands that make links or set attributes.
    return temml.renderToString(text ?? "", { displayMode: display ?? false, throwOnError: true });
  } catch (error) {
    const [reason] = (error as Error).message.trim().split("\n");
    throw new Error(`the formula ${text} cannot be read: ${reason}. For a dollar sign, write \\$`);
  }
}

const displayed = /^\$\$((?:\\.|[^\\$])+)\$\$/s;
/** Neither `$` has a space on its inner side, and no digit follows, so that "$5 or $10" stays text. */
const inline = /^\$(?!\s)((?:\\.|[^\\$`\n])+)(?<!\s)\$(?!\d)/;

/** TeX between dollar signs becomes MathML, which browsers draw with no script or font of ours. */
export const formulas: TokenizerAndRendererExtension[] = [
  {
    name: "formula",
    level: "inline",
    start: (source) => source.indexOf("$"),
    tokenizer(source) {
      const [raw, text] = displayed.exec(source) ?? inline.exec(source) ?? [];
      return raw ? { type: "formula", raw, text, display: raw.startsWith("$$") } : undefined;
    },
    renderer: mathMl,
  },
  {
    // As a block, its lines may begin as a list or a heading does.
    name: "formulaBlock",
    level: "block",
    tokenizer(source) {
      const [raw, text] = displayed.exec(source) ?? [];
      const standsAlone = raw && /^[ \t]*(\n|$)/.test(source.slice(raw.length));
      return standsAlone ? { type: "formulaBlock", raw, text, display: true } : undefined;
    },
    renderer: mathMl,
  },
];
