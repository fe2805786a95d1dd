import type { Locale } from "../messages/catalogue.ts";
import { characters } from "../picture/drawing/shorten.ts";
import { grouped, sum } from "../picture/numbers.ts";
import { sumNames } from "../picture/words.ts";
import type { Sum, Term } from "../wire.gen.ts";

/** A piece of a ledger row. `full` is what a shortened piece stands for. */
export interface Token {
  text: string;
  kind: "name" | "sign" | "term" | "span" | "earlier" | "total" | "reply";
  full?: string;
}

/** A token's width in digits, with its spacing. */
export function tokenWidth({ text, kind }: Token): number {
  const han = text.match(/\p{Script=Han}/gu)?.length ?? 0;
  return text.length + han * 0.7 + (kind === "span" || kind === "earlier" || kind === "reply" ? 1.8 : 0.7);
}

export function rowWidth(tokens: Token[]): number {
  return tokens.reduce((width, token) => width + tokenWidth(token), 0);
}

function termTokens(terms: Term[]): Token[] {
  const tokens: Token[] = [];
  for (const { sign, value, span } of terms) {
    if (sign) tokens.push({ text: sign, kind: "sign" });
    tokens.push({ text: value, kind: span ? "span" : "term" });
  }
  return tokens;
}

/** Only rows of whole numbers are long enough to need one. */
function subtotal(terms: Term[]): string {
  return grouped(sum(terms.map(({ sign, value }) => Number(value.replaceAll(",", "")) * (sign === "−" ? -1 : 1))));
}

function clipped(token: Token, room: number): Token {
  if (tokenWidth(token) <= room) return token;
  const units = characters(token.text);
  while (units.length > 1 && tokenWidth({ ...token, text: `${units.join("")}…` }) > room) units.pop();
  return { ...token, text: `${units.join("")}…`, full: token.text };
}

/** Reads "name = terms = total" in at most `room` digits. The earliest terms give way to their subtotal. */
export function ledgerRow(row: Sum, room: number, locale: Locale): Token[] {
  const equals: Token = { text: "=", kind: "sign" };
  const name: Token = { text: sumNames[locale](row.name), kind: "name" };
  const total = clipped(
    { text: row.total, kind: row.name === "reply" ? "reply" : "total" },
    room - tokenWidth(name) - 2,
  );
  const [only] = row.terms;
  if (!only) return [name, equals, total];
  if (row.terms.length === 1 && only.span && only.value === row.total) return [name, equals, ...termTokens([only])];

  const hiding = (count: number): Token[] => {
    const full = termTokens(row.terms.slice(0, count)).map((token) => token.text);
    const earlier: Token = { text: subtotal(row.terms.slice(0, count)), kind: "earlier", full: full.join(" ") };
    return [name, equals, earlier, ...termTokens(row.terms.slice(count)), equals, total];
  };
  const whole = [name, equals, ...termTokens(row.terms), equals, total];
  let [hidden, width] = [0, rowWidth(whole)];
  // A subtotal is worked out only once the terms that remain would fit without it.
  while (hidden < row.terms.length - 1 && (width > room || (hidden > 0 && rowWidth(hiding(hidden)) > room)))
    width -= rowWidth(termTokens(row.terms.slice(hidden, ++hidden)));
  // Hiding one term saves nothing, and a short sum is better wrapped than hidden.
  return hidden > 1 && row.terms.length > 3 ? hiding(hidden) : whole;
}
