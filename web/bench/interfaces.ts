// Workloads in native servers and through each of our interfaces, and the work that only the element does.
import type { Page } from "@playwright/test";
import { type Six, six } from "./plan.ts";
import { figure, median, type Rig, repeat, type Table } from "./rig.ts";
import { type Server, startNativeEngine, startRedis } from "./servers.ts";
import type { Way } from "./ways.ts";
import { journeys } from "./widget.ts";
import { largeWorkloads, smallWorkloads, type Workload } from "./workloads.ts";

/** Gives the milliseconds that a workload takes. */
type Side = (workload: Workload) => Promise<number>;
type SideName = "Redis" | "native" | Way;

/** An animation would go on costing for as long as the machine makes the work wait. */
const still = { reducedMotion: "reduce" } as const;

function serverSide(rig: Rig, server: Server): Side {
  let held: Workload["data"];
  rig.atClose(server.stop);
  return async ({ data, before, commands, dumpOf }) => {
    if (!data || data !== held) await server.pipeline([["FLUSHALL"], ...(data?.() ?? [])]);
    held = data;
    await server.pipeline(before?.() ?? []);
    const payload = dumpOf ? [(await server.ask(["DUMP", dumpOf])) as Uint8Array] : [];
    const timed = commands().map((args) => [...args, ...payload]);
    return rig.time(() => server.pipeline(timed), [server.pid]);
  };
}

const timePrepared = (rig: Rig, page: Page): Promise<number> => rig.time(() => page.evaluate(() => bench.time()));

/** The workloads share their servers and their page, since setting up takes longer than most of them. */
const started = new Map<SideName, Side>();
let sharedPage: Page | undefined;

async function startSide(rig: Rig, side: SideName): Promise<Side> {
  if (side === "Redis") return serverSide(rig, await startRedis());
  if (side === "native") return serverSide(rig, await startNativeEngine());
  sharedPage ??= await rig.keep("bench");
  const page = sharedPage;
  await page.emulateMedia(still);
  return async ({ name }) => {
    await page.evaluate((args) => bench.prepareWorkload(...args), [name, side] as const);
    return timePrepared(rig, page);
  };
}

/** Shared data is more than the element's history holds, and a native server takes no `:index`. */
const suits = (side: SideName, { data, index }: Workload): boolean =>
  !(side === "element" && data) && !(side === "native" && index);

async function onEachSide(rig: Rig, workload: Workload, sides: SideName[], perMillisecond: number): Promise<string[]> {
  const times = new Map<SideName, number[]>();
  for (const side of sides) if (rig.sides.test(side) && suits(side, workload)) times.set(side, []);
  const count = workload.commands().length;
  // A single command is a long one.
  await repeat(count > 1 ? rig.rounds : Math.min(rig.rounds, 3), async () => {
    for (const [name, list] of times) {
      const side = started.get(name) ?? (await startSide(rig, name));
      started.set(name, side);
      list.push(await side(workload));
    }
  });
  const scale = perMillisecond / count;
  return sides.map((side) => (times.has(side) ? figure(median(times.get(side) ?? []) * scale) : ""));
}

function workloadTable(title: string, workloads: Workload[], sides: SideName[], perMillisecond: number): Table {
  return {
    columns: [title, ...sides],
    rows: workloads.map((workload) => ({
      name: workload.name,
      measure: (rig) => onEachSide(rig, workload, sides, perMillisecond),
    })),
  };
}

async function journey(rig: Rig, name: string): Promise<string[]> {
  const time = (): Promise<number> =>
    rig.open("bench", async (page) => {
      await page.emulateMedia(still);
      await page.evaluate((key) => bench.prepareJourney(key), name);
      return timePrepared(rig, page);
    });
  return [figure(median(await repeat(rig.rounds, time)))];
}

async function tenfold(rig: Rig): Promise<string[]> {
  const time = (members: number): Promise<(command: Six) => number> =>
    rig.open("bench", async (page) => {
      const rounds = await repeat(rig.rounds, async () => {
        const times = new Map<Six, number>();
        for (const command of six) {
          await page.evaluate((args) => bench.prepareOnFilled(...args), [members, command] as const);
          times.set(command, await timePrepared(rig, page));
        }
        return times;
      });
      return (command) => median(rounds.map((times) => times.get(command) as number));
    });
  const [small, large] = [await time(1_000_000), await time(10_000_000)];
  return six.map((command) => figure(large(command) / small(command)));
}

export const largeCommands = workloadTable(
  "Milliseconds, on 1,000,000",
  largeWorkloads,
  ["Redis", "call", "connect"],
  1,
);

export const everyInterface = workloadTable(
  "Microseconds for each command",
  smallWorkloads,
  ["Redis", "native", "call", "connect", "run", "element"],
  1000,
);

export const inTheElement: Table = {
  columns: ["In the element", "Milliseconds"],
  rows: Object.keys(journeys).map((name) => ({ name, measure: (rig) => journey(rig, name) })),
};

export const growth: Table = {
  columns: ["Growth of time", ...six],
  rows: [{ name: "From 1,000,000 to 10,000,000 members", measure: tenfold }],
};
