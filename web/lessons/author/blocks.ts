import type { Locale } from "../../messages/catalogue.ts";
import { baseLocale, locales } from "../../messages/languages.ts";
import { wordsOf } from "../judge/printed.ts";
import {
  type Block,
  type Choice,
  type Claim,
  type Exercise,
  figureKinds,
  type Localized,
  type Practice,
  quizKinds,
  type Snippet,
} from "../types.ts";
import { blank, isLocale } from "./languages.ts";
import { inlineHtml } from "./markdown.ts";

/** A line such as `=> 1` or `~> drop a level`. */
export const expectation = /^ *([=~])> *(.*?) *$/m;

function snippet(body: string, option: string): Snippet {
  if (option !== "" && option !== "other") throw new Error(`a redis block takes only "other", not "${option}"`);
  const lines: string[] = [];
  const claims: Claim[] = [];
  for (const line of body.split("\n")) {
    const [, sign, text = ""] = expectation.exec(line) ?? [];
    if (sign) claims.push({ line: lines.length, about: sign === "=" ? "reply" : "stage", text });
    else lines.push(line);
  }
  return { type: "snippet", script: lines.join("\n"), other: option === "other", claims };
}

/** A script with the rest of its command after the fence's word: `lua 1 jobs`, `lua other 1 jobs` or `lua load`. */
export function luaSnippet(body: string, options: string): Snippet {
  const [, other = "", operands = ""] = /^(?:(other)\s+)?(\d.*|load)$/.exec(options) ?? [];
  if (!operands) throw new Error(`after lua come the number of keys, the keys and the arguments, not "${options}"`);
  const isClaim = (line: string): boolean => expectation.test(line);
  const lines = body.split("\n");
  const source = lines.filter((line) => !isClaim(line)).join("\n");
  // Redis looks for #!lua only at the very start.
  const script = `"${source.startsWith("#!") ? "" : "\n"}${source}\n"`;
  const command = operands === "load" ? `SCRIPT LOAD ${script}` : `EVAL ${script} ${operands}`;
  return snippet([command, ...lines.filter(isClaim)].join("\n"), other);
}

/** Lines of `name: value`. An indented line continues the value above it. */
function fields(body: string): [string, string][] {
  return body
    .trim()
    .split(/\n(?=\S)/)
    .map((field) => {
      const [, name, value = ""] = /^(\w+) *[:：](.*)$/s.exec(field) ?? [];
      if (!name) throw new Error(`"${field}" is neither "name: value" nor indented to continue a value`);
      return [name.toLowerCase(), value.trim().replace(/\n\s+/g, "\n")];
    });
}

/** Takes a field that says something in one language: its own name in the base language, and a language code in the others. */
function say(texts: Localized, locale: Locale, value: string): void {
  const html = inlineHtml(value);
  for (const each of locales) if (each === locale || (locale === baseLocale && !texts[each])) texts[each] = html;
}

const lists = { also: "also", or: "or", check: "checks", vary: "variations" } as const;
const exerciseFields = [
  "answer",
  "hint",
  "wrong",
  "typed",
  "free",
  "reveal",
  "start",
  ...Object.keys(lists),
  ...locales.filter((locale) => locale !== baseLocale),
];

function exercise(body: string): Exercise {
  const made: Exercise = {
    type: "exercise",
    start: "",
    answer: "",
    also: [],
    or: [],
    free: [],
    reveal: true,
    checks: [],
    variations: [],
    hint: blank(),
    mistakes: [],
  };
  let { hint } = made;
  for (const [name, value] of fields(body)) {
    if (name === "answer" && made.answer) throw new Error('an exercise has one "answer:". Give others as "also:"');
    if (name === "start" || name === "answer") made[name] = value;
    else if (Object.hasOwn(lists, name)) made[lists[name as keyof typeof lists]].push(value);
    else if (name === "reveal") made.reveal = oneOf(["yes", "no"], value.toLowerCase()) === "yes";
    else if (name === "free") made.free.push(...wordsOf(value));
    else if (name === "hint") {
      if (hint[baseLocale]) throw new Error('a second "hint:" needs a "wrong:" above it');
      say(hint, baseLocale, value);
    } else if (isLocale(name)) say(hint, name, value);
    else if (name === "wrong" || name === "typed") {
      // Mistakes in a row share the hint that follows them.
      if (hint === made.hint || hint[baseLocale]) hint = blank();
      made.mistakes.push({ answer: value, hint, typed: name === "typed" });
    } else throw new Error(`an exercise has no field "${name}". It has ${exerciseFields.join(", ")}`);
  }
  if (!made.answer || made.checks.length === 0) throw new Error('an exercise needs an "answer:" and a "check:"');
  if (!made.hint[baseLocale]) throw new Error('an exercise needs a "hint:" before its first "wrong:"');
  if (!hint[baseLocale]) throw new Error('each "wrong:" needs a "hint:" after it');
  return made;
}

function choice(body: string): Choice {
  const options: Choice["options"] = [];
  let above: Localized | undefined;
  for (const [name, value] of fields(body)) {
    if (name === "right" || name === "wrong") {
      above = blank();
      options.push({ text: above, right: name === "right", hint: blank() });
    } else if (name === "hint") above = options.at(-1)?.hint;
    else if (!isLocale(name)) throw new Error(`a choice has no field "${name}". It has right, wrong and hint`);
    if (!above) throw new Error('a choice begins with an option, "right:" or "wrong:"');
    if (!value) throw new Error(`"${name}:" needs a text`);
    say(above, isLocale(name) ? name : baseLocale, value);
  }
  if (options.length < 2 || !options.some(({ right }) => right)) {
    throw new Error('a choice needs two options or more, and a "right:" among them');
  }
  if (new Set(options.map(({ text }) => text[baseLocale])).size < options.length) {
    throw new Error("two options of this choice have the same text");
  }
  return { type: "choice", options };
}

function practice(body: string): Practice {
  if (!body.trim()) throw new Error("a practice block needs a command");
  if (expectation.test(body)) throw new Error("a practice block takes no expectations, since the engine is its judge");
  return { type: "practice", script: body.trim() };
}

function quiz(body: string, kind: string): Block {
  if (!kind && body.trim()) throw new Error("a quiz makes its own questions. For one of yours, write ```choice");
  return { type: "quiz", kind: oneOf(quizKinds, kind) };
}

export function oneOf<Kind extends string>(kinds: readonly Kind[], word: string): Kind {
  const kind = kinds.find((known) => known === word);
  if (!kind) throw new Error(`"${word}" is not one of ${kinds.join(", ")}`);
  return kind;
}

/** The fenced blocks that are live, by the word after the fence. */
export const blockReaders = new Map<string, (body: string, option: string) => Block>([
  ["redis", snippet],
  ["exercise", exercise],
  ["choice", choice],
  ["practice", practice],
  ["quiz", quiz],
  ["figure", (_, option) => ({ type: "figure", kind: oneOf(figureKinds, option) })],
]);
