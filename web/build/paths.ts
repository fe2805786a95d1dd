import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../", import.meta.url));
export const dist = join(root, "dist");
export const builtWasm = join(root, process.env.ZSET_WASM ?? "build/zset.wasm");
export const builtLua = join(root, "build/lua.wasm");
