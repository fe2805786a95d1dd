/** The words of a line as the engine prints it, each with its quotes. */
export function wordsOf(line: string): string[] {
  return line.match(/"[^"\\]*(?:\\.[^"\\]*)*"|\S+/g) ?? [];
}

/** A printed word as a person would write it. */
export function unquoted(word: string): string {
  const bytes = (run: string): Uint8Array =>
    Uint8Array.from(run.split("\\x").slice(1), (hex) => Number.parseInt(hex, 16));
  return word
    .replace(/^"(.*)"$/s, "$1")
    .replace(/\\(["\\])|(?:\\x[\da-f]{2})+/g, (run, sign) => sign ?? new TextDecoder().decode(bytes(run)));
}
