import packed from "zset:packed-wasm";

export const scriptUrl = (globalThis.document?.currentScript as HTMLScriptElement | null)?.src ?? "";

export function lessonsUrl(): string {
  return new URL("lessons.js", scriptUrl || location.href).href;
}

/** Unpacks the copy inside the script, without a request that a content security policy could refuse. */
export async function loadWasm(): Promise<WebAssembly.Module> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(inflated).arrayBuffer());
}
