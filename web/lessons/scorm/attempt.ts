import { type Grade, type Progress, readProgress, scoreOf } from "../progress.ts";
import type { Lesson } from "../types.ts";
import { type Draft, resumedProgress, suspendData } from "./suspend-data.ts";

/** The part of SCORM 1.2's API that a package needs. Its calls answer "true" or "false". */
export interface Lms {
  LMSInitialize(empty: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ""): string;
  LMSFinish(empty: ""): string;
}

/** What the learner must be told. */
export type Warning = "lmsRefused" | "keptHere" | "notKept";

/** Typing is sent in batches. */
const commitMilliseconds = 2000;

const succeeded = (answer: string): boolean => String(answer) === "true";

function timespan(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

/** One sitting of a learner. The LMS holds the progress, since the browser may be shared or another one next time. */
export class Attempt {
  private readonly progress: Map<Lesson, Progress>;
  /** Of this learner's drafts that the LMS has no room for, in the browser's storage. */
  private readonly storageKey: string;
  private readonly began = performance.now();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private finished = false;

  /** Undefined if the LMS refuses. */
  static begin(lms: Lms, lessons: Lesson[], warn: (warning: Warning) => void): Attempt | undefined {
    return succeeded(lms.LMSInitialize("")) ? new Attempt(lms, lessons, warn) : undefined;
  }

  private constructor(
    private readonly lms: Lms,
    lessons: Lesson[],
    private readonly warn: (warning: Warning) => void,
  ) {
    this.storageKey = `zset-playground:scorm:${lms.LMSGetValue("cmi.core.student_id")}:${lessons[0]?.id}`;
    this.progress = resumedProgress(lessons, lms.LMSGetValue("cmi.suspend_data"), this.keptHere());
    lms.LMSSetValue("cmi.core.exit", "suspend");
  }

  private keptHere(): string | undefined {
    try {
      return localStorage.getItem(this.storageKey) ?? undefined;
    } catch {
      return undefined;
    }
  }

  private keepHere(drafts: Draft[]): void {
    try {
      if (drafts.length === 0) return void localStorage.removeItem(this.storageKey);
      localStorage.setItem(this.storageKey, JSON.stringify(drafts));
      this.warn("keptHere");
    } catch {
      if (drafts.length > 0) this.warn("notKept");
    }
  }

  /** The lesson that the learner was last in. */
  get lesson(): Lesson | undefined {
    return [...this.progress.keys()][Number(this.lms.LMSGetValue("cmi.core.lesson_location")) - 1];
  }

  read(lesson: Lesson): Progress {
    return this.progress.get(lesson) ?? readProgress(lesson, null);
  }

  write(lesson: Lesson, progress: Progress): void {
    this.progress.set(lesson, progress);
    this.lms.LMSSetValue("cmi.core.lesson_location", String([...this.progress.keys()].indexOf(lesson) + 1));
    this.timer ??= setTimeout(() => this.commit(), commitMilliseconds);
  }

  /** Reports an answer, and the score over all the lessons. */
  graded({ lesson, exercise, right }: Grade): void {
    const { lms } = this;
    const scores = [...this.progress].map(([each, progress]) => scoreOf(each, progress));
    const total = (name: "solved" | "total"): number => scores.reduce((sum, score) => sum + score[name], 0);
    const share = Math.round((10_000 * total("solved")) / total("total")) / 100;
    // Points that were earned stay, even if the LMS has lost the progress behind them.
    const values = { min: 0, max: 100, raw: Math.max(share, Number(lms.LMSGetValue("cmi.core.score.raw")) || 0) };
    const kept = Object.entries(values).map(([name, value]) => lms.LMSSetValue(`cmi.core.score.${name}`, `${value}`));
    if (!kept.every(succeeded)) this.warn("lmsRefused");
    // An LMS need not keep interactions, so a refusal is no failure.
    const interaction = `cmi.interactions.${Number(lms.LMSGetValue("cmi.interactions._count")) || 0}`;
    lms.LMSSetValue(`${interaction}.id`, `${lesson.replace(/[^\w-]/g, "_").slice(0, 200)}-${exercise}`);
    lms.LMSSetValue(`${interaction}.result`, right ? "correct" : "wrong");
    this.commit();
  }

  finish(): void {
    if (this.finished) return;
    this.lms.LMSSetValue("cmi.core.session_time", timespan(performance.now() - this.began));
    this.commit();
    this.finished = true;
    this.lms.LMSFinish("");
  }

  commit(): void {
    const { lms } = this;
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.finished) return;
    const done = [...this.progress].every(([lesson, progress]) => scoreOf(lesson, progress).done);
    // The LMS may have given its own verdict, from a mastery score.
    const settled = ["passed", "completed"].includes(lms.LMSGetValue("cmi.core.lesson_status"));
    const { data, leftOut } = suspendData(this.progress);
    this.keepHere(leftOut);
    const answers = [
      lms.LMSSetValue("cmi.suspend_data", data),
      settled ? "true" : lms.LMSSetValue("cmi.core.lesson_status", done ? "completed" : "incomplete"),
      lms.LMSCommit(""),
    ];
    if (!answers.every(succeeded)) this.warn("lmsRefused");
  }
}
