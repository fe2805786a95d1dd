import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { buildGo, findRedis } from "../build/programs.ts";
import { argumentsOf, type Command, type Contender, encode } from "./plan.ts";

/** A native server of our own, on a unix socket. */
export interface Server {
  pid: number;
  /** Gives the milliseconds that the commands took. They are encoded beforehand and their replies are not parsed. */
  pipeline(commands: Command[]): Promise<number>;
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
  return {
    pid: server.pid as number,
    pipeline: (commands) =>
      new Promise((resolve, reject) => {
        const bytes = encode([...commands, ["ECHO", lastReply.trim()]]);
        let tail = "";
        socket.removeAllListeners().on("error", reject);
        socket.on("data", (chunk: Buffer) => {
          tail = (tail + chunk.subarray(-lastReply.length).toString()).slice(-lastReply.length);
          if (tail === lastReply) resolve(performance.now() - begun);
        });
        const begun = performance.now();
        socket.write(bytes);
      }),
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

export async function withNativeRedis<Result>(use: (redis: Contender) => Promise<Result>): Promise<Result> {
  const { pipeline, stop } = await startRedis();
  return use({
    load: (key, members, scores) => pipeline(members.map((member, i) => ["ZADD", key, scores[i] as number, member])),
    time: (command, batch) => pipeline(batch.map((operation) => [command, ...argumentsOf(command, operation)])),
  }).finally(stop);
}
