/** The most bytes in a text to run. The Go side, which enforces it, calls it MaxScript. */
export const maxScriptBytes = 32 << 20;

/** Cuts a text that is too large to just over the limit, so that it is refused without being copied whole. */
export function withinReach<Text extends string | Uint8Array>(text: Text): Text {
  return text.length > maxScriptBytes ? (text.slice(0, maxScriptBytes + 1) as Text) : text;
}
