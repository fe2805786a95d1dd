let compiled: Promise<WebAssembly.Module> | undefined;

/** `zset.wasm` from beside this script, compiled once. */
export function defaultModule(): Promise<WebAssembly.Module> {
  compiled ??= read(new URL("./zset.wasm", import.meta.url))
    .then(WebAssembly.compile)
    .catch((error: unknown) => {
      compiled = undefined;
      throw error;
    });
  return compiled;
}

async function read(url: URL): Promise<BufferSource> {
  if (url.protocol === "file:") {
    // Out of sight of bundlers, which would look for it on a browser's behalf.
    const files = ["node:fs", "promises"].join("/");
    return (await import(/* @vite-ignore */ /* webpackIgnore: true */ files)).readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} could not be loaded: HTTP ${response.status}`);
  return response.arrayBuffer();
}
