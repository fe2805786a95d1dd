// Runs in the page, where the rows call it.

import { createEngine } from "../engine/index.ts";
import { seededDraw } from "../lessons/random.ts";
import { contenders, ours, startEngine } from "./contenders.ts";
import { memberAt, scoreAt } from "./inputs.ts";
import { limiter, requests } from "./limiter.ts";
import { answers, type Contender, load, type Plan, round, type Six, type Times } from "./plan.ts";
import { prepareOnFilled, prepareWorkload, type Way } from "./ways.ts";
import { firstFrame, framesPerSecond, journeys, mount, stopwatch, type } from "./widget.ts";

export type Name = keyof typeof contenders;

const loaded = new Map<Name, Contender>();
let prepared: () => unknown;

export const bench = {
  async load(name: Name, plan: Plan): Promise<void> {
    const contender = await contenders[name]();
    await load(contender, plan);
    loaded.set(name, contender);
  },

  answers: (name: Name, plan: Plan): Promise<unknown[]> => answers(loaded.get(name) as Contender, plan),

  round: (name: Name, plan: Plan, seed: number): Promise<Times> => round(loaded.get(name) as Contender, plan, seed),

  /** The milliseconds that each round of the limiter's requests takes. */
  async limiter(rounds: number): Promise<number[]> {
    const engine = await createEngine({ lua: true });
    const sha = engine.call("SCRIPT", "LOAD", limiter) as string;
    return Array.from({ length: rounds }, (_, round) => {
      const commands = requests(sha, round);
      const begun = performance.now();
      for (const command of commands) if (engine.call(...command) !== 1) throw new Error("A request was refused.");
      return performance.now() - begun;
    });
  },

  /** The wasm memory's growth for each member, and its size after as many adds and removes, against before them. */
  async memory(members: number, index: string): Promise<{ perMember: number; churn: number }> {
    const { engine, memory } = await startEngine();
    engine.run(`:index ${index}`);
    const empty = memory.buffer.byteLength;
    await load(ours(engine), { members, keys: 1, batch: 0, cycles: 0 });
    const full = memory.buffer.byteLength;
    const draw = seededDraw(1);
    for (let i = 0; i < members; i++) {
      engine.call("ZREM", "k0", memberAt(i));
      engine.call("ZADD", "k0", scoreAt(i, draw), memberAt(members + i));
    }
    return { perMember: (full - empty) / members, churn: memory.buffer.byteLength / full };
  },

  /** The milliseconds of the slowest call, among those that make some small keys. That one includes a collection. */
  async longestCall(keys: number): Promise<number> {
    const { engine } = await startEngine();
    let longest = 0;
    for (let i = 0, before = performance.now(); i < keys; i++) {
      engine.call("ZADD", `key:${i}`, i, "member");
      const now = performance.now();
      longest = Math.max(longest, now - before);
      before = now;
    }
    return longest;
  },

  async mount(...args: Parameters<typeof mount>): Promise<void> {
    await mount(...args);
  },
  type,
  firstFrame,

  framesPerSecond: async (line: string): Promise<number> => framesPerSecond(await mount(":fill k 1000000"), line),

  async prepareWorkload(name: string, way: Way): Promise<void> {
    prepared = await prepareWorkload(name, way);
  },

  async prepareOnFilled(members: number, command: Six): Promise<void> {
    prepared = await prepareOnFilled(members, command, 20_000);
  },

  async prepareJourney(name: string): Promise<void> {
    const { setUp, work } = journeys[name] as (typeof journeys)[string];
    const widget = await mount(setUp());
    await widget.seek(0);
    prepared = () => work(widget);
  },

  /** The milliseconds that what was last prepared takes. */
  time: (): Promise<number> => stopwatch(prepared),
};
Object.assign(globalThis, { bench });
