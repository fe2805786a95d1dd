import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export interface Size {
  width: number;
  height: number;
}

/** The little that every browser's driver can do. Journeys are written on this alone. */
export interface Tab {
  goto(url: string): Promise<void>;
  reload(): Promise<void>;
  /** Evaluates an expression in the page, and waits for it if it is a promise. */
  evaluate(expression: string): Promise<unknown>;
  click(x: number, y: number): Promise<void>;
  /** Presses a key for each character, and Enter for a line break. */
  type(text: string): Promise<void>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<void>;
}

export function findProgram(variable: string, debianPackage: string, ...names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = process.env[variable] ?? names.flatMap((name) => folders.map((f) => join(f, name))).find(existsSync);
  if (!found) throw new Error(`${names[0]} was not found. Install ${debianPackage}, or set ${variable}.`);
  return found;
}
