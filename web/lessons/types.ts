import type { Locale } from "../messages/catalogue.ts";
import type { PictureChoice } from "../wire.gen.ts";

export type Localized = Record<Locale, string>;

export const quizKinds = ["path", "span", "bucket", "bytes", "shift", "hops"] as const;
export const tableKinds = ["heights", "links", "search", "walk"] as const;
export const chartKinds = ["index-memory", "index-search", "index-insert", "index-range", "chance"] as const;
export const figureKinds = [...tableKinds, ...chartKinds, "cascade", "cascade-zset"] as const;
export type ChartKind = (typeof chartKinds)[number];
export type QuizKind = (typeof quizKinds)[number];
export type FigureKind = (typeof figureKinds)[number];

export const isOneOf = <Kind extends string>(kinds: readonly Kind[], kind: string): kind is Kind =>
  (kinds as readonly string[]).includes(kind);

/** What the command on a line of a snippet must reply, or the stage must say about it. */
export interface Claim {
  line: number;
  about: "reply" | "stage";
  text: string;
}

export interface Snippet {
  type: "snippet";
  script: string;
  /** A second client sends it. */
  other: boolean;
  claims?: Claim[];
  /** It holds what the learner typed in the console, and is shown only once they have. */
  typed?: true;
}

export interface Mistake {
  answer: string;
  /** HTML. */
  hint: Localized;
  /** The hint is for these very words, and not for every answer with their results. */
  typed: boolean;
}

export interface Exercise {
  type: "exercise";
  start: string;
  answer: string;
  /** Further right answers, with the model's results. */
  also: string[];
  /** Further model answers, with results of their own. */
  or: string[];
  /** Words of the model answer that the learner may choose otherwise. */
  free: string[];
  /** The learner may ask for the model answer. */
  reveal: boolean;
  checks: string[];
  /** Each changes the data, and an answer must be right after it too. */
  variations: string[];
  /** HTML. */
  hint: Localized;
  mistakes: Mistake[];
}

export interface Option {
  /** HTML, as is the hint, which may be empty. */
  text: Localized;
  right: boolean;
  hint: Localized;
}

export interface Choice {
  type: "choice";
  options: Option[];
}

export interface Practice {
  type: "practice";
  /** The learner does its last line by hand. */
  script: string;
}

export type Block =
  Snippet | Exercise | Choice | Practice | { type: "quiz"; kind: QuizKind } | { type: "figure"; kind: FigureKind };

/** One screen of a lesson. Its blocks run in order on its set-up alone. */
export interface Page {
  title: Localized;
  setup: string;
  /** How the stage draws sorted sets when the page opens. Without one, the choice stays as it is. */
  picture?: PictureChoice | undefined;
  blocks: Block[];
  /** HTML before each block, and after the last. */
  prose: Localized[];
  /** Replies that the prose quotes. */
  claims?: string[];
}

export interface Lesson {
  id: string;
  part: "own" | "using" | "inside" | "further";
  title: Localized;
  summary: Localized;
  pages: Page[];
}

/** The name under which the list of lessons opens. */
export const indexId = "index";
