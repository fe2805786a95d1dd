import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { bundle } from "./bundle.ts";
import { builtWasm, dist, root } from "./paths.ts";

const source = (path: string): Promise<string> => readFile(join(root, path), "utf8");

async function offlinePage(): Promise<string> {
  const script = await bundle("web/site/main.ts", { format: "iife", wasm: "inside" });
  return (await source("index.html"))
    .replace(/<link rel="preload".*\n/, "")
    .replace(/<script .*src="site.js"><\/script>/, () => `<script>${script}</script>`);
}

/** Every file of dist/, by its path there. */
const files: Record<string, Promise<string | Uint8Array>> = {
  "index.html": source("index.html"),
  "site.js": bundle("web/site/main.ts"),
  "offline.html": offlinePage(),
  "zset.wasm": readFile(builtWasm),
  "zset-playground.js": bundle("web/element/index.ts"),
  "zset-playground.classic.js": bundle("web/element/index.ts", { format: "iife", wasm: "inside" }),
  "live.js": bundle("web/live/index.ts"),
  "engine.js": bundle("web/engine/index.ts"),
  "engine.d.ts": source("web/engine/engine.d.ts"),
};

await Promise.all(Object.values(files));
await rm(dist, { recursive: true, force: true });
for (const [name, content] of Object.entries(files)) {
  await mkdir(dirname(join(dist, name)), { recursive: true });
  await writeFile(join(dist, name), await content);
}
