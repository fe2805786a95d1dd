import { Marked, type Token, type TokenizerExtension } from "marked";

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

/** HTML in a lesson is shown as text, so that `<now>` needs no escaping. Comments are dropped. */
export const markdown = new Marked({
  extensions: [chineseBold],
  renderer: { html: ({ text }) => text.replace(/<!--.*?-->/gs, "").replaceAll("<", "&lt;") },
});

/** A site generator's front matter becomes empty lines, so that line numbers stay true. */
export function tokensOf(source: string): Token[] {
  const text = source.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  return markdown.lexer(text.replace(/^---\n.*?\n---(?=\n)/s, (matter) => matter.replace(/./g, "")));
}

/** A heading or paragraph without its marks, for places that show only text. */
export function plainText(token: Token): string {
  const inner = "tokens" in token ? token.tokens : undefined;
  return inner?.map(plainText).join("") ?? ("text" in token ? token.text : "");
}
