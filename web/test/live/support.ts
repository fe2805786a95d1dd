import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { test as base, dist, expect } from "../support/index.ts";
import { findPrograms, run } from "./programs.ts";

export { expect, run };

/** A child process or a socket, with all that it has said so far. */
export function listenTo(stream) {
  const heard = { text: "", ended: false };
  stream.on("data", (bytes) => {
    heard.text += bytes;
  });
  stream.on("error", () => {});
  stream.on("close", () => {
    heard.ended = true;
  });
  return heard;
}

/** Starts cmd/serve -live. Its ports are free ones unless they are given. */
export async function startServer(programs, pagePort = 0, redisPort = 0) {
  const child = spawn(programs.serve, ["-live", "-dir", dist, "-port", `${pagePort}`, "-redis-port", `${redisPort}`]);
  const printed = listenTo(child.stdout);
  child.stderr.pipe(process.stderr);
  await expect.poll(() => printed.text).toMatch(/^redis-cli -p \d+$/m);
  const port = printed.text.match(/redis-cli -p (\d+)/)[1];
  const sockets = [];
  return {
    url: printed.text.match(/http:\S+/)[0],
    port,
    printed,
    cli: async (...args) => (await run(programs.cli, ["-p", port, "--no-raw", ...args])).text,
    /** A bare TCP client that has sent `text`. */
    socket(text) {
      const socket = connect(Number(port), "127.0.0.1");
      sockets.push(socket);
      socket.write(text);
      return Object.assign(socket, { heard: listenTo(socket) });
    },
    async stop() {
      for (const socket of sockets) socket.destroy();
      if (child.kill()) await once(child, "exit");
    },
  };
}

export const banner = (page) => page.locator('[slot="live"]');
export const output = (page) => page.locator('[part="output"]').first();

export async function attach(page, server) {
  await page.goto(server.url);
  await expect(banner(page)).toHaveAttribute("data-standing", "attached");
}

export async function typeLine(page, line) {
  const input = page.locator('[part="input"]').first();
  await input.fill(line);
  await input.press("Enter");
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  programs: [({}, use) => use(findPrograms()), { scope: "worker", timeout: 600_000 }],
  /** With no tab attached. */
  server: async ({ programs }, use) => {
    const server = await startServer(programs);
    await use(server);
    await server.stop();
  },
  /** The same, with `page` attached. */
  live: async ({ server, page }, use) => {
    await attach(page, server);
    await use(server);
  },
});
