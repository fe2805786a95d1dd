import type { Fit, Focus, Storyboard } from "../wire.gen.ts";

export interface KeyInfo {
  label: string;
  arg: string;
  type: string;
  encoding: string;
  length: number;
  ttl: number;
}

export interface KeyPage {
  keys: KeyInfo[];
  total: number;
  matching: number;
}

export interface Settings {
  maxEntries: number;
  maxValue: number;
  rankFromNode: boolean;
  heights: number[];
}

/** The part of a session that the stage reads. */
export interface StageSource {
  storyboard(entry: number, fit: Fit): Promise<Storyboard | null>;
  rest(key: string, focus: Focus, fit: Fit): Promise<Storyboard | null>;
  keys(filter: string, limit: number): Promise<KeyPage>;
  settings(): Promise<Settings>;
}
