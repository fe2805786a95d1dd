// Reads sessions of console lines, one JSON list to a line, and gives each to the module as Go linked it
// and to the shipped one. Every answer, hint and storyboard must be the same. zset/conformance runs it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { Instance, type Request } from "../../engine/instance.ts";
import { ReplyReader } from "../../engine/replies.ts";
import type { Update } from "../../wire.gen.ts";

const fits = [
  { width: 1200, node: 64, fold: 40, buckets: 32, bytes: 256, rows: 12 },
  { width: 340, node: 56, fold: 32, buckets: 8, bytes: 64, rows: 4 },
].map((fit) => Object.entries(fit).flat());
const [workspace, client, job, milliseconds] = [1, 1, 1, 1000];

let now = 1_800_000_000_000;
Date.now = () => now;
const twins = await Promise.all(
  process.argv.slice(2).map(async (path) => Instance.start(await WebAssembly.compile(readFileSync(path)))),
);
let compared = 0;

function ask(request: Request): unknown {
  const [linked, shipped] = twins.map((twin) => Buffer.from(twin.requestUnread(request)));
  const read = (answer: Buffer) => new ReplyReader().read(answer, 0, "wire");
  if (!linked.equals(shipped)) assert.deepEqual([request, read(shipped)], [request, read(linked)]);
  compared++;
  return read(shipped);
}

function work(request: Request): Update["results"] {
  const results = [];
  for (let update = ask(request) as Update; ; update = ask(["step", workspace, job, milliseconds]) as Update) {
    results.push(...update.results);
    if (update.job.state === "over") return results;
  }
}

const run = (text: string) => work(["run", workspace, job, milliseconds, client, text, "program", ""]);

for await (const session of createInterface(process.stdin)) {
  ask(["open", workspace, compared, 1]);
  ask(["attach", workspace, client]);
  for (const [i, line] of (JSON.parse(session) as string[]).entries()) {
    now += 7;
    for (const { position } of run(line)) if (position > 0) ask(["storyboard", workspace, position, ...fits[i % 2]]);
    if (i % 10 === 0) ask(["complete", workspace, client, line.slice(0, i % 30)]);
  }
  ask(["keys", workspace, client, "", 100]);
  run(":undo\n:undo\n:redo");
  work(["export", workspace, job, milliseconds]);
  ask(["drop", workspace]);
}
console.log(compared);
