import { grouped } from "../messages/catalogue.ts";
import type { Session } from "../session/index.ts";
import type { IndexFindings, IndexPlan } from "../wire.gen.ts";
import type { ChartKind } from "./types.ts";

const indexes = ["skiplist", "rbtree", "btree"] as const;
const sizes = [1000, 10_000, 100_000];
const chances = [2, 4, 8, 16];
export const membersPerChance = 30_000;

/** The mean cost of one operation, or of one member. */
const quantities = {
  bytes: ({ rank }, { members }) => rank.bytes / members,
  comparisons: ({ rank, samples }) => rank.comparisons / samples,
  visits: ({ rank, samples }) => rank.visited / samples,
  writes: ({ insert, samples }) => insert.writes / samples,
  rangeVisits: ({ range, samples }) => range.visited / samples,
} satisfies Record<string, (findings: IndexFindings, plan: IndexPlan) => number>;

type Quantity = keyof typeof quantities;

export interface Bar {
  /** The set's size, or the chance p. */
  group: string;
  index: (typeof indexes)[number];
  value: number;
}

export interface Chart {
  quantity: Quantity;
  bars: Bar[];
}

const shown: Record<ChartKind, Quantity[]> = {
  "index-memory": ["bytes"],
  "index-search": ["comparisons", "visits"],
  "index-insert": ["writes"],
  "index-range": ["rangeVisits"],
  chance: ["bytes", "comparisons"],
};

/** Has the engine build sets from a seed and count what operations cost each of them. */
export async function chartsOf(session: Session, kind: ChartKind, seed: number): Promise<Chart[]> {
  const sets =
    kind === "chance"
      ? chances.map((of) => ({ group: `p = 1/${of}`, index: indexes[0], members: membersPerChance, chanceOf: of }))
      : sizes.flatMap((members) => indexes.map((index) => ({ group: grouped(members), index, members, chanceOf: 4 })));
  const charts = shown[kind].map((quantity): Chart => ({ quantity, bars: [] }));
  for (const { group, index, members, chanceOf } of sets) {
    const plan: IndexPlan = { index, members, fanout: 0, chanceIn: 1, chanceOf, seed };
    const findings = await session.survey(plan);
    if (!findings) throw new Error(`The engine would not measure a ${index} of ${members} members.`);
    for (const { quantity, bars } of charts) bars.push({ group, index, value: quantities[quantity](findings, plan) });
  }
  return charts;
}
