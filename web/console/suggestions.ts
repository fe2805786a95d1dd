/** Replacements for the text before the caret: completions of its last word, or lines found in the history. */
export interface Suggestions {
  /** What stays in front of a replacement, and what stays after it. */
  before: string;
  after: string;
  /** The text that is replaced. */
  word: string;
  items: string[];
  /** The item in the field, or -1 while it still holds what was typed. */
  chosen: number;
}

/** The field's text and caret with item `index` in place of the word; outside the list, the word as it was typed. */
export function applied({ before, after, word, items }: Suggestions, index: number, suffix = ""): [string, number] {
  const head = before + (items[index] ?? word) + suffix;
  return [head + after, head.length];
}
