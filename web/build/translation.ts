// Runs in the bundles, which carry each id once: with the base language's words. See small-messages.ts.

export interface Words {
  [id: string]: string | Words;
}

/** A translation's texts in the order of the original's, with 0 for one that is the same. */
export type Texts = (string | 0)[];

export function translation(original: Words, texts: Texts): Words {
  let next = 0;
  const translated = (words: Words): Words => {
    const copy: Words = {};
    for (const id in words) {
      const value = words[id] as string | Words;
      copy[id] = typeof value === "string" ? texts[next++] || value : translated(value);
    }
    return copy;
  };
  return translated(original);
}
