import { SessionError } from "./errors.ts";
import { readScene, type Snapshot, sceneFields } from "./scene.ts";

const version = 1;
const maxFragment = 1_000_000;
const maxInflated = 4 << 20;

export function fieldsOf(fragment: string): URLSearchParams {
  return new URLSearchParams(fragment.replace(/^#/, ""));
}

export function isLink(fragment: string): boolean {
  const fields = fieldsOf(fragment);
  return fields.has("v") || fields.has("z") || fields.has("script");
}

/** The script comes last and has a checksum, so a link that is cut anywhere is found out. */
export async function encodeLink({ script, scene }: Snapshot): Promise<string> {
  const fields = sceneFields(scene).toString();
  if (script === "" && scene.lesson !== undefined) return fields;
  const text = new Blob([script]);
  if (text.size > maxInflated) throw new SessionError("tooLargeForLink");
  const packed = await new Response(text.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  const z = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const fragment = [`v=${version}`, fields, `z=${z}`].filter(Boolean).join("&");
  if (fragment.length > maxFragment) throw new SessionError("tooLargeForLink");
  return fragment;
}

export async function decodeLink(fragment: string): Promise<Snapshot> {
  if (fragment.length > maxFragment + 1) throw new SessionError("linkTooLarge");
  const fields = fieldsOf(fragment);
  if (Number(fields.get("v")) > version) throw new SessionError("linkNewer");
  try {
    const packed = fields.get("z");
    const script = packed === null ? plainScript(fragment) : await inflate(packed);
    return { script, seed: fields.get("seed") ?? undefined, scene: readScene(fields) };
  } catch (error) {
    throw error instanceof SessionError ? error : new SessionError("linkDamaged");
  }
}

/** Unlike URLSearchParams, decodeURIComponent refuses an escape that is cut or is not UTF-8. */
function plainScript(fragment: string): string {
  const [, script] = /(?:^#?|&)script=([^&]*)/.exec(fragment) ?? [];
  if (script === undefined) throw new SessionError("linkDamaged");
  return decodeURIComponent(script.replaceAll("+", " "));
}

async function inflate(base64: string): Promise<string> {
  const packed = Uint8Array.from(atob(base64.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
  let at = 0;
  let size = 0;
  // Small pieces, since each is inflated whole before the limit can be checked.
  const pieces = new ReadableStream<BufferSource>({
    pull(controller) {
      if (at >= packed.length) return controller.close();
      controller.enqueue(packed.slice(at, at + 4096));
      at += 4096;
    },
  });
  const reader = pieces.pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts: BlobPart[] = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > maxInflated) throw new SessionError("linkTooLarge");
    parts.push(part.value);
  }
  return new Blob(parts).text();
}
