import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { syntaxTargets } from "./browsers.ts";
import { builtLua, builtWasm, root } from "./paths.ts";
import { privateLit } from "./private-lit.ts";
import { smallMessages } from "./small-messages.ts";
import { smallStyles } from "./small-styles.ts";

export interface BundleOptions extends BuildOptions {
  /** Where the script finds the wasm, or "outer" to leave that to the bundle that this one goes into. */
  wasm?: "beside" | "inside" | "outer";
  /** With the wasm inside, Lua goes inside too. */
  lua?: boolean;
}

/** The folder of each npm package that has gone into a bundle so far. */
export const bundledPackages = new Set<string>();

const packedFiles = new Map<string, Promise<string>>();

/** A module, gzipped, in base 64. */
export function packed(path: string): Promise<string> {
  const pack = async (): Promise<string> =>
    (await promisify(gzip)(await readFile(path), { level: 9 })).toString("base64");
  const text = packedFiles.get(path) ?? pack();
  packedFiles.set(path, text);
  return text;
}

/** Supplies the modules of virtual.d.ts. */
function virtualModules(wasm: BundleOptions["wasm"], lua: boolean): Plugin {
  return {
    name: "zset",
    setup(plugin) {
      plugin.onResolve({ filter: /^zset:wasm$/ }, () =>
        wasm === "outer" ? { external: true } : { path: join(root, `web/build/loaders/${wasm}.ts`) },
      );
      plugin.onResolve({ filter: /^zset:(worker|browser|packed-wasm|packed-lua)$/ }, ({ path }) => ({
        path,
        namespace: "zset",
      }));
      plugin.onLoad({ filter: /worker/, namespace: "zset" }, async () => ({
        contents: await bundle("web/session/worker.ts", { format: "iife" }),
        loader: "text",
      }));
      // Required as it is, each of its modules would get a wrapper of its own and keep its unused code.
      plugin.onLoad({ filter: /browser/, namespace: "zset" }, async () => ({
        contents: await bundle("web/embed/browser.ts", { format: "cjs", wasm: "outer" }),
      }));
      plugin.onLoad({ filter: /packed-wasm/, namespace: "zset" }, async () => ({
        contents: await packed(builtWasm),
        loader: "text",
      }));
      plugin.onLoad({ filter: /packed-lua/, namespace: "zset" }, async () => ({
        contents: lua ? await packed(builtLua) : "",
        loader: "text",
      }));
    },
  };
}

/** Bundles an entry point, given from the repository's root, into one script. The default is a minified ES module. */
export async function bundle(entry: string, options: BundleOptions = {}): Promise<string> {
  const { wasm = "beside", lua = false, plugins = [], ...overrides } = options;
  const result = await build({
    absWorkingDir: root,
    entryPoints: [entry],
    bundle: true,
    format: "esm",
    target: syntaxTargets,
    // Left to itself, esbuild builds each pattern that has \p{…} anew at every use.
    supported: { "regexp-unicode-property-escapes": true },
    inject: [join(root, "web/build/stand-ins.ts")],
    minify: true,
    // Its entry for browsers is CommonJS, from which nothing unused can be dropped.
    alias: { gifenc: "gifenc/src/index.js" },
    // A classic script is read in its page's encoding, a module always as UTF-8.
    charset: overrides.format === "iife" ? "ascii" : "utf8",
    plugins: [virtualModules(wasm, lua), privateLit, smallMessages, smallStyles, ...plugins],
    ...overrides,
    write: false,
    metafile: true,
  });
  for (const input of Object.keys(result.metafile.inputs)) {
    const [folder] = /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input) ?? [];
    if (folder) bundledPackages.add(folder);
  }
  return result.outputFiles.map((file) => file.text).join("");
}
