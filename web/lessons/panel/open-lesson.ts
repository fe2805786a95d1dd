import type { Host } from "../../element/lesson.ts";
import type { Pick } from "../../picture/picture.ts";
import type { Player } from "../../player/player.ts";
import { canBeStaged } from "../../session/entries.ts";
import type { Entry, Session } from "../../session/index.ts";
import type { Start } from "../../stage/index.ts";
import type { PictureChoice } from "../../wire.gen.ts";
import { blockKey, type Grade, type Kept, scoreOf, type Task, tasksOf } from "../progress.ts";
import { frozenClock, Runner } from "../runner.ts";
import type { Block, Lesson, Page, Snippet } from "../types.ts";
import { progressOf, remember } from "./storage.ts";
import { longestKept, overheard } from "./typed.ts";
import { lessonWords } from "./words.ts";

/** A removed playground may be put back, so its lesson's workspace lasts as long as it does. */
const workspaces = new FinalizationRegistry<Runner>((runner) => runner.close());

/** An open lesson's workspace, which is rebuilt for each page, and where its commands are shown. */
export class OpenLesson {
  readonly runner: Runner;
  /** The runner's session as the playground gets it, so all that is run through it is the learner's own. */
  readonly session: Session;
  /** Stands under the block that last ran, wherever the stage is out of sight. */
  readonly player = document.createElement("zset-player") as Player;
  /** The block whose command is on stage. */
  active: Block | undefined;
  readonly replies = new Map<Block, Entry[]>();
  private page: Page | undefined;
  private staged: { entry: Entry; start: Start } | undefined;
  /** Whether that command was last given to the player under its block, or to the stage. */
  private playsOnPage = false;
  private unsubscribe: (() => void) | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly host: Host,
    readonly lesson: Lesson,
    private readonly changed: () => void,
  ) {
    this.runner = new Runner(host.openSession());
    workspaces.register(this, this.runner, this);
    this.session = overheard(this.runner.session, () => this.keepTyped.bind(this, this.page));
    this.player.addEventListener("stage-step", changed);
    this.player.addEventListener("stage-spot", (event) => this.pickOnStage((event as CustomEvent<Pick>).detail));
  }

  private keepTyped(page: Page | undefined, commands: string): void {
    const block = page?.blocks.at(-1);
    const { playground } = this.host;
    if (commands.length > longestKept) playground.report(lessonWords[playground.locale]("tooLongToKeep"));
    else if (block?.type === "snippet") this.edit(block, `${this.textOf(block).trimEnd()}\n${commands}`.trimStart());
  }

  /** Only the stage can explore a key or offer commands, so a tap on a fold or a map goes there. */
  private pickOnStage(pick: Pick): void {
    const [{ playground }, { staged }, { moment }] = [this.host, this, this.player];
    const { stage } = playground;
    // A member's tip is shown in place.
    if (pick.spot.subject.kind === "member" || !staged || !stage) return;
    void this.enqueue(async () => {
      playground.showPane("console");
      staged.start = { autoplay: false, moment };
      await stage.show(staged.entry.id, staged.start);
      stage.dispatchEvent(new CustomEvent<Pick>("stage-spot", { detail: { ...pick, element: stage } }));
    });
  }

  /** The engine outlives every playground, so it must not hold on to one that has left the page. */
  listen(on: boolean): void {
    this.unsubscribe?.();
    this.unsubscribe = on ? this.runner.session.subscribe(this.changed) : undefined;
  }

  get stageHidden(): boolean {
    const { stage } = this.host.playground;
    return !stage || getComputedStyle(stage).visibility === "hidden";
  }

  private get stagePlayer(): Player | null | undefined {
    return this.host.playground.stage?.querySelector<Player>("zset-player");
  }

  get playerInSight(): Player | null | undefined {
    return this.stageHidden ? this.player : this.stagePlayer;
  }

  get playsOutOfSight(): boolean {
    return this.staged !== undefined && this.playsOnPage !== this.stageHidden;
  }

  get stagedIsUndone(): boolean {
    return this.runner.session.state.entries.some(({ id, undone }) => undone && id === this.staged?.entry.id);
  }

  /** Whether the player belongs under a block now. */
  playsUnder(block: Block): boolean {
    return this.active === block && this.staged !== undefined && !this.stagedIsUndone && this.stageHidden;
  }

  /** What the learner has made of a block: its text, the options chosen or the moves made. */
  textOf(block: Kept): string {
    const untouched = block.type === "snippet" ? block.script : block.type === "exercise" ? block.start : "";
    return progressOf(this.lesson).drafts[blockKey(this.lesson, block)] ?? untouched;
  }

  isEdited(block: Kept): boolean {
    return progressOf(this.lesson).drafts[blockKey(this.lesson, block)] !== undefined;
  }

  /** Undefined goes back to the lesson's own text. */
  edit(block: Kept, text: string | undefined): void {
    remember(this.lesson, ({ drafts }) => Object.assign(drafts, { [blockKey(this.lesson, block)]: text }));
    this.changed();
  }

  isSolved(task: Task): boolean {
    return progressOf(this.lesson).solved.includes(blockKey(this.lesson, task));
  }

  /** Notes an answer, and tells the page. A task that was solved stays so. */
  grade(task: Task, right: boolean): void {
    const { lesson } = this;
    if (right && !this.isSolved(task)) remember(lesson, ({ solved }) => solved.push(blockKey(lesson, task)));
    const { solved, total } = scoreOf(lesson, progressOf(lesson));
    const exercise = tasksOf(lesson).indexOf(task) + 1;
    const detail: Grade = { type: "zset-grade", lesson: lesson.id, exercise, right, solved, total };
    this.host.playground.dispatchEvent(new CustomEvent(detail.type, { detail, bubbles: true, composed: true }));
  }

  /** Work on the one workspace takes turns. A failure goes to the playground's banner. */
  async enqueue(work: () => Promise<unknown>): Promise<void> {
    this.queue = this.queue.then(work).catch(this.host.playground.report);
    await this.queue;
    this.changed();
  }

  /** Work in a workspace that nobody sees, and whose clock stands still. */
  async inHiddenWorkspace<Value>(work: (runner: Runner) => Promise<Value>): Promise<Value> {
    const runner = new Runner(this.host.openSession(frozenClock()));
    return work(runner).finally(() => runner.close());
  }

  /** Shows a page as it is before any of its blocks has run. */
  startPage(page: Page): Promise<void> {
    this.page = page;
    return this.enqueue(async () => {
      this.replies.clear();
      if (page.picture) await this.usePicture(page.picture);
      return this.prepare(page);
    });
  }

  /** Unless the lesson has been left, whose choice must not reach the learner's own workspace. */
  async usePicture(picture: PictureChoice): Promise<void> {
    const { playground } = this.host;
    if (playground.session !== this.session) return;
    this.player.picture = playground.picture = picture;
    await playground.updateComplete;
    await playground.stage?.updateComplete;
  }

  /** Other blocks leave the learner's own choice as it is. */
  private async usePracticeFor(block: Block | undefined): Promise<void> {
    const { playground } = this.host;
    const decides = block?.type === "practice" || block?.type === "quiz" || this.active?.type === "practice";
    if (!decides || playground.session !== this.session) return;
    this.player.practice = playground.practice = block?.type === "practice";
    await playground.updateComplete;
    await playground.stage?.updateComplete;
  }

  /** Whether a player has the active block's command. */
  isPlayedBy(player: EventTarget | null | undefined): boolean {
    return player === this.player || this.host.playground.stage?.entry === this.staged?.entry.id;
  }

  /** Shows the data that a block starts from. */
  async prepare(page: Page, index = 0): Promise<void> {
    await this.usePracticeFor(undefined);
    [this.active, this.staged] = [undefined, undefined];
    await this.runner.replay(page, index);
    await this.host.playground.stage?.rest();
  }

  /** Runs a snippet after those above it, as they now read. */
  async runSnippet(page: Page, snippet: Snippet): Promise<void> {
    const runs = await this.runner.replay(page, page.blocks.indexOf(snippet) + 1, (block) => this.textOf(block));
    for (const [index, entries] of runs.entries()) {
      const block = page.blocks[index];
      if (block?.type === "snippet") this.replies.set(block, entries);
    }
    await this.show(snippet, runs.at(-1) ?? []);
  }

  /** Puts the last of a block's commands that did something on stage. */
  async show(block: Block, entries: Entry[], start: Start = {}): Promise<void> {
    const entry = entries.findLast(canBeStaged);
    await this.usePracticeFor(block);
    [this.active, this.staged] = [block, entry && { entry, start }];
    this.changed();
    await this.host.playground.present(entries, { ...start, autoplay: start.autoplay ?? !this.stageHidden });
    await this.loadPlayer();
  }

  async seek(step: number): Promise<void> {
    if (this.staged) this.staged.start = { autoplay: false, step };
    const { stage } = this.host.playground;
    // The learner may have put another command on stage meanwhile.
    if (this.staged && stage?.entry !== this.staged.entry.id)
      await stage?.show(this.staged.entry.id, this.staged.start);
    await this.stagePlayer?.seek(step, true);
    if (this.player.isConnected) await this.player.seek(step, true);
  }

  /** Moves the command to the player that is in sight. An operation by hand goes on where it was. */
  async changePlayer(): Promise<void> {
    if (!this.playsOutOfSight) return;
    const attempt = (this.playsOnPage ? this.player : this.stagePlayer)?.attempt;
    await this.loadPlayer();
    const player = this.playerInSight;
    if (this.active?.type !== "practice" || !attempt || !player || !this.isPlayedBy(this.stagePlayer)) return;
    player.attempt = attempt;
    await player.seek(-1);
  }

  private async loadPlayer(): Promise<void> {
    this.playsOnPage = this.stageHidden;
    if (!this.staged || !this.playsOnPage) return;
    const { entry, start } = this.staged;
    this.player.picture = this.host.playground.stage?.picture ?? this.player.picture;
    const shown = await this.player.load((fit) => this.runner.session.storyboard(entry.id, fit), {
      autoplay: true,
      ...start,
    });
    if (!shown) this.staged = undefined;
    this.changed();
  }

  close(): void {
    workspaces.unregister(this);
    this.runner.close();
  }
}
