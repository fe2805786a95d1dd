import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { buildGo, findRedis } from "../build/programs.ts";
import { ReplyReader } from "../engine/replies.ts";
import { argumentsOf, type Command, type Contender, encode } from "./plan.ts";

/** A native server of our own, on a unix socket. */
export interface Server {
  pid: number;
  /** Gives the milliseconds that the commands took. They are encoded beforehand and their replies are not parsed. */
  pipeline(commands: Command[]): Promise<number>;
  ask(command: Command): Promise<unknown>;
  stop(): Promise<void>;
}

const lastReply = "end of batch\r\n";

async function start(program: string, flags: string[]): Promise<Server> {
  const folder = await mkdtemp(join(tmpdir(), "zset-bench-"));
  const path = join(folder, "server.sock");
  const server = spawn(program, [...flags, path], { cwd: folder, stdio: "ignore" });
  process.once("exit", () => server.kill());
  while (!existsSync(path)) {
    if (server.exitCode !== null) throw new Error(`${program} did not start`);
    await setTimeout(20);
  }
  const socket = connect(path);
  await once(socket, "connect");
  const pipeline = (commands: Command[], kept?: Buffer[]): Promise<number> =>
    new Promise((resolve, reject) => {
      const bytes = encode([...commands, ["ECHO", lastReply.trim()]]);
      let tail = "";
      socket.removeAllListeners().on("error", reject);
      socket.on("data", (chunk: Buffer) => {
        kept?.push(chunk);
        tail = (tail + chunk.subarray(-lastReply.length).toString()).slice(-lastReply.length);
        if (tail === lastReply) resolve(performance.now() - begun);
      });
      const begun = performance.now();
      socket.write(bytes);
    });
  return {
    pid: server.pid as number,
    pipeline,
    async ask(command) {
      const chunks: Buffer[] = [];
      await pipeline([command], chunks);
      return new ReplyReader().read(Buffer.concat(chunks), 0, "reply");
    },
    async stop() {
      socket.destroy();
      server.kill();
      await rm(folder, { recursive: true, force: true });
    },
  };
}

export function startRedis(): Promise<Server> {
  return start(findRedis(), ["--port", "0", "--save", "", "--unixsocket"]);
}

export function startNativeEngine(): Promise<Server> {
  return start(buildGo("./cmd/nativeengine", "nativeengine"), []);
}

export async function withRedis<Result>(use: (redis: Server) => Promise<Result>): Promise<Result> {
  const redis = await startRedis();
  return use(redis).finally(redis.stop);
}

export function asContender({ pipeline, ask }: Server): Contender {
  return {
    load: (key, members, scores) => pipeline(members.map((member, i) => ["ZADD", key, scores[i] as number, member])),
    time: (command, batch) => pipeline(batch.map((operation) => [command, ...argumentsOf(command, operation)])),
    answer: (command, operation) => ask([command, ...argumentsOf(command, operation)]),
  };
}
