import type { Playground } from "../element/playground.ts";
import type { Locale } from "../messages/catalogue.ts";
import { isLink, type Session } from "../session/index.ts";
import { Saver } from "../session/saver.ts";
import { fromTheStart, isLessonPage, plays, type Script, type Snapshot, setsStage } from "../session/scene.ts";
import { addressWith } from "./places.ts";
import { siteWords } from "./words.ts";

/** So that the address does not name a link that the work has moved on from. */
export function forgetLink(): void {
  if (isLink(location.hash)) history.replaceState(history.state, "", addressWith(""));
}

/** The user's own workspace on the site: it is saved with its scene, and others are opened in its place. */
export class Workspaces {
  /** Both are set once the playground has begun to start. */
  saver?: Saver;
  #session?: Session;

  constructor(private readonly playground: Playground) {}

  startSaving(session: Session): Saver {
    this.#session = session;
    this.saver = session.startSaving(Saver);
    return this.saver;
  }

  /** Saves what is on stage, unless that is a lesson's. */
  keepScene(): void {
    const { playground, saver } = this;
    if (playground.session !== this.#session) return;
    const scene = { ...playground.scene, lesson: undefined };
    // The opening example plays by itself, so the step that it has reached is no choice of the user's.
    saver?.keepScene(scene.simple && playground.stage?.playing ? fromTheStart(scene) : scene);
  }

  /** Opens a link, an example or an offline page's work, which is listed once the user has changed it. */
  async visit(snapshot: Snapshot, origin?: string): Promise<void> {
    if (!(await this.#load(snapshot, false))) return;
    this.keepScene();
    this.saver?.keepCopy({ origin });
  }

  /** Opens a file, or an empty workspace. */
  async open(snapshot: Snapshot<Script>): Promise<void> {
    await this.playground.whenReady();
    this.playground.report(undefined);
    if (isLessonPage(snapshot.scene)) return this.playground.loadLessonPage(snapshot);
    await this.#load(snapshot, true);
    forgetLink();
  }

  /** Opens a saved workspace: by default this tab's, or else the latest. Gives false if there is none. */
  async restore(id?: string): Promise<boolean> {
    const { playground } = this;
    await playground.useSession();
    const restored = await this.#session?.restore(id);
    if (!restored) return false;
    const { entries, complete, scene } = restored;
    const whole = this.saver?.whole;
    playground.offer = undefined;
    if (whole) this.offer(whole, (t) => ({ text: t("partlyRestored"), action: t("restoreAll") }));
    // Without a scene, the key last used is shown at rest.
    if (complete && setsStage(scene)) await playground.showScene(entries, scene, plays(scene));
    else {
      await playground.showScene(entries, { picture: scene.picture });
      await playground.showScene([], { picture: scene.picture, at: 0 });
    }
    return true;
  }

  /** Opens a saved workspace that the user has chosen. */
  async choose(id: string): Promise<void> {
    this.playground.report(undefined);
    this.playground.lesson = undefined;
    await this.restore(id);
    forgetLink();
  }

  offer(id: string, words: (t: (typeof siteWords)[Locale]) => { text: string; action: string }): void {
    const { playground } = this;
    playground.offer = {
      words: (locale) => words(siteWords[locale]),
      take: () => {
        playground.offer = undefined;
        return this.choose(id).catch(playground.report);
      },
    };
  }

  async #load(snapshot: Snapshot<Script>, save: boolean): Promise<boolean> {
    const { playground } = this;
    playground.lesson = snapshot.scene.lesson;
    await playground.useSession();
    const complete = await playground.load(snapshot, save);
    playground.offer = undefined;
    return complete;
  }
}
