import { execFile, execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { buildGo, findRedis } from "../../build/programs.ts";
import { root } from "../support/index.ts";

function findPython() {
  if (process.env.REDIS_PY_PYTHON) return process.env.REDIS_PY_PYTHON;
  const prefix = join(root, "build/redis-py");
  const python = join(prefix, "bin/python");
  if (!existsSync(python)) {
    const args = ["create", "-y", "-p", prefix, "--override-channels", "-c", "conda-forge", "redis-py=7.4.0"];
    execFileSync("micromamba", args);
  }
  return python;
}

/** The paths of the programs under test, which are installed or built first if they must be. */
export function findPrograms() {
  const redis = dirname(findRedis());
  return {
    cli: join(redis, "redis-cli"),
    benchmark: join(redis, "redis-benchmark"),
    python: findPython(),
    serve: buildGo("./cmd/serve", "serve"),
    goRedis: buildGo("./web/test/live/goredis", "goredis"),
  };
}

/** Runs a program to its end. `text` is all that it printed. */
export function run(program, args, input = "", timeout = 100_000): Promise<{ text: string; failed: boolean }> {
  return new Promise((resolve) => {
    const child = execFile(program, args, { timeout, maxBuffer: 64 << 20 }, (error, out, err) =>
      resolve({ text: (out + err).trim(), failed: error !== null }),
    );
    child.stdin.on("error", () => {}).end(input);
  });
}
