// The rows without a goal, which show where we are slow.
import type { Page } from "@playwright/test";
import { dist } from "../build/paths.ts";
import type * as api from "../engine/engine.d.ts";
import { type Command, type Six, six } from "./plan.ts";
import { figure, median, type Rig, type Row, repeat } from "./rig.ts";
import { type Server, startNativeEngine, startRedis } from "./servers.ts";
import type { Way } from "./ways.ts";
import { journeys } from "./widget.ts";
import { millions, type Workload, workloads } from "./workloads.ts";

/** Gives the milliseconds that a workload takes. */
type Side = (workload: Workload) => Promise<number>;

const ways: Way[] = ["call", "connect", "run", "element"];
/** An animation would go on costing for as long as the machine makes the work wait. */
const still = { reducedMotion: "reduce" } as const;
const duration = (ms: number): string => (ms < 1 ? `${figure(ms * 1e6)} ns` : `${figure(ms)} ms`);

/** Redis has no :fill. */
async function millionsAsCommands(): Promise<Command[]> {
  const engine = await ((await import(`${dist}/engine.js`)) as typeof api).createEngine();
  engine.run(millions);
  return (engine.call("KEYS", "*") as string[]).flatMap((key) =>
    Array.from({ length: Number(engine.call("ZCARD", key)) / 1000 }, (_, page) => {
      const pairs = engine.call("ZRANGE", key, page * 1000, page * 1000 + 999, "WITHSCORES") as string[];
      return ["ZADD", key, ...pairs.map((_, i) => pairs[i ^ 1] as string)];
    }),
  );
}

function serverSide(rig: Rig, server: Server, data: () => Promise<Command[]>): Side {
  let holdsMillions = false;
  rig.atClose(server.stop);
  return async ({ onMillions = false, before, commands }) => {
    if (!onMillions || !holdsMillions) await server.pipeline([["FLUSHALL"], ...(onMillions ? await data() : [])]);
    holdsMillions = onMillions;
    await server.pipeline(before?.() ?? []);
    return rig.time(() => server.pipeline(commands()), [server.pid]);
  };
}

const timePrepared = (rig: Rig, page: Page): Promise<number> => rig.time(() => page.evaluate(() => bench.time()));

async function startSides(rig: Rig): Promise<[string, Side][]> {
  let made: Promise<Command[]> | undefined;
  const data = (): Promise<Command[]> => {
    made ??= millionsAsCommands();
    return made;
  };
  const pageSide =
    (page: Page, way: Way): Side =>
    async ({ name }) => {
      await page.evaluate((args) => bench.prepareWorkload(...args), [name, way] as const);
      return timePrepared(rig, page);
    };
  const sides: [string, Side][] = [];
  for (const [name, start] of Object.entries({ Redis: startRedis, native: startNativeEngine })) {
    if (rig.sides.test(name)) sides.push([name, serverSide(rig, await start(), data)]);
  }
  const page = await rig.keep("bench");
  await page.emulateMedia(still);
  for (const way of ways) if (rig.sides.test(way)) sides.push([way, pageSide(page, way)]);
  return sides;
}

/** The workloads share their servers and their page, since setting up takes longer than most of them. */
let started: ReturnType<typeof startSides> | undefined;

async function onEverySide(rig: Rig, workload: Workload): Promise<string> {
  started ??= startSides(rig);
  const sides = await started;
  const count = workload.commands().length;
  const rounds = await repeat(rig.rounds, async () => {
    const times = [];
    for (const [, side] of sides) times.push((await side(workload)) / count);
    return times;
  });
  const cells = sides.map(([name], i) => `${name} ${duration(median(rounds.map((times) => times[i] as number)))}`);
  return cells
    .map((cell) => cell.padEnd(19))
    .join("")
    .trimEnd();
}

async function journey(rig: Rig, name: string): Promise<string> {
  const time = (): Promise<number> =>
    rig.open("bench", async (page) => {
      await page.emulateMedia(still);
      await page.evaluate((key) => bench.prepareJourney(key), name);
      return timePrepared(rig, page);
    });
  return duration(median(await repeat(rig.rounds, time)));
}

async function tenfold(rig: Rig): Promise<string> {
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
  return six.map((command) => `${command} ${figure(large(command) / small(command))}x`).join(", ");
}

export const wideRows: Row[] = [
  ...workloads.map((workload) => ({ name: workload.name, measure: (rig: Rig) => onEverySide(rig, workload) })),
  ...Object.keys(journeys).map((name) => ({ name: `element: ${name}`, measure: (rig: Rig) => journey(rig, name) })),
  { name: "tenfold", measure: tenfold },
];
