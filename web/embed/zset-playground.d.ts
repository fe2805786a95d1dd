export interface Result {
  /** The line as it was understood. */
  command: string;
  /** The reply as redis-cli prints it. */
  output: string;
  hint?: string;
}

export interface PlaygroundEventMap extends HTMLElementEventMap {
  /** A command has been answered. */
  "zset-result": CustomEvent<Result>;
  /** A step has been drawn. */
  "zset-step": CustomEvent<{ step: number; steps: number }>;
  /** A learner has checked an answer in a lesson, or finished a command by hand. */
  "zset-grade": CustomEvent<{
    type: "zset-grade";
    lesson: string;
    exercise: number;
    right: boolean;
    solved: number;
    total: number;
  }>;
}

/** `<zset-playground>`. Its methods start it if it has not started. */
export interface PlaygroundElement extends HTMLElement {
  seed?: string;
  theme?: "auto" | "light" | "dark" | "page";
  view?: "full" | "stage" | "console";
  /** How sorted sets are drawn. It follows the switch on the stage. */
  picture?: "auto" | "members" | "structure" | "both";
  /** The learner takes each step of the command on stage. */
  practice: boolean;
  /** Playgrounds with one name share data. */
  workspace?: string;
  /** The address of a script, which takes the place of the visible code blocks. */
  src?: string;
  lesson?: string;
  /** Of the lesson, from 1. */
  page?: number;
  autoplay: boolean;
  /** The step on stage, from 0. */
  step: number;
  readonly steps: number;

  /** Runs any number of lines, and resolves once the last is on stage. */
  run(text: string): Promise<Result[]>;
  play(): void;
  pause(): void;
  /** Pauses on a step, where -1 is the last, and resolves once it is drawn. */
  seek(step: number): Promise<void>;
  /** Starts over from the code blocks, together with the playgrounds that share the workspace. */
  reset(): Promise<void>;

  addEventListener<Type extends keyof PlaygroundEventMap>(
    type: Type,
    listener: (event: PlaygroundEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<HTMLElement["addEventListener"]>): void;
  removeEventListener<Type extends keyof PlaygroundEventMap>(
    type: Type,
    listener: (event: PlaygroundEventMap[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(...args: Parameters<HTMLElement["removeEventListener"]>): void;
}

/** Attributes for every playground that is made from a code block. */
export type UpgradeOptions = Partial<
  Pick<
    PlaygroundElement,
    "seed" | "lang" | "theme" | "view" | "picture" | "practice" | "workspace" | "step" | "autoplay"
  >
>;

/**
 * Turns the page's `redis` code blocks into playgrounds, now and whenever they appear or change.
 * Returns the function that stops looking for more. On a server it does nothing.
 */
export declare function upgradeCodeBlocks(options?: UpgradeOptions): () => void;
