// Runs in the page: a workload through each interface that users call.
import type { Playground } from "../element/playground.ts";
import type { Engine } from "../engine/engine.d.ts";
import { seededDraw } from "../lessons/random.ts";
import { startEngine } from "./contenders.ts";
import { argumentsOf, type Command, encode, memberAt, type Six } from "./plan.ts";
import { mount } from "./widget.ts";
import { millions, type Workload, workloads } from "./workloads.ts";

export type Way = "call" | "connect" | "run" | "element";

const asText = (commands: Command[]): string => commands.map((args) => args.join(" ")).join("\n");
const targets: { engine?: Engine; widget?: Playground } = {};
const holdingMillions = new Set<Engine | Playground>();

function check(results: { output: string }[]): void {
  const failure = results.find(({ output }) => output.startsWith("(error)"));
  if (failure) throw new Error(failure.output);
}

async function setUp(target: Engine | Playground, { onMillions, before }: Workload): Promise<void> {
  if (!onMillions || !holdingMillions.has(target)) check(await target.run(`:reset\n${onMillions ? millions : ""}`));
  holdingMillions[onMillions ? "add" : "delete"](target);
  check(await target.run(asText(before?.() ?? [])));
}

/** Sets the data up and makes the input, and returns the part to time. */
export async function prepareWorkload(name: string, way: Way): Promise<() => unknown> {
  const workload = workloads.find((candidate) => candidate.name === name) as Workload;
  const commands = workload.commands();
  if (way === "element") {
    targets.widget ??= await mount("");
    const { widget } = targets;
    const text = asText(commands);
    await setUp(widget, workload);
    widget.pause();
    return async () => {
      check(await widget.run(text));
      widget.pause();
      await widget.seek(0);
    };
  }
  targets.engine ??= (await startEngine()).engine;
  const { engine } = targets;
  await setUp(engine, workload);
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
  const names = isNew ? Array.from({ length: count }, (_, i) => memberAt(i)) : engine.call("ZRANDMEMBER", "k", -count);
  const calls = (names as string[]).map((member) => {
    const score = draw(10 * members) - (isNew ? 0 : 5 * members);
    return argumentsOf(command, { key: "k", member, score, rank: draw(members - 10) });
  });
  return () => {
    for (const args of calls) engine.call(command, ...args);
  };
}
