// The rows that have a goal.
import { createHash } from "node:crypto";
import type { Page } from "@playwright/test";
import { downloadSize } from "./download.ts";
import { limiter, requests, requestsPerRound } from "./limiter.ts";
import type { Name } from "./page.ts";
import { load, type Plan, round, type Six, six, type Times } from "./plan.ts";
import { figure, median, type Rig, type Row, repeat } from "./rig.ts";
import { startRedis, withNativeRedis } from "./servers.ts";

type Goal = [must: number, aim: number];
type Side = (seed: number) => Promise<Times>;

const ordered = six.filter((command) => command !== "ZSCORE");
const hundred: Plan = { members: 100, keys: 50, batch: 1000, cycles: 10 };
const tenThousand: Plan = { members: 10_000, keys: 1, batch: 2000, cycles: 10 };
const million: Plan = { members: 1_000_000, keys: 1, batch: 20_000, cycles: 1 };

function verdict(value: number, unit: string, [must, aim]: Goal): string {
  const reaches = (goal: number): boolean => (aim > must ? value >= goal : value <= goal);
  const word = reaches(aim) ? "at the aim" : reaches(must) ? "met" : "MISSED";
  return `${figure(value)}${unit}: ${word} (must ${must}, aim ${aim})`;
}

async function inPage(page: Page, name: Name, plan: Plan): Promise<Side> {
  await page.evaluate((args) => bench.load(...args), [name, plan] as const);
  return (seed) => page.evaluate((args) => bench.round(...args), [name, plan, seed] as const);
}

/** Times the two in turn, after a round to warm up. */
async function race(rig: Rig, ours: Side, theirs: Side, commands: readonly Six[], goal: Goal): Promise<string> {
  const rounds = (
    await repeat(rig.rounds + 1, async (i) => ({ ours: await ours(i + 1), theirs: await theirs(i + 1) }))
  ).slice(1);
  const ratios = rounds.map(({ ours, theirs }) =>
    commands.reduce((mean, command) => mean * (theirs[command] / ours[command]) ** (1 / commands.length), 1),
  );
  const details = six.map((command) => {
    const [our, their] = (["ours", "theirs"] as const).map((side) =>
      figure(median(rounds.map((times) => times[side][command]))),
    );
    const ratio = median(rounds.map(({ ours, theirs }) => theirs[command] / ours[command]));
    return `\n    ${command.padEnd(8)}${figure(ratio).padStart(7)}x  ${our} ns against ${their}`;
  });
  return verdict(median(ratios), "x", goal) + details.join("");
}

function peerRow(peer: Name, plan: Plan, commands: readonly Six[], goal: Goal, theirPlan = plan): Row {
  return {
    name: `${peer} ${plan.members}`,
    measure: (rig) =>
      rig.open("bench", async (page) =>
        race(rig, await inPage(page, "ours", plan), await inPage(page, peer, theirPlan), commands, goal),
      ),
  };
}

function redisRow(plan: Plan): Row {
  return {
    name: `native-redis ${plan.members}`,
    measure: (rig) =>
      withNativeRedis(async (redis) => {
        await load(redis, plan);
        return rig.open("bench", async (page) =>
          race(rig, await inPage(page, "ours", plan), (seed) => round(redis, plan, seed), six, [1, 2]),
        );
      }),
  };
}

async function luaLimiter(rig: Rig): Promise<string> {
  const microseconds = (rounds: number[]): number => (median(rounds.slice(1)) * 1000) / requestsPerRound;
  const ours = await rig.open("bench", (page) => page.evaluate((rounds) => bench.limiter(rounds), rig.rounds + 1));
  const redis = await startRedis();
  const sha = createHash("sha1").update(limiter).digest("hex");
  await redis.pipeline([["SCRIPT", "LOAD", limiter]]);
  const theirs = await repeat(rig.rounds + 1, (round) => redis.pipeline(requests(sha, round))).finally(redis.stop);
  const [our, their] = [microseconds(ours), microseconds(theirs)];
  return `${verdict(our, " µs", [30, 20])}\n    Redis ${figure(their)} µs, so ${figure(their / our)}x`;
}

/** The B+ tree in the skiplist's place. */
function treeRow(): Row {
  return {
    name: `btree native-redis ${million.members}`,
    measure: (rig) =>
      withNativeRedis(async (redis) => {
        await load(redis, million);
        return rig.open("bench", async (page) =>
          race(rig, await inPage(page, "btree", million), (seed) => round(redis, million, seed), ordered, [2, 3]),
        );
      }),
  };
}

async function treeMemory(rig: Rig): Promise<string> {
  const measure = (index: string): Promise<{ perMember: number; churn: number }> =>
    rig.open("bench", (page) => page.evaluate((name) => bench.memory(1_000_000, name), index));
  const [list, tree] = [await measure("skiplist"), await measure("btree")];
  const details = `${figure(tree.perMember)} B a member against ${figure(list.perMember)}, and ${figure(tree.churn)}x that after a million removes and adds`;
  return `${verdict(tree.perMember / list.perMember, "x the skiplist's", [1, 0.9])}\n    ${details}`;
}

async function memory(rig: Rig): Promise<string> {
  const { perMember, churn } = await rig.open("bench", (page) => page.evaluate(() => bench.memory(1_000_000)));
  return `${verdict(perMember, " B a member", [67, 56])}\n    ${figure(churn)}x that after a million removes and adds`;
}

async function download(): Promise<string> {
  const { script, wasm } = downloadSize();
  return `${verdict(script + wasm, " kB", [850, 700])}\n    script ${script.toFixed()}, wasm ${wasm.toFixed()}`;
}

async function firstReply(rig: Rig): Promise<string> {
  const time = (name: Parameters<Rig["open"]>[0]): Promise<number> =>
    rig.open(name, (page) => page.evaluate<number>("replied"));
  const rounds = await repeat(rig.rounds, async () => ({
    engine: await time("firstEngine"),
    widget: await time("firstWidget"),
    mock: await time("firstMock"),
  }));
  const details = (["engine", "widget", "mock"] as const).map(
    (side) => `${side} ${figure(median(rounds.map((times) => times[side])))} ms`,
  );
  return `${verdict(median(rounds.map(({ engine, mock }) => mock / engine)), "x", [1.5, 3])}\n    ${details.join(", ")}`;
}

async function firstFrame(rig: Rig): Promise<string> {
  const time = async (members: number): Promise<number> =>
    median(await rig.open("bench", (page) => page.evaluate((count) => bench.enter(count, 12), members)));
  const rounds = await repeat(rig.rounds, async () => ({ small: await time(100), large: await time(1_000_000) }));
  const [small, large] = (["small", "large"] as const).map((side) =>
    figure(median(rounds.map((times) => times[side]))),
  );
  return `${verdict(median(rounds.map((times) => times.large / times.small)), "x", [2, 1])}\n    ${large} ms at a million, ${small} ms at 100`;
}

async function playback(rig: Rig): Promise<string> {
  let report = "frames a second on a million members (goal 60)";
  for (const line of ["ZRANK k ana", "ZADD k 5000000 new", "ZREMRANGEBYRANK k 0 499999"]) {
    const rate = await rig.open("bench", (page) => page.evaluate((text) => bench.framesPerSecond(text), line));
    report += `\n    ${figure(rate)}  ${line}`;
  }
  return report;
}

export const goalRows: Row[] = [
  peerRow("redis-sorted-set", million, ordered, [3, 4]),
  peerRow("redis-sorted-set", tenThousand, ordered, [1.5, 2]),
  redisRow(tenThousand),
  redisRow(million),
  treeRow(),
  peerRow("ioredis-mock", hundred, six, [2, 5], { ...hundred, cycles: 1 }),
  peerRow("ioredis-mock", tenThousand, six, [500, 2000], { ...tenThousand, batch: 20, cycles: 1 }),
  { name: "lua-limiter", measure: luaLimiter },
  { name: "memory", measure: memory },
  { name: "btree memory", measure: treeMemory },
  { name: "download", measure: download },
  { name: "first-reply", measure: firstReply },
  { name: "first-frame", measure: firstFrame },
  { name: "playback", measure: playback },
];
