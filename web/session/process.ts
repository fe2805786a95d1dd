import { loadLua, loadWasm } from "zset:wasm";
import type { Request } from "../engine/instance.ts";
import { type Channel, type ChannelListener, pageChannel, workerChannel } from "./channels.ts";
import { Crash, SessionError } from "./errors.ts";
import type { Answer, Report } from "./protocol.ts";

interface Pending {
  request: Request;
  resolve(answer: Answer): void;
  reject(crash: Crash): void;
}

/** An idle Worker that takes longer than twice this to begin a batch is taken for dead. */
const silenceMilliseconds = 1500;

/** The page's one instance of the module, until it dies. It has one batch of requests in flight. */
export class Process implements ChannelListener {
  alive = true;
  readonly onDeath = new Set<() => void>();
  /** The workspaces that hold changes which a restart would lose. */
  readonly irreplaceable = new Set<number>();
  private channel!: Channel;
  private queued: Pending[] = [];
  private inFlight: Pending[] = [];
  private begun = false;
  private lua: Promise<void> | undefined;
  private silence: ReturnType<typeof setTimeout> | undefined;

  static async start(module: Promise<WebAssembly.Module>): Promise<Process> {
    const process = new Process();
    process.channel = await workerChannel(module, process).catch(async () => pageChannel(await module, process));
    return process;
  }

  get sliceMilliseconds(): number {
    return this.channel.sliceMilliseconds;
  }

  request(request: Request): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (!this.alive) return reject(new Crash(false));
      if (this.queued.push({ request, resolve, reject }) === 1) queueMicrotask(() => this.sendQueued());
    });
  }

  /** Fetches Lua and sends it on. Work that paused for it then goes on, or fails with the reason. */
  startLua(): Promise<void> {
    luaModule ??= loadLua();
    this.lua ??= luaModule
      .catch((cause: unknown) => {
        console.error(`zset-playground: ${cause}`);
        luaModule = undefined;
        return undefined;
      })
      .then((compiled) => {
        this.lua = undefined;
        this.channel.startLua(compiled);
      });
    return this.lua;
  }

  /** Kills it if the batch that is now in flight has not ended by then, unless finished work would go with it. */
  killIfStuck(milliseconds: number): void {
    const batch = this.inFlight;
    if (batch.length === 0) return;
    setTimeout(() => this.inFlight === batch && this.irreplaceable.size === 0 && this.died(), milliseconds);
  }

  report(report: Report): void {
    clearTimeout(this.silence);
    this.begun = true;
    if (report.type !== "answers" || !this.alive) return;
    for (const [index, answer] of report.answers.entries()) this.inFlight[index]?.resolve(answer);
    this.inFlight = this.inFlight.slice(report.answers.length);
    if (report.failure !== undefined) {
      console.error(`zset-playground: ${report.failure}`);
      this.died();
    }
    this.sendQueued();
  }

  died(): void {
    if (!this.alive) return;
    this.alive = false;
    this.channel.close();
    for (const { reject } of this.inFlight) reject(new Crash(this.begun));
    for (const { reject } of this.queued) reject(new Crash(false));
    for (const listener of this.onDeath) listener();
  }

  private sendQueued(): void {
    if (this.inFlight.length > 0 || this.queued.length === 0 || !this.alive) return;
    [this.inFlight, this.queued, this.begun] = [this.queued, [], false];
    // Two waits, since after the page itself has stalled a timer may run before the message that it awaits.
    this.silence = setTimeout(() => {
      this.silence = setTimeout(() => this.died(), silenceMilliseconds);
    }, silenceMilliseconds);
    this.channel.send(this.inFlight.map(({ request }) => request));
  }
}

let module: Promise<WebAssembly.Module> | undefined;
let luaModule: Promise<WebAssembly.Module> | undefined;
let latest: Promise<Process> | undefined;

/** The living process, which is started if there is none. */
export function currentProcess(): Promise<Process> {
  module ??= loadWasm();
  latest ??= Process.start(module).then(
    (process) => {
      process.onDeath.add(() => {
        latest = undefined;
      });
      return process;
    },
    (cause: unknown) => {
      module = latest = undefined;
      throw new SessionError("cannotStart", cause instanceof Error ? cause.message : String(cause));
    },
  );
  return latest;
}

/** Lets the module load while the page draws. A failure is left for the first call to meet. */
export function warmUp(): void {
  currentProcess().catch(() => {});
}
