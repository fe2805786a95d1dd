import { build } from "esbuild";
import { root } from "./server.ts";

/** Bundles a test's own entry point, given from the repository's root, as one ES module. */
export async function bundle(entry: string): Promise<string> {
  const result = await build({ absWorkingDir: root, entryPoints: [entry], bundle: true, format: "esm", write: false });
  return result.outputFiles.map((file) => file.text).join("");
}
