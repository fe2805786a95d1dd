import { deepStrictEqual } from "node:assert";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Plugin } from "esbuild";
import { baseLocale } from "../messages/languages.ts";
import { root } from "./paths.ts";
import { type Texts, translation, type Words } from "./translation.ts";

const quoted = JSON.stringify;
const baseIndex = join(root, "web/messages", baseLocale, "index.ts");

function areasIn(index: string): Promise<Record<string, Words>> {
  return import(pathToFileURL(index).href);
}

function textsOf(original: Words, translated: Words): Texts {
  return Object.entries(original).flatMap(([id, value]): Texts => {
    if (typeof value !== "string") return textsOf(value, translated[id] as Words);
    return [translated[id] === value ? 0 : (translated[id] as string)];
  });
}

/** `language` is facts rather than words. */
function expression(name: string, area: Words, original: Words | undefined): string {
  if (name === "language" || !original || original === area) return `JSON.parse(${quoted(quoted(area))})`;
  const texts = textsOf(original, area);
  deepStrictEqual(translation(original, texts), area, `A translation of ${name} has other ids than the original.`);
  return `translation(base.${name}, ${quoted(texts)})`;
}

/** Writes each language's areas as data, which a script that does not use one leaves out. */
export const smallMessages: Plugin = {
  name: "small-messages",
  setup(plugin) {
    plugin.onLoad({ filter: /messages[/\\][^/\\]+[/\\]index\.ts$/ }, async ({ path }) => {
      const [base, areas] = await Promise.all([areasIn(baseIndex), areasIn(path)]);
      const lines = Object.entries(areas).map(
        ([name, area]) => `export const ${name} = /* @__PURE__ */ ${expression(name, area, base[name])};`,
      );
      const imports = `import * as base from ${quoted(baseIndex)};
        import { translation } from ${quoted(join(root, "web/build/translation.ts"))};`;
      return { contents: [imports, ...lines].join("\n"), loader: "ts" };
    });
  },
};
