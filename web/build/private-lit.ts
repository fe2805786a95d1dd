import { readFile } from "node:fs/promises";
import type { Plugin } from "esbuild";

/**
 * Lit writes its versions, and a table for standard decorators, onto the host page's global object.
 * We use neither, and a widget must leave no globals.
 */
export const privateLit: Plugin = {
  name: "private-lit",
  setup(plugin) {
    plugin.onLoad({ filter: /[/\\](lit-html|lit-element|reactive-element)\.js$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8"))
        .replace(/\w+\.\w+Versions\?\?=\[\]/, "[]")
        .replace(/Symbol\.metadata\?\?=Symbol\("metadata"\),\w+\.litPropertyMetadata\?\?=new WeakMap/, "0")
        .replace("this[Symbol.metadata]", "null"),
    }));
  },
};
