// Runs in the page.
import SortedSet from "redis-sorted-set";
import type * as api from "../engine/engine.d.ts";
import { ReplyReader } from "../engine/replies.ts";
import { withMemory } from "./memory.ts";
import { argumentsOf, type Contender, encode, type Operation, type Six } from "./plan.ts";

type Mock = Record<string, (...args: (string | number)[]) => Promise<unknown>>;

/** The shipped build. */
export async function startEngine(lua = false): Promise<{ engine: api.Engine; memory: WebAssembly.Memory }> {
  const shipped: typeof api = await import(`${location.origin}/engine.js`);
  return withMemory(() => shipped.createEngine({ lua }));
}

function acting(actions: Record<Six, (operation: Operation) => unknown>): Omit<Contender, "load"> {
  return {
    time(command, batch) {
      const action = actions[command];
      const start = performance.now();
      for (const operation of batch) {
        if (action(operation) === null && command !== "ZADD") throw new Error(`${command} found no member`);
      }
      return performance.now() - start;
    },
    answer: (command, operation) => actions[command](operation),
  };
}

export function ours(engine: api.Engine): Contender {
  return {
    load(key, members, scores) {
      for (const [i, member] of members.entries()) engine.call("ZADD", key, scores[i] as number, member);
    },
    ...acting({
      ZADD: ({ key, score, member }) => engine.call("ZADD", key, score, member),
      ZINCRBY: ({ key, score, member }) => engine.call("ZINCRBY", key, score, member),
      ZSCORE: ({ key, member }) => engine.call("ZSCORE", key, member),
      ZRANK: ({ key, member }) => engine.call("ZRANK", key, member),
      ZRANGE: ({ key, rank }) => engine.call("ZRANGE", key, rank, rank + 9),
      ZREM: ({ key, member }) => engine.call("ZREM", key, member),
    }),
  };
}

async function indexedBy(index: string): Promise<Contender> {
  const { engine } = await startEngine();
  engine.run(`:index ${index}`);
  return ours(engine);
}

/** The engine on Redis's terms: each batch is one pipeline, encoded beforehand, whose replies are not parsed. */
async function pipelined(): Promise<Contender> {
  const { engine } = await startEngine();
  let latest: Uint8Array = new Uint8Array();
  const connection = engine.connect((bytes) => {
    latest = bytes;
  });
  const time: Contender["time"] = (command, batch) => {
    const bytes = encode(batch.map((operation) => [command, ...argumentsOf(command, operation)]));
    const start = performance.now();
    connection.write(bytes);
    return performance.now() - start;
  };
  return {
    load: ours(engine).load,
    time,
    answer(command, operation) {
      time(command, [operation]);
      return new ReplyReader().read(latest, 0, "reply");
    },
  };
}

/** It has no keys, so it takes only plans with one. */
function bareSkiplist(): Contender {
  const set = new SortedSet();
  return {
    load(_key, members, scores) {
      for (const [i, member] of members.entries()) set.add(member, scores[i] as number);
    },
    ...acting({
      ZADD: ({ score, member }) => set.add(member, score),
      ZINCRBY: ({ score, member }) => set.incrBy(score, member),
      ZSCORE: ({ member }) => set.score(member),
      ZRANK: ({ member }) => set.rank(member),
      ZRANGE: ({ rank }) => set.range(rank, rank + 9),
      ZREM: ({ member }) => set.rem(member),
    }),
  };
}

async function mock(): Promise<Contender> {
  const redis: Mock = new (await import(`${location.origin}/ioredis-mock.js`)).default();
  return {
    load: (key, members, scores) => redis.zadd?.(key, ...members.flatMap((member, i) => [scores[i] as number, member])),
    async time(command, batch) {
      const name = command.toLowerCase();
      const calls = batch.map((operation) => argumentsOf(command, operation));
      const start = performance.now();
      for (const args of calls) await redis[name]?.(...args);
      return performance.now() - start;
    },
    answer: (command, operation) => redis[command.toLowerCase()]?.(...argumentsOf(command, operation)),
  };
}

export const contenders = {
  skiplist: () => indexedBy("skiplist"),
  rbtree: () => indexedBy("rbtree"),
  btree: () => indexedBy("btree"),
  pipelined,
  "redis-sorted-set": bareSkiplist,
  "ioredis-mock": mock,
};
