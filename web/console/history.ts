const capacity = 1000;

/** The lines entered so far, walked with the arrow keys as in a shell. */
export class History {
  readonly #lines: string[] = [];
  /** How many lines back the field is; 0 is the draft. */
  #depth = 0;
  #draft = "";

  add(line: string): void {
    if (line !== this.#lines.at(-1)) this.#lines.push(line);
    if (this.#lines.length > capacity) this.#lines.shift();
    this.#depth = 0;
  }

  /** The text `by` lines older than the one shown, which is `current`. Past the newest comes the unsent draft. */
  walk(by: 1 | -1, current: string): string {
    const depth = this.#depth + by;
    if (depth < 0 || depth > this.#lines.length) return current;
    if (this.#depth === 0) this.#draft = current;
    this.#depth = depth;
    return depth === 0 ? this.#draft : (this.#lines.at(-depth) ?? "");
  }

  /** Distinct lines that contain `text` in any case, newest first. */
  search(text: string): string[] {
    const wanted = text.toLowerCase();
    return [...new Set([...this.#lines].reverse())].filter((line) => line.toLowerCase().includes(wanted));
  }
}
