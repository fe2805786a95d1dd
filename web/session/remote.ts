import type { Argument } from "../engine/engine.d.ts";
import type { Deliveries } from "../engine/instance.ts";
import { ReplyReader } from "../engine/replies.ts";
import type { JobReport, RequestName, Update } from "../wire.gen.ts";
import { Crash } from "./errors.ts";
import { Foresight, type Question } from "./foresight.ts";
import { currentProcess, type Process } from "./process.ts";
import { ScriptCopy } from "./script.ts";
import { Task } from "./task.ts";
import type { Progress } from "./types.ts";

export interface RemoteListener {
  /** The clients that consoles speak as. */
  consoles(): number[];
  delivered(deliveries: Deliveries): void;
  progressed(): void;
  lost(): void;
  rebuilt(update: Update): void;
}

export type OnUpdate = (update: Update) => void;

const firstClient = 1;
const luaPollMilliseconds = 200;
let lastWorkspace = 0;

/** A workspace in the module. It takes one change at a time, and is rebuilt from its script after a crash. */
export class Remote {
  script = new ScriptCopy();
  readonly tasks = new Set<Task>();
  private readonly id = ++lastWorkspace;
  private readonly foresight = new Foresight();
  private opened: Promise<Process> | undefined;
  private attached = new Set<number>();
  private queue: Promise<unknown> = Promise.resolve();
  private wantsLua = false;
  private wakers: (() => void)[] = [];

  constructor(
    private readonly seed: string,
    private readonly listener: RemoteListener,
    private readonly frozenAt?: number,
  ) {}

  get started(): boolean {
    return this.opened !== undefined;
  }

  get progress(): Progress | undefined {
    return [...this.tasks].findLast((task) => task.progress)?.progress;
  }

  /** Does work once all that was asked for earlier is done. */
  inTurn<Result>(work: (process: Process) => Promise<Result>): Promise<Result> {
    const result = this.afterTurns(work);
    this.queue = result.catch(() => {});
    return result;
  }

  /** Likewise for work that changes nothing, so that several questions can travel together. */
  afterTurns<Result>(work: (process: Process) => Promise<Result>): Promise<Result> {
    return this.queue.then(() => this.atOnce(work));
  }

  /** Does work that changes nothing, even between a job's turns. A Worker found dead costs it only time. */
  async atOnce<Result>(work: (process: Process) => Promise<Result>, retries = 2): Promise<Result> {
    try {
      this.opened ??= this.open();
      const process = await this.opened;
      await this.attach(process);
      return await work(process);
    } catch (error) {
      if (error instanceof Crash && !error.begun && retries > 0) return this.atOnce(work, retries - 1);
      throw error;
    }
  }

  async ask<Value>(process: Process, name: RequestName, args: Argument[] = []): Promise<Value> {
    const foreseen = this.foresight.take([name, ...args]);
    if (foreseen) return foreseen as Value;
    if (this.wantsLua && (name === "step" || name === "tick")) await this.awaitLua(process);
    const { unread, deliveries, wantsLua } = await process.request([name, this.id, ...args]);
    if (deliveries) this.listener.delivered(deliveries);
    this.wantsLua ||= wantsLua;
    return new ReplyReader().read(unread, 0, "wire") as Value;
  }

  async change(
    process: Process,
    name: RequestName,
    args: Argument[],
    onUpdate: OnUpdate,
    questions: Question[] = [],
  ): Promise<Update> {
    this.foresight.forget();
    const changing = this.ask<Update>(process, name, args);
    for (const question of questions) {
      const [asked, ...about] = question;
      this.foresight.expect(question, this.ask(process, asked, about));
    }
    const update = await changing;
    this.script.apply(update);
    if (update.lost > 0) process.irreplaceable.add(this.id);
    else process.irreplaceable.delete(this.id);
    onUpdate(update);
    if (update.results.some((result) => result.woken)) this.wake();
    return update;
  }

  /** Runs a task to its end. While it waits for a blocked client, others have their turns. Undefined if it never began. */
  async perform(task: Task, onUpdate: OnUpdate, exclusive = true): Promise<JobReport | undefined> {
    let woken: Promise<void> | undefined;
    const turn = async (process: Process): Promise<JobReport | undefined> => {
      if (task.process && task.process !== process) throw new Crash(true);
      if (task.stopped && !task.process) return undefined;
      const report = await task.advance(
        process,
        (to, name, args) => this.change(to, name, args, onUpdate, task.process ? [] : task.questions),
        () => this.listener.progressed(),
      );
      if (report.state === "waiting") woken = new Promise((resolve) => this.wakers.push(resolve));
      return report;
    };
    this.tasks.add(task);
    try {
      for (;;) {
        const report = await (exclusive ? this.inTurn(turn) : this.atOnce(turn));
        if (report?.state !== "waiting") return report;
        if (!task.stopped) await woken;
      }
    } finally {
      this.tasks.delete(task);
    }
  }

  /** Lets the tasks that wait look again. */
  wake(): void {
    for (const waker of this.wakers.splice(0)) waker();
  }

  async drop(process: Process): Promise<void> {
    process.onDeath.delete(this.lose);
    process.irreplaceable.delete(this.id);
    this.opened = undefined;
    await this.ask(process, "drop");
  }

  /** Paces the turns of work that waits for Lua, which can still be stopped. */
  private async awaitLua(process: Process): Promise<void> {
    this.wantsLua = false;
    await Promise.race([process.startLua(), new Promise((resolve) => setTimeout(resolve, luaPollMilliseconds))]);
  }

  private readonly lose = (): void => {
    this.opened = undefined;
    this.listener.lost();
    this.wake();
  };

  private async attach(process: Process): Promise<void> {
    const fresh = this.listener.consoles().filter((client) => !this.attached.has(client));
    for (const client of fresh) this.attached.add(client);
    await Promise.all(fresh.map((client) => this.ask(process, "attach", [client])));
  }

  private async open(): Promise<Process> {
    const process = await currentProcess().catch((error: unknown) => {
      this.opened = undefined;
      throw error;
    });
    process.onDeath.add(this.lose);
    this.attached = new Set();
    const clock = this.frozenAt === undefined ? [] : [this.frozenAt];
    await Promise.all([
      this.ask(process, "open", [this.seed, 1, ...clock]),
      this.attach(process),
      this.rebuild(process),
    ]);
    return process;
  }

  /** The copy of the script is replaced only at the end, in case of another crash on the way. */
  private async rebuild(process: Process): Promise<void> {
    const rebuilt = new ScriptCopy();
    // As bytes, since the module would reserve three for each character.
    const text = new TextEncoder().encode(this.script.body && this.script.text());
    const task = new Task("run", [firstClient, text, "recover", ""], "recover");
    let last!: Update;
    this.tasks.add(task);
    try {
      await task.advance(
        process,
        async (to, name, args) => {
          last = await this.ask<Update>(to, name, args);
          rebuilt.apply(last);
          return last;
        },
        () => this.listener.progressed(),
      );
    } finally {
      this.tasks.delete(task);
    }
    this.script = rebuilt;
    this.listener.rebuilt(last);
  }
}
