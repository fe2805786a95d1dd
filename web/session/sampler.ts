import type { Log } from "./log.ts";
import type { Entry } from "./types.ts";

/** Connections can be far quicker than drawing or saving, so they cause either no more often than this. */
export const floodMilliseconds = 250;
/** A burst of this many commands is listed whole. */
const burst = 200;
/** How many more are listed in each period while commands keep coming. */
const trickle = 5;

/** Lets a sample of the connections' commands into the consoles, always ending with the latest. */
export class Sampler {
  private allowance = burst;
  private held: { log: Log; entry: Entry } | undefined;
  private resting = false;
  private missed = false;

  constructor(private readonly publish: () => void) {}

  add(log: Log, entry: Entry): void {
    this.held?.log.add([], 1);
    this.held = { log, entry };
    if (this.allowance === 0 && !entry.waiting) return;
    this.allowance = Math.max(this.allowance - 1, 0);
    this.release();
  }

  /** Lists the latest command, before anything that came after it. */
  release(): void {
    this.held?.log.add([this.held.entry]);
    this.held = undefined;
  }

  /** Publishes now, or when the period ends. */
  changed(): void {
    this.missed = this.resting;
    if (this.resting) return;
    this.resting = true;
    this.release();
    this.publish();
    setTimeout(() => {
      this.resting = false;
      this.allowance = this.missed ? Math.min(this.allowance + trickle, burst) : burst;
      if (this.missed) this.changed();
    }, floodMilliseconds);
  }
}
