import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { root } from "../build/paths.ts";
import { argumentsOf, type Contender, encode } from "./plan.ts";

const lastReply = "end of batch\r\n";

/** A Redis 8.8 of our own on a unix socket. A batch is encoded beforehand and its replies are not parsed. */
export async function withNativeRedis<Result>(use: (redis: Contender) => Promise<Result>): Promise<Result> {
  const program = execFileSync("go", ["run", "./cmd/findredis", "8.8.0", "REDIS_SERVER"], {
    cwd: root,
    encoding: "utf8",
  }).trim();
  const folder = await mkdtemp(join(tmpdir(), "zset-bench-"));
  const path = join(folder, "redis.sock");
  const server = spawn(program, ["--port", "0", "--unixsocket", path, "--save", ""], { cwd: folder, stdio: "ignore" });
  try {
    while (!existsSync(path)) {
      if (server.exitCode !== null) throw new Error(`${program} did not start`);
      await setTimeout(20);
    }
    const socket = connect(path);
    await once(socket, "connect");
    const pipeline = (commands: (string | number)[][]): Promise<number> =>
      new Promise((resolve, reject) => {
        const bytes = encode([...commands, ["ECHO", lastReply.trim()]]);
        let tail = "";
        socket.removeAllListeners().on("error", reject);
        socket.on("data", (chunk: Buffer) => {
          tail = (tail + chunk.subarray(-lastReply.length).toString()).slice(-lastReply.length);
          if (tail === lastReply) resolve(performance.now() - start);
        });
        const start = performance.now();
        socket.write(bytes);
      });
    return await use({
      load: (key, members, scores) => pipeline(members.map((member, i) => ["ZADD", key, scores[i] as number, member])),
      time: (command, batch) => pipeline(batch.map((operation) => [command, ...argumentsOf(command, operation)])),
    }).finally(() => socket.destroy());
  } finally {
    server.kill();
    await rm(folder, { recursive: true, force: true });
  }
}
