import type { Argument } from "../engine/engine.d.ts";
import type { JobReport, Update } from "../wire.gen.ts";
import type { Question } from "./foresight.ts";
import type { Process } from "./process.ts";
import type { Progress } from "./types.ts";

const noticeableMilliseconds = 150;
/** How long a stop waits for a single command before it kills the Worker. */
const graceMilliseconds = 700;
let lastJob = 0;

export type Send = (process: Process, name: TaskName | "step" | "stop", args: Argument[]) => Promise<Update>;
type TaskName = "run" | "recall" | "export";

/** One of the module's jobs, from the page's side: its turns, its progress and its stop. */
export class Task {
  stopped = false;
  /** Where its job lives, once that has had a turn. */
  process: Process | undefined;
  /** Undefined unless it is running, and has been for long enough to notice. */
  progress: Progress | undefined;
  private readonly job = ++lastJob;
  private running: Process | undefined;
  private latest: Progress;

  constructor(
    private readonly name: TaskName,
    private readonly args: Argument[],
    kind: Progress["kind"],
    /** What is likely to be asked next, if its first turn is its last. */
    readonly questions: Question[] = [],
  ) {
    this.latest = { kind, fraction: undefined, stoppable: kind !== "recover" };
  }

  stop(): void {
    if (this.stopped || !this.latest.stoppable) return;
    this.stopped = true;
    this.latest = { ...this.latest, stoppable: false };
    this.running?.killIfStuck(graceMilliseconds);
  }

  /** Gives the job turns until it is over or waits. */
  async advance(process: Process, send: Send, onProgress: () => void): Promise<JobReport> {
    const show = (progress: Progress | undefined): void => {
      this.progress = progress;
      onProgress();
    };
    // Drawing after every turn would take longer than the turns, so the pause starts when the drawing has ended.
    let timer = setTimeout(() => refresh(), noticeableMilliseconds);
    const refresh = (): void => {
      show(this.latest);
      timer = setTimeout(() => {
        timer = setTimeout(refresh, noticeableMilliseconds);
      });
    };
    this.running = process;
    try {
      for (;;) {
        const turn = [this.job, process.sliceMilliseconds];
        const { job } = await (this.process
          ? send(process, this.stopped ? "stop" : "step", turn)
          : send(process, this.name, [...turn, ...this.args]));
        this.process = process;
        if (job.state !== "running") return job;
        this.latest = {
          kind: job.kind,
          fraction: job.done / Math.max(job.total, 1),
          stoppable: job.kind !== "recover",
        };
      }
    } finally {
      this.running = undefined;
      clearTimeout(timer);
      if (this.progress) show(undefined);
    }
  }
}
