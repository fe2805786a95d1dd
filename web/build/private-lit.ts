import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import type { Plugin } from "esbuild";
import { replaced } from "./replaced.ts";

type Patch = [find: RegExp, replacement: string];

const versions: Patch = [/\w+\.\w+Versions\?\?=\[\]/, "[]"];
const patches: Record<string, Patch[]> = {
  "lit-html.js": [versions],
  "lit-element.js": [versions],
  "reactive-element.js": [
    versions,
    [/Symbol\.metadata\?\?=Symbol\("metadata"\),\w+\.litPropertyMetadata\?\?=new WeakMap/, "0"],
    [/this\[Symbol\.metadata\]/, "null"],
  ],
};

/** One of Lit's files with its patches. */
export function patched(path: string, source: string): string {
  return (patches[basename(path)] ?? []).reduce((text, patch) => replaced(text, ...patch), source);
}

/**
 * Lit writes its versions, and a table for standard decorators, onto the host page's global object.
 * We use neither, and a widget must leave no globals.
 */
export const privateLit: Plugin = {
  name: "private-lit",
  setup(plugin) {
    plugin.onLoad({ filter: /[/\\](lit-html|lit-element|reactive-element)\.js$/ }, async ({ path }) => ({
      contents: patched(path, await readFile(path, "utf8")),
    }));
  },
};
