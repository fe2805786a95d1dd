import type { Entry, Session, SessionEvent } from "../session/index.ts";
import type { Cue } from "../stage/index.ts";
import type { Desk } from "./desk.ts";

/** How long a command from outside keeps the stage while others keep coming. */
const turnMilliseconds = 2000;

function canBeStaged(entry: Entry): boolean {
  return entry.position > 0 && !entry.undone;
}

/** Decides what is on a desk's stage as its session goes on. */
export class Director {
  #queued?: Entry;
  #turn?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly session: Session,
    private readonly desk: Desk,
  ) {}

  /** Stages the last of these entries that did something. A mere typing mistake leaves the picture as it is. */
  async present(entries: readonly Entry[], cue: Cue = {}): Promise<void> {
    await this.desk.updateComplete;
    const { stage } = this.desk;
    const entry = entries.findLast(canBeStaged);
    this.#queued = undefined;
    if (entry) await stage?.show(entry.id, cue);
    else if (entries.length > 0 && entries.every(({ failed }) => failed)) await this.refresh();
    else await stage?.rest();
  }

  /** Reads the data again, and takes a command that has been undone off the stage. */
  async refresh(): Promise<void> {
    const { stage } = this.desk;
    const staged = this.session.state.entries.findLast(({ id }) => id === stage?.entry);
    await (staged?.undone ? stage?.rest() : stage?.refresh());
  }

  async notify(event: SessionEvent): Promise<void> {
    if (event.type === "data") await this.refresh();
    if (event.type !== "entry" || !canBeStaged(event.entry)) return;
    this.#queued = event.entry;
    if (this.#turn === undefined) this.#nextTurn();
  }

  #nextTurn(): void {
    const entry = this.#queued;
    this.#turn = entry && setTimeout(() => this.#nextTurn(), turnMilliseconds);
    if (entry) this.present([entry]).catch(() => this.desk.stage?.pause());
  }
}
