import {
  type Block,
  type Claim,
  type Exercise,
  figureKinds,
  type Localized,
  quizKinds,
  type Snippet,
} from "../types.ts";

function snippet(body: string, option: string): Snippet {
  if (option !== "" && option !== "other") throw new Error(`a redis block takes only "other", not "${option}"`);
  const lines: string[] = [];
  const claims: Claim[] = [];
  for (const line of body.split("\n")) {
    const [, sign, text = ""] = /^([=~])>\s*(.*?)\s*$/.exec(line) ?? [];
    if (sign) claims.push({ line: lines.length, about: sign === "=" ? "reply" : "stage", text });
    else lines.push(line);
  }
  return { type: "snippet", script: lines.join("\n"), other: option === "other", claims };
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

function exercise(body: string): Exercise {
  const general: Localized = { en: "", zh: "" };
  const made: Exercise = {
    type: "exercise",
    start: "",
    answer: "",
    also: [],
    checks: [],
    variations: [],
    hint: general,
    mistakes: [],
  };
  let hint = general;
  for (const [name, value] of fields(body)) {
    if (name === "answer" && made.answer) throw new Error('an exercise has one "answer:". Give others as "also:"');
    if (name === "start" || name === "answer") made[name] = value;
    else if (name === "also") made.also.push(value);
    else if (name === "check") made.checks.push(value);
    else if (name === "vary") made.variations.push(value);
    else if (name === "hint") Object.assign(hint, { en: value, zh: hint.zh || value });
    else if (name === "zh") hint.zh = value;
    else if (name === "wrong") {
      hint = { en: "", zh: "" };
      made.mistakes.push({ answer: value, hint });
    } else
      throw new Error(
        `an exercise has no field "${name}". It has answer, check, hint, wrong, vary, also, start and zh`,
      );
  }
  if (!made.answer || made.checks.length === 0) throw new Error('an exercise needs an "answer:" and a "check:"');
  if (!general.en) throw new Error('an exercise needs a "hint:" before its first "wrong:"');
  if (made.mistakes.some((mistake) => !mistake.hint.en)) throw new Error('each "wrong:" needs a "hint:" after it');
  return made;
}

function oneOf<Kind extends string>(kinds: readonly Kind[], word: string): Kind {
  const kind = kinds.find((known) => known === word);
  if (!kind) throw new Error(`"${word}" is not one of ${kinds.join(", ")}`);
  return kind;
}

/** The fenced blocks that are live, by the word after the fence. */
export const blockReaders = new Map<string, (body: string, option: string) => Block>([
  ["redis", snippet],
  ["exercise", exercise],
  ["quiz", (_, option) => ({ type: "quiz", kind: oneOf(quizKinds, option) })],
  ["figure", (_, option) => ({ type: "figure", kind: oneOf(figureKinds, option) })],
]);
