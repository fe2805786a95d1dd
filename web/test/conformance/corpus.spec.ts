import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { dist, expect, root, test } from "../support/index.ts";

// zset/conformance/corpus_test.go describes the format, and replays the same file natively.
type Exchange = [client: number, args: string[], replies: string[]];
const anyReply = "?";

const sessions = readFileSync(join(root, "zset/conformance/testdata/corpus.jsonl"), "utf8")
  .trim()
  .split("\n\n")
  .map((session) => session.split("\n").map((line): Exchange => JSON.parse(line)));

function request(args: string[]): Buffer {
  return Buffer.from(`*${args.length}\r\n${args.map((arg) => `$${arg.length}\r\n${arg}\r\n`).join("")}`, "latin1");
}

test("the built wasm gives the replies recorded from Redis 8.8, with each request cut in two", async () => {
  const { createEngine } = await import(pathToFileURL(join(dist, "engine.js")).href);
  const module = await WebAssembly.compile(readFileSync(join(dist, "zset.wasm")));
  let compared = 0;

  for (const session of sessions) {
    const engine = await createEngine({ module });
    const received = ["", "", "", ""];
    const connections = received.map((_, client) =>
      engine.connect((bytes: Uint8Array) => {
        received[client] += Buffer.from(bytes).toString("latin1");
      }),
    );
    for (const [client, args, replies] of session) {
      const bytes = request(args);
      const cut = compared++ % bytes.length;
      received.fill("");
      connections[client].write(bytes.subarray(0, cut));
      connections[client].write(bytes.subarray(cut));
      // The runner records every expect as a step, which would take longer than the commands.
      if (replies.some((reply, to) => reply !== anyReply && reply !== received[to])) {
        expect(received, args.join(" ")).toEqual(replies);
      }
    }
    for (const connection of connections) connection.close();
  }
  expect(compared).toBeGreaterThan(5000);
});
