import { readFile } from "node:fs/promises";
import { type Plugin, transformSync } from "esbuild";
import { styleTargets } from "./browsers.ts";

function minified(styles: string): string {
  const { code, warnings } = transformSync(styles, {
    loader: "css",
    minify: true,
    charset: "utf8",
    target: styleTargets,
  });
  if (warnings[0]) throw new Error(`CSS: ${warnings[0].text}`);
  return code.trim();
}

/** Minifies, flattens and prefixes our `css` templates, other than the few that have substitutions or escapes. */
export const smallStyles: Plugin = {
  name: "small-styles",
  setup(plugin) {
    plugin.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const source = await readFile(path, "utf8");
      const contents = source.replace(/(?<=\bcss`)[^`$\\]*(?=`)/g, minified);
      return contents === source ? undefined : { contents, loader: "ts" };
    });
  },
};
