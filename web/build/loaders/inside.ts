import packedLua from "zset:packed-lua";
import packed from "zset:packed-wasm";

export const scriptUrl = (globalThis.document?.currentScript as HTMLScriptElement | null)?.src ?? "";

export function lessonsUrl(): string {
  return new URL("lessons.js", scriptUrl || location.href).href;
}

export function loadWasm(): Promise<WebAssembly.Module> {
  return unpack(packed);
}

/** The offline page and the lesson tool carry Lua. A classic script has it beside itself, as a script, which loads where a fetch would not. */
export async function loadLua(): Promise<WebAssembly.Module> {
  return unpack(packedLua || (await luaFromScript()));
}

function luaFromScript(): Promise<string> {
  const script = document.createElement("script");
  script.src = new URL("lua.js", scriptUrl || location.href).href;
  return new Promise<string>((resolve, reject) => {
    script.addEventListener("zset-lua", (event) => resolve((event as CustomEvent<string>).detail));
    script.onload = script.onerror = () => reject(new Error(`${script.src} could not be loaded`));
    document.head.append(script);
  }).finally(() => script.remove());
}

/** Unpacks a copy inside a script, without a request that a content security policy could refuse. */
async function unpack(base64: string): Promise<WebAssembly.Module> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(inflated).arrayBuffer());
}
