/** A number is sent as its text, and a string as UTF-8. */
export type Argument = string | number | bigint | Uint8Array;

/**
 * A reply, shaped as in RESP2. A string that is not UTF-8 is a Uint8Array, and an integer beyond 2^53 a bigint.
 * A ReplyError is a value only inside EXEC's array.
 */
export type Reply = string | number | bigint | Uint8Array | null | ReplyError | Reply[];

/** An error reply. Its message is Redis's, as in "ERR syntax error". */
export declare class ReplyError extends Error {}

export interface EngineOptions {
  /** Decides the towers and the random replies. The default is 1. */
  seed?: number | string;
  /** `zset.wasm`, compiled. Without it the file is loaded from beside this script. */
  module?: WebAssembly.Module;
  /** Lets EVAL run: `true` loads `lua.wasm` from beside this script, or give it compiled. */
  lua?: boolean | WebAssembly.Module;
}

export interface Result {
  /** The line as it was understood. */
  command: string;
  /** The reply as redis-cli prints it. */
  output: string;
  hint?: string;
}

/** A line that was not run, such as a comment, a reply or a sentence. */
export interface PassedOver {
  /** Its number in the text, from 1. */
  line: number;
  text: string;
  reason: string;
  /** The commands that it mentions, each ready to run. */
  commands: string[];
}

export interface RunOptions {
  /** Called once the text has run, for up to 1,000 of its lines. */
  onPassedOver?(line: PassedOver): void;
}

export interface Connection {
  /** Takes the client's next bytes, cut anywhere. Replies that need no wait arrive before it returns. */
  write(bytes: Uint8Array | string): void;
  close(): void;
}

export interface InspectOptions {
  /** The database. The default is 0. */
  db?: number;
  /** The rank of the first node wanted, from 0. */
  start?: number;
  /** The most nodes wanted. The default is all. */
  count?: number;
}

export interface InspectedNode {
  /** Bytes if it is not UTF-8. */
  member: string | Uint8Array;
  score: number;
  /** From level 1 up, so its length is the tower's height. Empty except in a skiplist. */
  spans: number[];
  /** In a tree, the way from the root: the slot in each node of a B+ tree, or 0 for left and 1 for right. */
  path?: number[];
  /** In a red-black tree, the nodes in its subtree. */
  size?: number;
  red?: boolean;
}

export interface Inspection {
  encoding: "listpack" | "skiplist" | "btree" | "rbtree";
  /** Members in the whole set. */
  length: number;
  /** The spans of a skiplist's header, one for each level in use. Otherwise empty. */
  header: number[];
  /** In order of rank. */
  nodes: InspectedNode[];
  /** The whole of a listpack. */
  bytes?: Uint8Array;
}

export interface Engine {
  /** Runs one command. It throws a ReplyError for an error reply, and never waits. */
  call(...args: Argument[]): Reply;
  /** Runs console text of any number of lines. */
  run(text: string, options?: RunOptions): Result[];
  /** How a sorted set is stored, or null if there is no such key. It throws a ReplyError for another type. */
  inspect(key: Argument, options?: InspectOptions): Inspection | null;
  /** Opens one client's RESP stream. `onClose` hears of an end that `close` did not cause, such as QUIT. */
  connect(onData: (bytes: Uint8Array) => void, onClose?: () => void): Connection;
}

/** Starts an engine, which shares nothing with any other. */
export declare function createEngine(options?: EngineOptions): Promise<Engine>;
