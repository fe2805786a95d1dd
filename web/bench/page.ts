// Runs in the page, where main.ts calls it. A fresh page is loaded for each row.
import type { Engine } from "../engine/engine.d.ts";
import { contenders, ours, startEngine } from "./contenders.ts";
import { type Contender, encode, load, memberAt, type Plan, round, type Times } from "./plan.ts";
import { enter, framesPerSecond, journeys, mount, stopwatch } from "./widget.ts";
import { type Command, workloads } from "./workloads.ts";

export type Name = keyof typeof contenders;
export type Way = "call" | "run" | "connect" | "element";

const loaded = new Map<Name, Contender>();
const asText = (commands: Command[]): string => commands.map((args) => args.join(" ")).join("\n");

function check(results: { output: string }[]): void {
  const failure = results.find(({ output }) => output.startsWith("(error)"));
  if (failure) throw new Error(failure.output);
}

/** Each prepares its input, and returns the part to time. */
const ways: Record<Exclude<Way, "element">, (engine: Engine, commands: Command[]) => () => void> = {
  call: (engine, commands) => () => {
    for (const args of commands) engine.call(...args);
  },
  run(engine, commands) {
    const text = asText(commands);
    return () => check(engine.run(text));
  },
  connect(engine, commands) {
    const bytes = encode(commands);
    return () => engine.connect(() => {}).write(bytes);
  },
};

export const bench = {
  async load(name: Name, plan: Plan): Promise<void> {
    const contender = await contenders[name]();
    await load(contender, plan);
    loaded.set(name, contender);
  },

  round: (name: Name, plan: Plan, seed: number): Promise<Times> => round(loaded.get(name) as Contender, plan, seed),

  /** The wasm memory's growth for each member, and its size after as many adds and removes, against before them. */
  async memory(members: number): Promise<{ perMember: number; churn: number }> {
    const { engine, memory } = await startEngine();
    const empty = memory.buffer.byteLength;
    await load(ours(engine), { members, keys: 1, batch: 0, cycles: 0 });
    const full = memory.buffer.byteLength;
    for (let i = 0; i < members; i++) {
      engine.call("ZREM", "k0", memberAt(i));
      engine.call("ZADD", "k0", i * 997, memberAt(members + i));
    }
    return { perMember: (full - empty) / members, churn: memory.buffer.byteLength / full };
  },

  async enter(members: number, count: number): Promise<number[]> {
    const widget = await mount(`CONFIG SET zset-max-listpack-entries 0\n:fill k ${members}`);
    const times = [];
    for (let i = 0; i < count; i++)
      times.push(await enter(widget, i % 2 ? "ZRANK k ana" : `ZADD k ${members * 5} new${i}`));
    return times;
  },

  framesPerSecond: async (line: string): Promise<number> => framesPerSecond(await mount(":fill k 1000000"), line),

  /** Nanoseconds for each command. A small workload runs a few times first, so that it times compiled code. */
  async workload(name: string, way: Way): Promise<number> {
    const { setUp, commands: make } = workloads.find((workload) => workload.name === name) as (typeof workloads)[0];
    const commands = make();
    const text = asText(commands);
    const target = way === "element" ? await mount("") : (await startEngine()).engine;
    let elapsed = 0;
    for (let runs = setUp === "" && commands.length < 10_000 ? 5 : 1; runs > 0; runs--) {
      await target.run(`:reset\n${setUp}`);
      elapsed = await stopwatch(
        way === "element" ? async () => check(await target.run(text)) : ways[way](target as Engine, commands),
      );
    }
    return (elapsed * 1e6) / commands.length;
  },

  journeys,
};
Object.assign(globalThis, { bench });
