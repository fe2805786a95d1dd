import type { Notice } from "../engine/words.ts";
import type {
  CommandEntry,
  Completions,
  Fit,
  Focus,
  Hint,
  KeyListing,
  ScriptCost,
  Storyboard,
  WorkKind,
  WorkspaceSettings,
} from "../wire.gen.ts";
import type { Saver } from "./saver.ts";

export type { Notice };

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
  /** As it was understood. Empty for a notice about a whole text. */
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
}

export interface LoadOptions {
  /** Save it at once, as for an opened file. Otherwise it is saved when the user adds to it. */
  save?: boolean;
  /** For a script that names no seed. */
  seed?: number | string;
}

/** What is on stage. */
export interface Shown {
  /** A command, by its console entry. */
  entry?: number;
  /** Of that command, from 0; -1 is the last. */
  step?: number;
  /** Or else a key at rest, as it is typed. */
  key?: string;
  /** Where that key is panned to: a rank, or a member as it is typed. */
  rank?: number;
  member?: string;
  /** That key's tower heights are shown in place of its towers. */
  heights?: boolean;
}

/** A link that has been read and checked, and has not run. */
export interface Link {
  script: string;
  seed?: string;
  position?: number;
  step?: number;
  cost: ScriptCost;
}

export interface SavedWorkspace {
  id: string;
  /** Unix milliseconds. */
  savedAt: number;
  commands: number;
  /** The last command, shortened. */
  preview: string;
  /** This is the one that is open. */
  current: boolean;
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
}

/**
 * One console on a workspace. Nothing starts until a method is called, and calls run in order.
 * A promise rejects only with a SessionError, and any may if the engine cannot start.
 */
export interface Session {
  readonly state: SessionState;
  /** Returns the function that unsubscribes. */
  subscribe(listener: (event: SessionEvent) => void): () => void;

  /**
   * Runs any number of lines. It resolves when the last has its answer or has begun to wait.
   * Bad input, a stop and a crash all end in a failed entry. Give a file as its bytes.
   */
  run(text: string | Uint8Array, options?: RunOptions): Promise<Entry[]>;
  /** Stops the workspace's running work and drops what is queued. Resolves once it is at its last finished command. */
  stop(): Promise<void>;
  /** Ends this console's wait, and drops the lines behind it. */
  cancel(): Promise<void>;
  /** Empties `entries`. The data stays. */
  clear(): void;

  /**
   * Replaces the workspace and this console's entries with a script's. Saved work stays as it is.
   * A script that is damaged, newer, too large or not UTF-8 rejects and changes nothing. `load("")` starts afresh.
   */
  load(script: string | Uint8Array, options?: LoadOptions): Promise<Entry[]>;
  /** Checks a script without running it; rejects as `load` would. */
  estimate(script: string | Uint8Array): Promise<ScriptCost>;
  /** The workspace as a versioned script. */
  exportScript(): Promise<string>;
  /** The data as commands for `redis-cli < file`. */
  exportData(): Promise<string>;

  /** A fragment, without "#", that carries the workspace and the scene. */
  makeLink(scene?: Shown): Promise<string>;
  /** Undefined if the fragment is not one of our links. Ask before opening one whose cost is expensive. */
  readLink(fragment: string): Promise<Link | undefined>;
  /** Loads a link, and says what to put on stage. */
  openLink(link: Link): Promise<Shown>;

  /** Saves from now on. Call it first. The caller brings the class, so that a widget's script does without it. */
  startSaving(saver: typeof Saver): void;
  /** Loads a saved workspace: by default this tab's, or else the latest. Undefined if there is none. */
  restore(id?: string): Promise<Entry[] | undefined>;
  /** Newest first. */
  savedWorkspaces(): Promise<SavedWorkspace[]>;
  deleteSaved(id: string): Promise<void>;

  complete(textBeforeCaret: string): Promise<Completions>;
  reference(): Promise<CommandEntry[]>;

  /** Null if the entry has nothing to show. It may be any console's entry. */
  storyboard(entry: number, fit: Fit): Promise<Storyboard | null>;
  /** A key, as it is typed, in the database that this console has selected. */
  rest(key: string, focus: Focus, fit: Fit): Promise<Storyboard | null>;
  keys(filter?: string, limit?: number): Promise<KeyListing>;
  settings(): Promise<WorkspaceSettings>;

  /** Another console on the same workspace. */
  openConsole(): Session;
  /** A RESP client from outside. Its commands appear in this session's entries, sampled under a flood. */
  connect(options: ConnectOptions): SessionConnection;
  /** The workspace goes with its last session. */
  close(): void;
}
