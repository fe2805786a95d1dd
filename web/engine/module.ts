import { compileFrom } from "./compile.ts";

let compiled: Promise<WebAssembly.Module> | undefined;

/** `zset.wasm` from beside this script, compiled once. */
export function defaultModule(): Promise<WebAssembly.Module> {
  compiled ??= load(new URL("./zset.wasm", import.meta.url)).catch((error: unknown) => {
    compiled = undefined;
    throw error;
  });
  return compiled;
}

async function load(url: URL): Promise<WebAssembly.Module> {
  if (url.protocol !== "file:") return compileFrom(url);
  // Out of sight of bundlers, which would look for it on a browser's behalf.
  const files = ["node:fs", "promises"].join("/");
  return WebAssembly.compile(await (await import(/* @vite-ignore */ /* webpackIgnore: true */ files)).readFile(url));
}
