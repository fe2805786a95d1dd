// The entry of zset-playground.js and zset-playground.classic.js.
import { scriptUrl } from "zset:wasm";
import type * as Api from "./zset-playground.d.ts";

// Required, not imported: Lit cannot load without a DOM, and site generators import this on a server.
const browser: typeof import("zset:browser") | undefined = globalThis.customElements && require("zset:browser");

export const upgradeCodeBlocks: typeof Api.upgradeCodeBlocks = (options) =>
  browser?.upgradeCodeBlocks(options) ?? (() => {});

const query = new URLSearchParams(/\?([^#]*)/.exec(scriptUrl)?.[1]);
if (query.has("upgrade")) upgradeCodeBlocks(Object.fromEntries(query));
