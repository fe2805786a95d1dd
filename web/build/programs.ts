import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { root } from "./paths.ts";

/** Runs Go in the repository's root, and gives what it printed. */
export function go(args: string[], env: Record<string, string> = {}): string {
  return execFileSync("go", args, { cwd: root, env: { ...process.env, ...env }, encoding: "utf8" }).trim();
}

/** Builds a Go command, and gives the program's path. */
export function buildGo(folder: string, name: string): string {
  const program = join(root, "build", name);
  go(["build", "-o", program, folder]);
  return program;
}

/** The path of the reference redis-server. Its redis-cli and redis-benchmark are beside it. */
export function findRedis(): string {
  return go(["run", "./cmd/findredis", "8.8.0", "REDIS_SERVER"]);
}
