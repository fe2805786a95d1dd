import { Marked, type Token, type TokenizerAndRendererExtension, type TokenizerExtension } from "marked";
import { formulas } from "./formulas.ts";

/** CommonMark wants a space beside bold that has punctuation at its edge, as in **注意：**分数, and Chinese has none. */
const chineseBold: TokenizerExtension = {
  name: "chineseBold",
  level: "inline",
  tokenizer(source) {
    const [raw = "", text = ""] = /^\*\*(?!\s)([^*`\n]+)(?<!\s)\*\*/.exec(source) ?? [];
    if (!/[\p{Script=Han}\u3000-\u303f\uff00-\uffef“”]/u.test(text)) return undefined;
    return { type: "strong", raw, text, tokens: this.lexer.inlineTokens(text) };
  },
};

/** Comments are all that is read of HTML. They show nothing, and one may mark a language. */
function comments(level: "block" | "inline", pattern: RegExp): TokenizerAndRendererExtension {
  return {
    name: `${level}Comment`,
    level,
    // A comment that begins a line ends the paragraph above it.
    start: (source) => (level === "block" ? /(?<=\n) {0,3}<!--/.exec(source)?.index : undefined),
    tokenizer(source) {
      const [raw, note = ""] = pattern.exec(source) ?? [];
      return raw ? { type: `${level}Comment`, raw, note: note.trim() } : undefined;
    },
    renderer: () => "",
  };
}

const nothing = (): undefined => undefined;

/** A page or a mail address. Any other scheme could run a script, also when character references spell it. */
export function isSafeLink(href: string): boolean {
  const [head = ""] = href.split(/[/?#]/);
  return /^(https?|mailto|tel):/i.test(href) || !/[:&]/.test(head);
}

/** HTML is not read as such, so `<now>` needs no escaping and nothing in a lesson can run. */
export const markdown = new Marked({
  extensions: [
    ...formulas,
    chineseBold,
    comments("block", /^ {0,3}<!--(.*?)-->[ \t]*\n?/s),
    comments("inline", /^<!--(.*?)-->/s),
  ],
  tokenizer: { html: nothing, tag: nothing },
  renderer: {
    link({ href, tokens }) {
      return isSafeLink(href) ? false : this.parser.parseInline(tokens);
    },
  },
});

/** A site generator's front matter becomes empty lines, so that line numbers stay true. */
export function tokensOf(source: string): Token[] {
  const text = source.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  return markdown.lexer(text.replace(/^---\n.*?\n---(?=\n)/s, (matter) => matter.replace(/./g, "")));
}

/** A line of Markdown, such as a hint, as HTML. */
export function inlineHtml(text: string): string {
  return markdown.parseInline(text, { async: false });
}

/** A heading or paragraph without its marks, for places that show only text. */
export function plainText(token: Token): string {
  const inner = "tokens" in token ? token.tokens : undefined;
  return inner?.map(plainText).join("") ?? ("text" in token ? token.text : "");
}
