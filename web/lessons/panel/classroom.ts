import type { Host } from "../../element/lesson.ts";
import type { Player } from "../../player/player.ts";
import { canBeStaged } from "../../session/entries.ts";
import type { Entry } from "../../session/index.ts";
import type { Start } from "../../stage/index.ts";
import type { Block, Exercise, Lesson, Page, Snippet } from "../types.ts";
import { Workbench } from "../workbench.ts";
import { progressOf, remember } from "./progress.ts";

/** An open lesson's workspace, which is never saved, and where its commands are shown. */
export class Classroom {
  readonly bench: Workbench;
  /** Stands under the block that last ran, wherever the stage is out of sight. */
  readonly player = document.createElement("zset-player") as Player;
  /** The block whose command is on stage. */
  active: Block | undefined;
  readonly replies = new Map<Block, Entry[]>();
  private staged: { entry: Entry; cue: Start } | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly host: Host,
    readonly lesson: Lesson,
    private readonly changed: () => void,
  ) {
    this.bench = new Workbench(host.openSession());
    this.bench.session.subscribe(changed);
    this.player.addEventListener("stage-step", changed);
  }

  get stageHidden(): boolean {
    const { stage } = this.host.playground;
    return !stage || getComputedStyle(stage).visibility === "hidden";
  }

  /** Whether the player belongs under a block now. */
  playsUnder(block: Block): boolean {
    return this.active === block && this.staged !== undefined && this.stageHidden;
  }

  textOf(block: Snippet | Exercise): string {
    return progressOf(this.lesson).drafts[this.draftKey(block)] ?? ("script" in block ? block.script : block.start);
  }

  /** Undefined goes back to the lesson's own text. */
  edit(block: Snippet | Exercise, text: string | undefined): void {
    remember(this.lesson, ({ drafts }) => Object.assign(drafts, { [this.draftKey(block)]: text }));
    this.changed();
  }

  /** Work on the one workspace takes turns. A failure goes to the playground's banner. */
  async inTurn(work: () => Promise<unknown>): Promise<void> {
    this.queue = this.queue.then(work).catch(this.host.playground.report);
    await this.queue;
    this.changed();
  }

  /** Work in a workspace that nobody sees. */
  async aside<Value>(work: (bench: Workbench) => Promise<Value>): Promise<Value> {
    const bench = new Workbench(this.host.openSession());
    return work(bench).finally(() => bench.close());
  }

  /** Shows the data that a block starts from. */
  async prepare(page: Page, index = 0): Promise<void> {
    [this.active, this.staged] = [undefined, undefined];
    await this.bench.replay(page, index);
    await this.host.playground.stage?.rest();
  }

  /** Runs a snippet after those above it, as they now read. */
  async runSnippet(page: Page, snippet: Snippet): Promise<void> {
    const runs = await this.bench.replay(page, page.blocks.indexOf(snippet) + 1, (block) => this.textOf(block));
    for (const [index, entries] of runs.entries()) {
      const block = page.blocks[index];
      if (block?.type === "snippet") this.replies.set(block, entries);
    }
    await this.show(snippet, runs.at(-1) ?? []);
  }

  /** Puts the last of a block's commands that did something on stage. */
  async show(block: Block, entries: Entry[], cue: Start = {}): Promise<void> {
    const entry = entries.findLast(canBeStaged);
    [this.active, this.staged] = [block, entry && { entry, cue }];
    this.changed();
    await this.host.playground.present(entries, { ...cue, autoplay: cue.autoplay ?? !this.stageHidden });
    await this.loadPlayer();
  }

  async seek(step: number): Promise<void> {
    if (this.staged) this.staged.cue = { autoplay: false, step };
    const { stage } = this.host.playground;
    // The learner may have put another command on stage meanwhile.
    if (this.staged && stage?.entry !== this.staged.entry.id) await stage?.show(this.staged.entry.id, this.staged.cue);
    await stage?.querySelector<Player>("zset-player")?.seek(step, true);
    if (this.player.isConnected) await this.player.seek(step, true);
  }

  async loadPlayer(): Promise<void> {
    if (!this.staged || !this.stageHidden) return;
    const { entry, cue } = this.staged;
    const shown = await this.player.load((fit) => this.bench.session.storyboard(entry.id, fit), {
      autoplay: true,
      ...cue,
    });
    if (!shown) this.staged = undefined;
    this.changed();
  }

  close(): void {
    this.bench.close();
  }

  private draftKey(block: Snippet | Exercise): string {
    const page = this.lesson.pages.find(({ blocks }) => blocks.includes(block));
    return [page?.title.en, page?.blocks.indexOf(block), "script" in block ? block.script : block.answer].join("\n");
  }
}
