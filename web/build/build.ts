import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { minify } from "terser";
import { stampServiceWorker } from "../embed/stamp.ts";
import { noticeTarget } from "./browsers.ts";
import { bundle, bundledPackages, packed } from "./bundle.ts";
import { authorTool, lessonsScript } from "./lessons.ts";
import { notices } from "./notices.ts";
import { builtLua, builtWasm, dist, root } from "./paths.ts";
import { replaced } from "./replaced.ts";

const source = (path: string): Promise<string> => readFile(join(root, path), "utf8");

/** Has Chromium compile the whole script on another thread while it downloads, and not piecemeal as the page starts. */
const eager = { banner: { js: "//# allFunctionsCalledOnLoad" } };

/** Every embedded widget downloads this script, so terser goes over it too. That takes seconds, and saves 2%. */
async function widgetScript(): Promise<string> {
  const { code = "" } = await minify(await bundle("web/embed/widget.ts"), {
    module: true,
    ecma: 2020,
    // Left to itself, it moves a function into its only caller, which then makes it anew at each call.
    compress: { inline: 1, reduce_funcs: false },
    format: { preamble: eager.banner.js },
  });
  return code;
}

const lessons = lessonsScript();

const tooOldNotice = bundle("web/embed/too-old-page.ts", { format: "iife", target: noticeTarget });

async function sitePage(): Promise<string> {
  const notice = `<script>${(await tooOldNotice).trim()}</script>\n`;
  return replaced(await source("index.html"), /(?=<\/head>)/, notice);
}

/** Built for any browser that can show the notice, since this script makes the tag that shows it. */
async function frameScript(): Promise<string> {
  return (await tooOldNotice) + (await bundle("web/embed/frame/main.ts", { format: "iife", target: noticeTarget }));
}

async function offlinePage(): Promise<string> {
  const scripts = [await lessons, await bundle("web/site/main.ts", { format: "iife", wasm: "inside", lua: true })];
  const page = replaced(await sitePage(), /<link rel="preload".*\n/, "");
  return replaced(
    page,
    /<script type="module" src="site.js"><\/script>/,
    `<script>${scripts.join("</script><script>")}</script>`,
  );
}

/** Inside this repository the tag has the element's whole type, so only the published copy declares it. */
async function widgetTypes(): Promise<string> {
  const tag =
    'declare global {\n  interface HTMLElementTagNameMap {\n    "zset-playground": PlaygroundElement;\n  }\n}';
  return `${await source("web/embed/zset-playground.d.ts")}\n${tag}\n`;
}

/** Hands Lua to the classic script that asked for it, without a global. */
async function luaScript(): Promise<string> {
  return `document.currentScript.dispatchEvent(new CustomEvent("zset-lua",{detail:"${await packed(builtLua)}"}));\n`;
}

/** Every file of dist/, by its path there. */
const files: Record<string, Promise<string | Uint8Array>> = {
  "index.html": sitePage(),
  "site.js": bundle("web/site/main.ts", eager),
  "offline.html": offlinePage(),
  "zset.wasm": readFile(builtWasm),
  "lua.wasm": readFile(builtLua),
  "lua.js": luaScript(),
  "zset-playground.js": widgetScript(),
  "zset-playground.d.ts": widgetTypes(),
  "zset-playground.classic.js": bundle("web/embed/widget.ts", { format: "iife", wasm: "inside" }),
  "embed.html": source("web/embed/frame/embed.html"),
  "embed.css": source("web/embed/frame/embed.css"),
  "embed.js": frameScript(),
  "sw.js": bundle("web/embed/service-worker.ts", { format: "iife" }),
  "lessons.js": lessons,
  "lesson-tool.mjs": authorTool(),
  "live.js": bundle("web/live/index.ts"),
  "engine.js": bundle("web/engine/index.ts"),
  "engine.d.ts": source("web/engine/engine.d.ts"),
};

await Promise.all(Object.values(files));

// These two travel alone, so they carry the notices inside.
const licences = notices(bundledPackages);
files["NOTICES.txt"] = Promise.resolve(licences);
for (const [name, place, comment] of [
  ["offline.html", /(?=<\/head>)/, `<!--\n${licences}-->\n`],
  ["zset-playground.classic.js", /$/, `/*!\n${licences}*/\n`],
] as const) {
  files[name] = Promise.resolve(replaced(String(await files[name]), place, comment));
}

await rm(dist, { recursive: true, force: true });
for (const [name, content] of Object.entries(files)) {
  await mkdir(dirname(join(dist, name)), { recursive: true });
  await writeFile(join(dist, name), await content);
}
await stampServiceWorker(dist);
