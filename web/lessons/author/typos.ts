// Typos that are valid Markdown, and would otherwise reach the learner as text, answers and all.
import type { Token, Tokens } from "marked";
import { blockReaders, expectation } from "./blocks.ts";
import { translationNamed } from "./languages.ts";
import { isSafeLink, markdown } from "./markdown.ts";

const liveFences = ["setup", "picture", ...blockReaders.keys()];
const shellFences = ["bash", "sh", "shell", "console", "redis-cli"];

export function fenceWords({ lang = "" }: Tokens.Code): string[] {
  return lang.trim().toLowerCase().split(/\s+/);
}

/** Other tools' options, such as title="claim.lua", leave the block as code that is only shown. */
export const isLiveLua = ({ lang = "" }: Tokens.Code): boolean => /^\s*lua\s+(\d|other\b|load\b)/i.test(lang);

/** Whether a letter was added, dropped, changed or moved. */
function alike(one: string, other: string): boolean {
  const shortened = (word: string): string[] => [
    word,
    ...[...word].map((_, i) => word.slice(0, i) + word.slice(i + 1)),
  ];
  return shortened(one).some((form) => shortened(other).includes(form));
}

function fenceTypo(code: Tokens.Code, nested: boolean): string | undefined {
  const [word = ""] = fenceWords(code);
  if (liveFences.includes(word)) {
    if (nested) return `this ${word} block is inside a list or a quote, where it cannot run`;
    const closed = /\n\s*(```|~~~)[`~]*\s*$/.test(code.raw) && !/^\s*```/m.test(code.text);
    return closed ? undefined : `this ${word} block has no closing \`\`\``;
  }
  if (word === "lua" && !isLiveLua(code) && expectation.test(code.text)) {
    return "a script that is run needs the number of its keys, as in ```lua 1 jobs";
  }
  const hasClaims = shellFences.includes(word) && expectation.test(code.text);
  const hasFields = word !== "text" && /^answer[:：]/im.test(code.text) && /^check[:：]/im.test(code.text);
  const hasOptions = word !== "text" && /^right[:：]/im.test(code.text) && /^wrong[:：]/im.test(code.text);
  const byContent = hasFields ? "exercise" : hasOptions ? "choice" : hasClaims ? "redis" : undefined;
  const meant = byContent ?? liveFences.find((live) => alike(live, word));
  return meant && `did you mean \`\`\`${meant}? For a block that is only shown, write \`\`\`text`;
}

/** Says what the author of a paragraph, list or block seems to have got wrong. */
export function typoIn(token: Token): string | undefined {
  const [heading] = (token.type === "paragraph" && /^##+[^#\s].*/m.exec(token.raw)) || [];
  if (heading) return `"${heading}" needs a space after ## to be a heading`;
  const locale = token.type === "blockComment" && translationNamed(token.note);
  if (locale) return `did you mean <!-- ${locale} -->?`;
  let typo: string | undefined;
  markdown.walkTokens([token], (inner) => {
    if (inner.type === "code") typo ??= fenceTypo(inner as Tokens.Code, inner !== token);
    if (inner.type === "link" && inner.raw.startsWith("[") && !isSafeLink(inner.href)) {
      typo ??= `the link to ${inner.href} is not to a page or a mail address`;
    }
  });
  return typo;
}
