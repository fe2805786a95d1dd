import { basename, dirname } from "node:path";
import type { Token, Tokens } from "marked";
import type { Locale } from "../../messages/catalogue.ts";
import { type Block, indexId, type Lesson, type Localized, type Page } from "../types.ts";
import { blockReaders } from "./blocks.ts";
import { embedImages } from "./images.ts";
import { markdown, plainText, tokensOf } from "./markdown.ts";
import { fenceWords, slipIn } from "./slips.ts";

const quotedReply = /^("|\((integer|nil|error|empty array)\))/;

/** What the languages share: a live block or set-up, on a line of the file. */
interface Shared {
  line: number;
  block?: Block;
  setup?: string;
  everyPage?: boolean;
}

/** The prose between two shared things. */
type Passage = Record<Locale, Token[]>;

function readShared(token: Token, line: number): Shared | undefined {
  const slip = slipIn(token);
  if (slip) throw new Error(`line ${line}: ${slip}`);
  if (token.type !== "code") return undefined;
  const [word = "", option = ""] = fenceWords(token as Tokens.Code);
  try {
    if (word === "setup" && option && option !== "lesson") throw new Error('set-up takes only "lesson"');
    if (word === "setup") return { line, setup: token.text, everyPage: option === "lesson" };
    const block = blockReaders.get(word)?.(token.text, option);
    return block && { line, block };
  } catch (error) {
    throw new Error(`line ${line}: ${(error as Error).message}`);
  }
}

/** Cuts a file into passages, each with the shared thing that ends it. */
function* passagesOf(tokens: Token[]): Generator<[Passage, Shared | undefined]> {
  let [en, zh, line]: [Token[], Token[] | undefined, number] = [[], undefined, 1];
  for (const token of tokens) {
    const shared = readShared(token, line);
    line += token.raw.split("\n").length - 1;
    if (shared) {
      yield [{ en, zh: zh ?? en }, shared];
      [en, zh] = [[], undefined];
    } else if (token.type === "html" && /^<!--\s*zh\s*-->/.test(token.raw)) {
      if (zh) throw new Error(`line ${line}: a second <!-- zh --> with no block since the first`);
      zh = [];
    } else if (token.type !== "space") (zh ?? en).push(token);
  }
  yield [{ en, zh: zh ?? en }, undefined];
}

const blank = (): Localized => ({ en: "", zh: "" });
const newPage = (): Page => ({ title: blank(), setup: "", blocks: [], prose: [blank()], claims: [] });

const isSentence = (token: Token): boolean =>
  token.type === "paragraph" && !token.tokens?.some(({ type }) => type === "image");

/** Adds one language's prose, from the page at an index on. Gives the index of the page on which it ends. */
function write(lesson: Lesson, first: number, tokens: Token[], locale: Locale): number {
  let index = first;
  for (const token of tokens) {
    const depth = token.type === "heading" ? token.depth : 0;
    if (depth === 2) lesson.pages[++index] ??= newPage();
    const page = lesson.pages[index] as Page;
    const prose = page.prose.at(-1) as Localized;
    const text = plainText(token);
    if (depth === 1 && index > 0) throw new Error(`"# ${text}" is a second title. A page begins with ##`);
    if (depth === 1) lesson.title[locale] = text;
    else if (depth === 2) page.title[locale] = text;
    else if (index === 0 && isSentence(token) && !lesson.summary[locale]) lesson.summary[locale] = text;
    else prose[locale] += markdown.parser([token]);
    markdown.walkTokens([token], (inner) => {
      if (inner.type === "codespan" && quotedReply.test(inner.text)) page.claims?.push(inner.text);
    });
  }
  return index;
}

/** Turns a Markdown file into a lesson. Throws an error that says what is wrong with it. */
export function compile(path: string, source: string, part: Lesson["part"]): Lesson {
  const id = basename(path).replace(/^\d+-|\.md$/gi, "");
  if (id === indexId) throw new Error(`"${indexId}" names the list of lessons: give the file another name`);
  const lesson: Lesson = { id, part, title: blank(), summary: blank(), pages: [newPage()] };
  const common: string[] = [];
  const tokens = tokensOf(source);
  embedImages(tokens, dirname(path));
  for (const [passage, shared] of passagesOf(tokens)) {
    const first = lesson.pages.length - 1;
    if (write(lesson, first, passage.en, "en") !== write(lesson, first, passage.zh, "zh")) {
      throw new Error(
        `before ${shared ? `line ${shared.line}` : "the end"}: the languages differ in their ## headings`,
      );
    }
    const page = lesson.pages.at(-1) as Page;
    if (shared?.block) {
      page.blocks.push(shared.block);
      page.prose.push(blank());
    } else if (shared?.everyPage || lesson.pages.length === 1) common.push(shared?.setup ?? "");
    else if (shared) page.setup += `${shared.setup}\n`;
  }
  if (!lesson.title.en || !lesson.title.zh)
    throw new Error('a lesson begins with "# Its title", with a space after #, in each language');
  lesson.pages = lesson.pages.filter(({ title, blocks, prose }) => title.en || blocks.length > 0 || prose[0]?.en);
  if (lesson.pages.length === 0) throw new Error('a lesson needs a page, which begins with "## Its heading"');
  for (const page of lesson.pages) page.setup = [...common, page.setup].join("\n").trim();
  return lesson;
}
