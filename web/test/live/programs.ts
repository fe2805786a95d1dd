import { execFile, execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { root } from "../support/index.ts";

const call = (program, ...args) => execFileSync(program, args, { cwd: root, encoding: "utf8" });

function findPython() {
  if (process.env.REDIS_PY_PYTHON) return process.env.REDIS_PY_PYTHON;
  const prefix = join(root, "build/redis-py");
  const python = join(prefix, "bin/python");
  if (!existsSync(python)) {
    call("micromamba", "create", "-y", "-p", prefix, "--override-channels", "-c", "conda-forge", "redis-py=7.4.0");
  }
  return python;
}

function buildGo(folder, name) {
  const program = join(root, "build", name);
  call("go", "build", "-o", program, folder);
  return program;
}

/** The paths of the programs under test, which are installed or built first if they must be. */
export function findPrograms() {
  const redis = dirname(call("go", "run", "./cmd/findredis", "8.8.0", "REDIS_SERVER"));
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
