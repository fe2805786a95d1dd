import { basename, dirname } from "node:path";
import type { Token, Tokens } from "marked";
import type { Locale } from "../../messages/catalogue.ts";
import { baseLocale, locales } from "../../messages/languages.ts";
import { pictureChoices } from "../../session/scene.ts";
import type { PictureChoice } from "../../wire.gen.ts";
import { type Block, indexId, type Lesson, type Localized, type Page } from "../types.ts";
import { blockReaders, luaSnippet, oneOf } from "./blocks.ts";
import { embedImages } from "./images.ts";
import { blank, isLocale } from "./languages.ts";
import { markdown, plainText, tokensOf } from "./markdown.ts";
import { fenceWords, isLiveLua, typoIn } from "./typos.ts";

const quotedReply = /^("|\((integer|nil|error|empty array)\))/;

/** What the languages share: a live block, a set-up or a picture, on a line of the file. */
interface Shared {
  line: number;
  block?: Block;
  setup?: string;
  picture?: PictureChoice;
  everyPage?: boolean;
}

/** The prose between two shared things, in the languages that it was written in. */
type Passage = Map<Locale, Token[]>;

function readShared(token: Token, line: number): Shared | undefined {
  const typo = typoIn(token);
  if (typo) throw new Error(`line ${line}: ${typo}`);
  if (token.type !== "code") return undefined;
  const [word = "", option = "", scope] = fenceWords(token as Tokens.Code);
  try {
    if (word === "setup" && option && option !== "lesson") throw new Error('set-up takes only "lesson"');
    if (word === "setup") return { line, setup: token.text, everyPage: option === "lesson" };
    if (word === "picture") {
      if ((scope && scope !== "lesson") || token.text.trim())
        throw new Error('a picture is empty, and may end in "lesson"');
      return { line, picture: oneOf(pictureChoices, option), everyPage: scope === "lesson" };
    }
    if (isLiveLua(token as Tokens.Code))
      return { line, block: luaSnippet(token.text, token.lang.trim().slice("lua".length).trim()) };
    const block = blockReaders.get(word)?.(token.text, option);
    return block && { line, block };
  } catch (error) {
    throw new Error(`line ${line}: ${(error as Error).message}`);
  }
}

/** The language that a comment of just its code begins, with or without a region. */
function markedLocale(token: Token): Locale | undefined {
  const code: string = token.type === "blockComment" ? token.note.toLowerCase().replace(/[-_][a-z]+$/, "") : "";
  return code !== baseLocale && isLocale(code) ? code : undefined;
}

/** Cuts a file into passages, each with the shared thing that ends it. */
function* passagesOf(tokens: Token[]): Generator<[Passage, Shared | undefined]> {
  let [written, line]: [Token[], number] = [[], 1];
  let passage: Passage = new Map([[baseLocale, written]]);
  for (const token of tokens) {
    const [shared, locale] = [readShared(token, line), markedLocale(token)];
    if (locale && passage.has(locale)) {
      throw new Error(`line ${line}: a second <!-- ${locale} --> with no block since the first`);
    }
    line += token.raw.split("\n").length - 1;
    if (shared) {
      yield [passage, shared];
      passage = new Map();
    }
    if (shared || locale) {
      written = [];
      passage.set(locale ?? baseLocale, written);
    } else if (token.type !== "space") written.push(token);
  }
  yield [passage, undefined];
}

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
  let picture: PictureChoice | undefined;
  const tokens = tokensOf(source);
  embedImages(tokens, dirname(path));
  for (const [passage, shared] of passagesOf(tokens)) {
    const first = lesson.pages.length - 1;
    const ends = locales.map((locale) =>
      write(lesson, first, passage.get(locale) ?? passage.get(baseLocale) ?? [], locale),
    );
    if (new Set(ends).size > 1) {
      throw new Error(
        `before ${shared ? `line ${shared.line}` : "the end"}: the languages differ in their ## headings`,
      );
    }
    const page = lesson.pages.at(-1) as Page;
    const everyPage = shared?.everyPage || lesson.pages.length === 1;
    if (shared?.block) {
      page.blocks.push(shared.block);
      page.prose.push(blank());
    } else if (shared?.picture && everyPage) picture = shared.picture;
    else if (shared?.picture) page.picture = shared.picture;
    else if (everyPage) common.push(shared?.setup ?? "");
    else if (shared) page.setup += `${shared.setup}\n`;
  }
  if (locales.some((locale) => !lesson.title[locale]))
    throw new Error('a lesson begins with "# Its title", with a space after #, in each language');
  lesson.pages = lesson.pages.filter(
    ({ title, blocks, prose }) => title[baseLocale] || blocks.length > 0 || prose[0]?.[baseLocale],
  );
  if (lesson.pages.length === 0) throw new Error('a lesson needs a page, which begins with "## Its heading"');
  // Or else a page's picture would depend on the page that was read before it.
  if (lesson.pages.some((page) => page.picture)) picture ??= "structure";
  for (const page of lesson.pages) {
    page.setup = [...common, page.setup].join("\n").trim();
    page.picture ??= picture;
  }
  return lesson;
}
