// sw.js. The network comes first, so a new version shows at once. The cache holds one whole version, for when there is none.
import { isLocal } from "./address.ts";

/** Written in front of this script by stamp.ts. */
declare const release: { version: string; files: string[] };

interface Lifetime extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface Fetch extends Event {
  request: Request;
  clientId: string;
  resultingClientId: string;
  respondWith(response: Promise<Response>): void;
}

/** The DOM's types and a worker's cannot be in one program. */
const worker = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: "install" | "activate", listener: (event: Lifetime) => void): void;
  addEventListener(type: "fetch", listener: (event: Fetch) => void): void;
};

const { scope } = worker.registration;
const cachePrefix = `zset-playground ${scope} `;
const cacheName = cachePrefix + release.version;
/** A server on this computer is either there or refuses at once, and must never be passed over for being slow. */
const patienceMilliseconds = isLocal(location) ? undefined : 4000;
/** Pages that came from the cache get the rest of that version too. */
const cachedPages = new Set<string>();

async function store(): Promise<void> {
  const cache = await caches.open(cacheName);
  await Promise.all(
    release.files.map(async (file) => {
      const response = await fetch(file, { cache: "no-cache" });
      if (!response.ok) throw new Error(`${file}: HTTP ${response.status}`);
      // Live mode's page holds a token that is good for one run of its server.
      if (response.headers.get("cache-control")?.includes("no-store")) throw new Error(`${file} may not be stored`);
      // A copy, because a response that was redirected may not answer a navigation.
      await cache.put(file, new Response(response.body, response));
    }),
  );
  await worker.skipWaiting();
}

async function dropOlderVersions(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function answer({ request, clientId, resultingClientId }: Fetch, file: string): Promise<Response> {
  const cached = await caches.match(file, { cacheName });
  const isPage = request.mode === "navigate";
  if (cached && !isPage && cachedPages.has(clientId)) return cached;
  // Checked with the server, or the browser's own cache could pair a new script with an old wasm.
  const fetched = fetch(request, { cache: "no-cache" });
  if (!cached) return fetched;
  const tooLate = new Promise<undefined>((resolve) => {
    if (isPage && patienceMilliseconds) setTimeout(resolve, patienceMilliseconds);
  });
  const fresh = await Promise.race([fetched.catch(() => undefined), tooLate]);
  if (fresh && fresh.status < 500) return fresh;
  if (isPage) cachedPages.add(resultingClientId);
  return cached;
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderVersions()));
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  const file = release.files.find(
    (file) => new URL(file, scope).href === (address === scope ? `${scope}index.html` : address),
  );
  if (file && event.request.method === "GET") event.respondWith(answer(event, file));
});
