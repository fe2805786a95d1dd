import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { dist } from "../../build/paths.ts";

const contentTypes: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export interface StaticServer {
  /** Ends in a slash. */
  url: string;
  /** The path of every request so far. */
  requests: string[];
  /** Serves `body` at `path`, ahead of the folder, and returns its address. */
  put(path: string, body: string | Uint8Array, headers?: Record<string, string>): string;
  close(): Promise<void>;
}

/** Serves a folder on a free loopback port, with `headers` on every response. */
export async function serve(folder = dist, headers: Record<string, string> = {}): Promise<StaticServer> {
  const added = new Map<string, { body: string | Uint8Array; headers: Record<string, string> }>();
  const requests: string[] = [];
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "/", "http://localhost").pathname.replace(/\/$/, "/index.html");
    requests.push(path);
    const file = added.get(path);
    const body = file?.body ?? (await readFile(join(folder, path)).catch(() => undefined));
    const type = contentTypes[extname(path)] ?? "text/plain; charset=utf-8";
    response.writeHead(body === undefined ? 404 : 200, { "content-type": type, ...headers, ...file?.headers });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  return {
    url,
    requests,
    put(path, body, fileHeaders = {}) {
      added.set(`/${path}`, { body, headers: fileHeaders });
      return url + path;
    },
    async close() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}
