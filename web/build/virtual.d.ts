/** Modules that web/build/bundle.ts supplies. */

declare module "zset:worker" {
  /** The classic script of the engine's Worker. */
  const source: string;
  export default source;
}

declare module "zset:browser" {
  export const upgradeCodeBlocks: typeof import("../embed/browser.ts").upgradeCodeBlocks;
}

declare module "zset:wasm" {
  /** The address of the running script; empty if it is inline. */
  export const scriptUrl: string;
  export function lessonsUrl(): string;
  export function loadWasm(): Promise<WebAssembly.Module>;
  export function loadLua(): Promise<WebAssembly.Module>;
}

declare module "zset:packed-wasm" {
  /** The wasm, gzipped, in base 64. */
  const packed: string;
  export default packed;
}

declare module "zset:packed-lua" {
  /** The same of Lua's, or empty in a bundle that does not carry it. */
  const packed: string;
  export default packed;
}
