// The bundler puts these in place of the globals that they are named for, so a host page's own stay as they are.

/** A character with its marks, a flag, or emoji that are joined into one. */
const grapheme = /\p{RI}{2}|[\s\S](?:[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]|\u200d\p{Extended_Pictographic}?)*/gu;

/** Enough for cutting labels and breaking lines. Han text may break between any two characters. */
export class SimpleSegmenter {
  private readonly pattern: RegExp;

  constructor(_locale?: string, options?: Intl.SegmenterOptions) {
    const word = String.raw`(?:(?!\p{sc=Han})[\p{L}\p{M}\p{N}_'’])+|`;
    this.pattern = new RegExp((options?.granularity === "word" ? word : "") + grapheme.source, "gu");
  }

  segment(text: string): { segment: string; index: number }[] {
    return Array.from(text.matchAll(this.pattern), ({ 0: segment, index }) => ({ segment, index }));
  }
}

const Segmenter = /* @__PURE__ */ (() => Reflect.get(Intl, "Segmenter") ?? SimpleSegmenter)();

function canParse(url: string, base?: string): boolean {
  try {
    return Boolean(new URL(url, base));
  } catch {
    return false;
  }
}

export function replaceLoneSurrogates(this: string): string {
  return this.replace(/\p{Cs}/gu, "\ufffd");
}

const toWellFormed = /* @__PURE__ */ (() => Reflect.get(String.prototype, "toWellFormed") ?? replaceLoneSurrogates)();

export { canParse as "URL.canParse", Segmenter as "Intl.Segmenter", toWellFormed as "String.prototype.toWellFormed" };
