export const scriptUrl = import.meta.url;

/** Spelled out, so that a bundler finds the file and copies it. */
export function lessonsUrl(): string {
  return new URL("./lessons.js", import.meta.url).href;
}

/** Fetches the wasm from beside the script. Hosts often serve it with a wrong type, which streaming refuses. */
export async function loadWasm(): Promise<WebAssembly.Module> {
  const response = await fetch(new URL("zset.wasm", import.meta.url));
  if (!response.ok) throw new Error(`${response.url}: HTTP ${response.status}`);
  return WebAssembly.compile(await response.arrayBuffer());
}
