// Memory, size and waiting.
import { createHash } from "node:crypto";
import { downloadSize } from "./download.ts";
import { drawingRows } from "./drawing.ts";
import { limiter, requests, requestsPerRound } from "./limiter.ts";
import { load } from "./plan.ts";
import { figure, median, type Rig, repeat, type Table } from "./rig.ts";
import { asContender, withRedis } from "./servers.ts";

const members = 1_000_000;

async function memory(rig: Rig): Promise<string[]> {
  const ours = [];
  for (const index of ["skiplist", "btree", "rbtree"] as const) {
    const { perMember, churn } = await rig.open("bench", (page) =>
      page.evaluate((args) => bench.memory(...args), [members, index] as const),
    );
    ours.push(`**${figure(perMember)} B** (${figure(perMember * churn)}) with \`${index}\``);
  }
  const theirs = await withRedis(async (redis) => {
    await load(asContender(redis), { members, keys: 1, batch: 0, cycles: 0 });
    return (await redis.ask(["MEMORY", "USAGE", "k0", "SAMPLES", 0])) as number;
  });
  return [`${ours.join(", ")}. Redis takes ${figure(theirs / members)} B`];
}

async function longestPause(rig: Rig): Promise<string[]> {
  return [`**${figure(await rig.open("bench", (page) => page.evaluate(() => bench.longestCall(4_000_000))))} ms**`];
}

async function download(): Promise<string[]> {
  const { script, wasm } = downloadSize();
  return [`**${(script + wasm).toFixed()} kB**: ${wasm.toFixed()} of wasm and ${script.toFixed()} of script`];
}

async function luaLimiter(rig: Rig): Promise<string[]> {
  const microseconds = (rounds: number[]): string => figure((median(rounds.slice(1)) * 1000) / requestsPerRound);
  const ours = await rig.open("bench", (page) => page.evaluate((rounds) => bench.limiter(rounds), rig.rounds + 1));
  const sha = createHash("sha1").update(limiter).digest("hex");
  const theirs = await withRedis(async (redis) => {
    await redis.ask(["SCRIPT", "LOAD", limiter]);
    return repeat(rig.rounds + 1, (round) => redis.pipeline(requests(sha, round)));
  });
  return [`**${microseconds(ours)} µs** a request. Redis takes ${microseconds(theirs)}`];
}

export const costs: Table = {
  columns: ["What", "Measured"],
  prose: true,
  rows: [
    { name: "Memory for each of 1,000,000 members (and after replacing them all)", measure: memory },
    { name: "The longest pause while 4,000,000 small keys are made", measure: longestPause },
    { name: "One widget's download, gzipped", measure: download },
    ...drawingRows,
    { name: "A sliding-window limiter of four calls, by EVALSHA", measure: luaLimiter },
  ],
};
