import { existsSync, readdirSync, readFileSync } from "node:fs";

function threadMilliseconds(path: string): number {
  try {
    return Number.parseInt(readFileSync(path, "utf8"), 10) / 1e6;
  } catch {
    return 0; // it has ended
  }
}

function byThread(pids: number[]): Map<string, number> {
  const paths = pids
    .filter((pid) => existsSync(`/proc/${pid}`))
    .flatMap((pid) => readdirSync(`/proc/${pid}/task`).map((id) => `/proc/${pid}/task/${id}/schedstat`));
  return new Map(paths.map((path) => [path, threadMilliseconds(path)]));
}

/** The milliseconds for which Linux ran the threads of some processes during a piece of work. */
export async function processorTime(pids: number[], work: () => Promise<unknown>): Promise<number> {
  const before = byThread(pids);
  await work();
  return [...byThread(pids)].reduce((sum, [path, now]) => sum + Math.max(now - (before.get(path) ?? 0), 0), 0);
}
