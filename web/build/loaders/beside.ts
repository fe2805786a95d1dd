import { compileFrom } from "../../engine/compile.ts";

export const scriptUrl = import.meta.url;

/** Spelled out, so that a bundler finds the file and copies it. */
export function lessonsUrl(): string {
  return new URL("./lessons.js", import.meta.url).href;
}

export function loadWasm(): Promise<WebAssembly.Module> {
  return compileFrom(new URL("zset.wasm", import.meta.url));
}

export function loadLua(): Promise<WebAssembly.Module> {
  return compileFrom(new URL("lua.wasm", import.meta.url));
}
