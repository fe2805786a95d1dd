import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { dist } from "../build/paths.ts";

const gzipped = (name: string): number => gzipSync(readFileSync(join(dist, name)), { level: 9 }).length / 1000;

/** What one widget downloads, in gzipped kilobytes. */
export function downloadSize(): { script: number; wasm: number } {
  return { script: gzipped("zset-playground.js"), wasm: gzipped("zset.wasm") };
}
