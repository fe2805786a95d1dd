// Runs in the page: a workload through each interface that users call.
import type { Playground } from "../element/playground.ts";
import type { Engine } from "../engine/engine.d.ts";
import { seededDraw } from "../lessons/random.ts";
import { startEngine } from "./contenders.ts";
import { memberAt } from "./inputs.ts";
import { argumentsOf, type Command, encode, type Six } from "./plan.ts";
import { mount } from "./widget.ts";
import { largeWorkloads, smallWorkloads, type Workload } from "./workloads.ts";

export type Way = "call" | "connect" | "run" | "element";

const typed = (arg: Command[number]): string => (/[\s"]/.test(`${arg}`) ? JSON.stringify(arg) : `${arg}`);
const asText = (commands: Command[]): string => commands.map((args) => args.map(typed).join(" ")).join("\n");
const targets: { engine?: Engine; widget?: Playground } = {};
let latest: Workload | undefined;

function check(results: { output: string }[]): void {
  const failure = results.find(({ output }) => output.startsWith("(error)"));
  if (failure) throw new Error(failure.output);
}

/** Starts afresh, unless the engine already holds the workload's data. */
function setUp(engine: Engine, workload: Workload): void {
  const { data, index = "skiplist", before } = workload;
  if (!data || data !== latest?.data || workload.index !== latest.index) {
    check(engine.run(`:reset\n:index ${index}`));
    for (const args of data?.() ?? []) engine.call(...args);
  }
  latest = workload;
  for (const args of before?.() ?? []) engine.call(...args);
}

/** Sets the data up and makes the input, and returns the part to time. */
export async function prepareWorkload(name: string, way: Way): Promise<() => unknown> {
  const workload = [...smallWorkloads, ...largeWorkloads].find((candidate) => candidate.name === name) as Workload;
  const commands = workload.commands();
  if (way === "element") {
    targets.widget ??= await mount("");
    const { widget } = targets;
    const text = asText(commands);
    check(await widget.run(`:reset\n:index ${workload.index ?? "skiplist"}\n${asText(workload.before?.() ?? [])}`));
    widget.pause();
    return async () => {
      check(await widget.run(text));
      widget.pause();
      await widget.seek(0);
    };
  }
  targets.engine ??= (await startEngine(true)).engine;
  const { engine } = targets;
  setUp(engine, workload);
  if (workload.dumpOf) for (const args of commands) args.push(engine.call("DUMP", workload.dumpOf) as Uint8Array);
  if (way === "call") {
    return () => {
      for (const args of commands) engine.call(...args);
    };
  }
  const input = way === "run" ? asText(commands) : encode(commands);
  return () => (typeof input === "string" ? check(engine.run(input)) : engine.connect(() => {}).write(input));
}

/** Returns one of the six commands to time, at random places in a filled set. ZREM takes back what ZADD added. */
export async function prepareOnFilled(members: number, command: Six, count: number): Promise<() => void> {
  if (!targets.engine) {
    targets.engine = (await startEngine()).engine;
    check(targets.engine.run(`:fill k ${members}`));
  }
  const { engine } = targets;
  const draw = seededDraw(performance.now());
  const isNew = command === "ZADD" || command === "ZREM";
  const names = isNew
    ? Array.from({ length: count }, (_, i) => `+${memberAt(i)}`)
    : engine.call("ZRANDMEMBER", "k", -count);
  const calls = (names as string[]).map((member) => {
    const score = draw(10 * members) - (isNew ? 0 : 5 * members);
    return argumentsOf(command, { key: "k", member, score, rank: draw(members - 10) });
  });
  return () => {
    for (const args of calls) engine.call(command, ...args);
  };
}
