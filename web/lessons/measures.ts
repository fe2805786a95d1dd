import { grouped, sum } from "../picture/numbers.ts";
import type { Bar, Counters } from "../wire.gen.ts";
import { framesOf, type Runner, readingFit } from "./runner.ts";
import type { tableKinds } from "./types.ts";

export type Measure = (typeof tableKinds)[number];

const sizes = [1000, 10_000, 100_000];
const samples = 16;
const pageSize = 100;
const treeLinks = 3;

const mean = (work: Counters[], name: keyof Counters): number => sum(work.map((each) => each[name])) / work.length;
const percent = (hundredths: number): string => `${(hundredths / 100).toFixed(2)}%`;

async function histogram({ session }: Runner): Promise<Bar[]> {
  return (await session.rest("m", { rank: 0, member: "" }, readingFit))?.frames[0]?.lanes[0]?.histogram?.bars ?? [];
}

/** What the engine counted by the end of a command. */
async function workOf(runner: Runner, command: string): Promise<Counters> {
  const [entry] = await runner.run(command);
  const lane = (await framesOf(runner.session, entry)).at(-1)?.lanes[0];
  if (!lane) throw new Error(`${command} has no steps.`);
  return lane.counters;
}

/** Ranks spread evenly over a set. */
function spread(size: number): number[] {
  return Array.from({ length: samples }, (_, index) => Math.floor(((index + 0.5) * size) / samples));
}

const rowsOf: Record<Measure, (runner: Runner, size: number) => Promise<string[][]>> = {
  async heights(runner) {
    const bars = await histogram(runner);
    return bars.map(({ height, count, share, expected }) => [
      `${height}`,
      grouped(count),
      percent(share),
      percent(expected),
    ]);
  },
  async links(runner, size) {
    const height = (await histogram(runner)).reduce((links, bar) => links + bar.height * bar.count, 0) / size;
    return [[grouped(size), height.toFixed(2), (height + 1).toFixed(2), `${treeLinks}`]];
  },
  async search(runner, size) {
    const work: Counters[] = [];
    for (const rank of spread(size)) {
      const [found] = await runner.run(`ZRANGE m ${rank} ${rank}`);
      work.push(await workOf(runner, `ZRANK m ${found?.output.replace("1) ", "")}`));
    }
    return [
      [grouped(size), mean(work, "hops").toFixed(1), mean(work, "compared").toFixed(1), Math.log2(size).toFixed(1)],
    ];
  },
  async walk(runner, size) {
    const work: Counters[] = [];
    for (const rank of spread(size - pageSize))
      work.push(await workOf(runner, `ZRANGE m ${rank} ${rank + pageSize - 1}`));
    return [[grouped(size), mean(work, "hops").toFixed(1), mean(work, "walked").toFixed(0)]];
  },
};

/** Builds sets from a seed, and gives the rows of a table of what the engine's traces show. */
export async function measure(runner: Runner, kind: Measure, seed: number): Promise<string[][]> {
  const rows: string[][] = [];
  for (const size of kind === "heights" ? [10_000] : sizes) {
    await runner.load(`:fill m ${size}`, seed);
    rows.push(...(await rowsOf[kind](runner, size)));
  }
  return rows;
}
