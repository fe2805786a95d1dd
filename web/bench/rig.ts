import { readFile } from "node:fs/promises";
import { cpus } from "node:os";
import { join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import { bundle } from "../build/bundle.ts";
import { dist, root } from "../build/paths.ts";
import { launchOptions } from "../test/support/browser.ts";
import { serve } from "../test/support/server.ts";
import { processorTime } from "./clock.ts";
import type { bench as pageSide } from "./page.ts";

declare global {
  const bench: typeof pageSide;
}

export interface Options {
  rounds: number;
  /** Where to run the workloads. */
  sides: RegExp;
  cpu: boolean;
}

export interface Rig extends Options {
  urlOf(name: keyof typeof pages): string;
  /** Opens one of `pages` with an empty cache, for as long as it is used. */
  open<Result>(name: keyof typeof pages, use: (page: Page) => Promise<Result>): Promise<Result>;
  /** Opens one until the rig is closed. */
  keep(name: keyof typeof pages): Promise<Page>;
  /** The milliseconds that the work reports, or under --cpu the processor time of some processes, by default the pages'. */
  time(work: () => Promise<number>, pids?: number[]): Promise<number>;
  atClose(cleanUp: () => Promise<void>): void;
  close(): Promise<void>;
}

/** A row of a table. It measures, and returns the cells that follow its name. */
export interface Row {
  name: string;
  measure(rig: Rig): Promise<string[]>;
}

export interface Table {
  columns: string[];
  /** Whether its cells are words rather than figures. */
  prose?: boolean;
  rows: Row[];
}

// Its browser build asks for modules that it does not use.
const mock = "<script>globalThis.require = () => ({});</script>";
const replied = "then(() => performance.now())";
const pages = {
  bench: `${mock}<script type="module" src="bench.js"></script><body>`,
  firstEngine: `<script>replied = import("./engine.js").then((m) => m.createEngine()).then((e) => e.call("ZADD", "k", 1, "a")).${replied}</script>`,
  firstWidget: `<zset-playground><pre>ZADD k 1 a</pre></zset-playground><script type="module" src="zset-playground.js"></script>
    <script>replied = new Promise((resolve) => addEventListener("zset-result", resolve)).${replied}</script>`,
  firstMock: `${mock}<script>replied = import("./ioredis-mock.js").then((m) => new m.default().zadd("k", 1, "a")).${replied}</script>`,
};

export async function startRig(options: Options): Promise<Rig> {
  const { rounds, cpu } = options;
  // An isolated page has a clock of 5 µs rather than 100.
  const site = await serve(dist, {
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-embedder-policy": "require-corp",
  });
  site.put("bench.js", await bundle("web/bench/page.ts"));
  site.put("ioredis-mock.js", await readFile(join(root, "node_modules/ioredis-mock/browser.js")));
  const browser = await chromium.launch(launchOptions());
  const devTools = await browser.newBrowserCDPSession();
  const cleanUps = [() => browser.close(), () => site.close()];
  console.log(
    `${cpus().length} cores of ${cpus()[0]?.model}, Chromium ${browser.version()}, medians of ${rounds} rounds.`,
  );

  const urlOf: Rig["urlOf"] = (name) => site.put(`${name}.html`, `<!doctype html><html lang="en">${pages[name]}`);

  async function keep(name: keyof typeof pages): Promise<Page> {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    page.on("pageerror", (error) => console.error(error));
    await page.goto(urlOf(name));
    return page;
  }

  async function renderers(): Promise<number[]> {
    const { processInfo } = await devTools.send("SystemInfo.getProcessInfo");
    return processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  }

  return {
    ...options,
    urlOf,
    keep,
    async open(name, use) {
      const page = await keep(name);
      return use(page).finally(() => page.close());
    },
    time: async (work, pids) => (cpu ? processorTime(pids ?? (await renderers()), work) : work()),
    atClose: (cleanUp) => cleanUps.push(cleanUp),
    async close() {
      for (const cleanUp of cleanUps) await cleanUp();
    },
  };
}

export async function repeat<Result>(count: number, measure: (round: number) => Promise<Result>): Promise<Result[]> {
  const results = [];
  for (let round = 0; round < count; round++) results.push(await measure(round));
  return results;
}

export function median(values: number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] as number) + (sorted[sorted.length >> 1] as number)) / 2;
}

export const figure = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 3 });
