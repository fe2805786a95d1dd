// The rows without a peer, which show where we are slow. Each is measured once.
import type { Way } from "./page.ts";
import { type Plan, six } from "./plan.ts";
import { figure, type Rig, type Row } from "./rig.ts";
import { journeys } from "./widget.ts";
import { workloads } from "./workloads.ts";

const ways: Way[] = ["call", "connect", "run", "element"];

const duration = (ns: number): string => (ns < 1e6 ? `${figure(ns)} ns` : `${figure(ns / 1e6)} ms`);

async function throughEachWay(rig: Rig, name: string): Promise<string> {
  const cells = [];
  for (const way of ways) {
    const time = await rig.open("bench", (page) =>
      page.evaluate((args) => bench.workload(...args), [name, way] as const),
    );
    cells.push(`${way} ${duration(time)}`.padEnd(way.length + 11));
  }
  return cells.join(" ").trimEnd();
}

async function tenfold(rig: Rig): Promise<string> {
  const time = (plan: Plan): ReturnType<typeof bench.round> =>
    rig.open("bench", (page) =>
      page.evaluate(async (given) => {
        await bench.load("ours", given);
        return bench.round("ours", given, 1);
      }, plan),
    );
  const small = await time({ members: 1_000_000, keys: 1, batch: 20_000, cycles: 3 });
  const large = await time({ members: 10_000_000, keys: 1, batch: 20_000, cycles: 3 });
  return six.map((command) => `${command} ${figure(large[command] / small[command])}x`).join(", ");
}

export const wideRows: Row[] = [
  ...workloads.map(({ name }) => ({ name: `wide ${name}`, measure: (rig: Rig) => throughEachWay(rig, name) })),
  ...Object.keys(journeys).map((name) => ({
    name: `element ${name}`,
    measure: async (rig: Rig) =>
      duration(1e6 * Number(await rig.open("bench", (page) => page.evaluate((key) => bench.journeys[key]?.(), name)))),
  })),
  { name: "wide ten million against one", measure: tenfold },
];
