import { joinLines, withAnswer } from "../engine/run.ts";
import type { LineResult } from "../wire.gen.ts";
import type { Entry, Notice } from "./types.ts";

const mostEntries = 10_000;
const mostCharacters = 128 << 20;
let lastEntry = 0;

const blank = {
  client: 0,
  line: 0,
  output: "",
  exact: "",
  waiting: false,
  undone: false,
  event: 0,
  position: 0,
  hint: null,
};

export function entryOf(result: LineResult, from: string | undefined): Entry {
  const { client, line, command, output, failed, waiting, event, position, hint, notice } = result;
  const exact = result.exact || output;
  const undone = event < 0;
  return {
    id: ++lastEntry,
    client,
    from,
    line,
    command,
    output,
    exact,
    failed,
    waiting,
    undone,
    event: Math.max(event, 0),
    position,
    hint,
    notice,
  };
}

export function blankEntry(client: number): Entry {
  return { ...blank, id: ++lastEntry, client, command: "", failed: false, notice: null };
}

export function failedEntry(client: number, command: string, notice: Notice): Entry {
  return { ...blankEntry(client), command, failed: true, notice };
}

export function answeredEntry(entry: Entry, result: LineResult): Entry {
  const exact = joinLines(entry.exact, result.exact || result.output);
  return { ...withAnswer(entry, result), exact, waiting: false, position: result.position || entry.position };
}

/** The start of an output, and how many lines follow it. */
export function firstLines(output: string, count: number): { text: string; more: number } {
  let end = output.length;
  let breaks = 0;
  for (let at = output.indexOf("\n"); at >= 0; at = output.indexOf("\n", at + 1)) {
    if (++breaks === count) end = at;
  }
  return { text: output.slice(0, end), more: Math.max(breaks + 1 - count, 0) };
}

/** A console's latest entries. Each change makes a new list. */
export class Log {
  entries: readonly Entry[] = [];
  omitted = 0;
  private characters = 0;

  add(added: Entry[], skipped = 0): void {
    this.omitted += skipped;
    if (added.length === 0) return;
    const entries = this.entries.concat(added);
    for (const entry of added) this.characters += entry.output.length;
    let dropped = 0;
    while (entries.length - dropped > (this.characters > mostCharacters ? 1 : mostEntries)) {
      this.characters -= (entries[dropped++] as Entry).output.length;
    }
    this.entries = dropped > 0 ? entries.slice(dropped) : entries;
    this.omitted += dropped;
  }

  replace(entry: Entry): void {
    const index = this.entries.findLastIndex(({ id }) => id === entry.id);
    if (index < 0) return;
    this.characters += entry.output.length - (this.entries[index] as Entry).output.length;
    this.entries = Object.assign([...this.entries], { [index]: entry });
  }

  /** Marks what comes after a position as undone. */
  undoAfter(kept: number): void {
    this.entries = this.entries.map((entry) => {
      if (entry.event > kept) return { ...entry, undone: true, event: 0, position: 0 };
      return entry.position > kept ? { ...entry, position: 0 } : entry;
    });
  }

  clear(): void {
    this.entries = [];
    this.omitted = this.characters = 0;
  }
}
