import { compileFrom } from "./compile.ts";

/** The files beside this script. Their addresses are spelled out, so that a bundler finds and copies them. */
export const defaultModule = compiledOnce(() => new URL("./zset.wasm", import.meta.url));
export const defaultLua = compiledOnce(() => new URL("./lua.wasm", import.meta.url));

function compiledOnce(url: () => URL): () => Promise<WebAssembly.Module> {
  let compiled: Promise<WebAssembly.Module> | undefined;
  return () => {
    compiled ??= load(url()).catch((error: unknown) => {
      compiled = undefined;
      throw error;
    });
    return compiled;
  };
}

async function load(url: URL): Promise<WebAssembly.Module> {
  if (url.protocol !== "file:") return compileFrom(url);
  // Out of sight of bundlers, which would look for it on a browser's behalf.
  const files = ["node:fs", "promises"].join("/");
  return WebAssembly.compile(await (await import(/* @vite-ignore */ /* webpackIgnore: true */ files)).readFile(url));
}
