import type { Notice } from "../engine/words.ts";
import type { Fit, Hint, PasteSummary, ScriptCost, WorkKind } from "../wire.gen.ts";
import type { Shown, Snapshot } from "./scene.ts";

export type { Notice, Shown };

/** One line and its answer. It is never changed: a new object with the same id takes its place. */
export interface Entry {
  /** Unique in the page, and growing. */
  readonly id: number;
  /** The number of the console or connection that sent it. */
  readonly client: number;
  /** Set if that was not this session: a connection's label or name, or a console's number. */
  readonly from?: string;
  /** Its number in the text that was run, from 1. */
  readonly line: number;
  /** As it was understood. Empty for a notice about a whole text, and for a published message. */
  readonly command: string;
  /** As redis-cli prints it, with readable UTF-8. It may have a million lines: see `firstLines`. */
  readonly output: string;
  /** The same with redis-cli's exact escapes. */
  readonly exact: string;
  readonly failed: boolean;
  /** A blocking command that has no answer yet. */
  readonly waiting: boolean;
  /** Taken back by undo, reset or load. It has no storyboard any more. */
  readonly undone: boolean;
  /** Its place in the workspace's history, or 0 if it has none. */
  readonly event: number;
  /** The place of what can be staged for it, or 0 if there is certainly nothing. */
  readonly position: number;
  readonly hint: Hint | null;
  readonly notice: Notice | null;
  /** On the last entry of a text in which a line was passed over or held. */
  readonly paste?: Paste;
}

export interface Paste {
  summary: PasteSummary;
  /** Present while the text waits at a held line. */
  rest?: HeldText;
}

/** A text that goes on from a held line. Each digit of `choices` answers one: a reading's place from 1, or 0 for none. */
export interface HeldText {
  text: string | Uint8Array;
  choices: string;
}

export interface Progress {
  kind: WorkKind;
  /** From 0 to 1, or undefined while a single command is taking long. */
  fraction: number | undefined;
  stoppable: boolean;
}

/** "off": not asked to save. The last three mean that the work is not being saved. */
export type SaveState = "off" | "saved" | "saving" | "unavailable" | "full" | "tooLarge";

export interface SessionState {
  /** The latest 10,000, oldest first. */
  readonly entries: readonly Entry[];
  /** How many earlier entries are not in that list. */
  readonly omitted: number;
  /** Set once work has taken long enough to notice. */
  readonly progress: Progress | undefined;
  readonly db: number;
  readonly inMulti: boolean;
  /** Lines run meanwhile wait their turn, as in redis-cli. */
  readonly blocked: boolean;
  /** How many of each it is subscribed to. */
  readonly channels: number;
  readonly patterns: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly save: SaveState;
}

export type SessionEvent =
  /** `state` is a new object. */
  | { type: "state" }
  /** The data may have changed other than by this session's own calls: expiry, another console, a recovery. */
  | { type: "data" }
  /** The latest entry that no call returned: a command from a connection, or the end of a wait. */
  | { type: "entry"; entry: Entry };

export interface RunOptions {
  /** Set-up: it cannot be undone, nothing waits, and only lines that failed become entries. */
  silent?: boolean;
  /** One undo takes all of it back. */
  whole?: boolean;
  /** Has the answers that a stage will need travel with the reply. */
  staging?: Staging;
}

/** What a stage asks once a line has run: its storyboard in these Fits, this many keys, and the settings. */
export interface Staging {
  fits: Fit[];
  keys: number;
}

export interface LoadOptions {
  /** Save it at once, as for an opened file. Otherwise it is saved when the user adds to it. */
  save?: boolean;
  /** The position of a line that gets an entry, however early it comes. */
  report?: number;
  /** For a script that names no seed. */
  seed?: number | string;
}

/** A link that has been read and checked, and has not run. */
export interface Link extends Snapshot {
  cost: ScriptCost;
}

export interface SessionConnection {
  /** Resolves once the bytes have been taken in: wait for it to apply back-pressure. */
  write(bytes: Uint8Array): Promise<void>;
  close(): void;
}

export interface ConnectOptions {
  /** Marks its entries, unless the client sets a name. */
  label: string;
  onData(bytes: Uint8Array): void;
  /** Our side closed it: QUIT, a protocol error, an undo, a reset or a restarted engine. */
  onClose(): void;
}

export interface SessionOptions {
  seed?: number | string;
  /** Stops the clock at these Unix milliseconds. Only directives move it. */
  frozenAt?: number;
}
