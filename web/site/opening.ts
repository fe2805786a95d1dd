import { html } from "lit";
import { blocksOf } from "../element/content.ts";
import type { Playground } from "../element/playground.ts";
import type { Link, Session } from "../session/index.ts";
import { fieldsOf, isLink } from "../session/links.ts";
import { isLessonPage, lessonAlone, readScene, type Scene, type Snapshot } from "../session/scene.ts";
import { showDialog } from "./dialog.ts";
import { offerAdditions, savedWithPage } from "./embedding/saved-page.ts";
import { followLessonAddress, keepLessonPage, keptLessonPage } from "./lessons.ts";
import { keepRecordAt, markPlace, placeHere, recordAt } from "./places.ts";
import { keepPractice, resumePractice } from "./practice.ts";
import { siteWords } from "./words.ts";
import { forgetLink, type Workspaces } from "./workspaces.ts";

async function agreesToRun(playground: Playground, { cost }: Link): Promise<boolean> {
  const t = siteWords[playground.locale];
  const answer = await showDialog(
    playground,
    t("expensiveHeading"),
    ({ close }) => html`<p>${t("expensiveText", cost.commands, cost.members)}</p>
      <div class="dialog-row">
        <button class="button" @click=${() => close()}>${t("cancel")}</button>
        <button class="button primary" @click=${() => close("run")}>${t("runLink")}</button>
      </div>`,
  );
  return answer === "run";
}

/** Decides what the site shows: when it starts, when its address changes, and on Back and Forward. */
export class Opening {
  #place = "";

  constructor(
    private readonly playground: Playground,
    private readonly session: Session,
    private readonly workspaces: Workspaces,
  ) {
    workspaces.startSaving(session).onRecord = (id) => keepRecordAt(this.#place, id);
  }

  /** Shows what this tab showed here, or else the link in the address, the page's own work, saved work or the example. */
  async start(): Promise<void> {
    const { playground, workspaces } = this;
    // An author's offline file names its lesson in the tag, which opening a workspace clears.
    const { lesson } = playground;
    const visited = placeHere();
    this.#place = markPlace(visited);
    const isBack = await this.#returnToPlace();
    const link = isBack ? undefined : await this.#linkInAddress();
    const withPage = isBack || link ? undefined : savedWithPage(playground);
    const handed = link ?? withPage;
    if (handed && !isLessonPage(handed.scene)) await this.#visit(handed, withPage?.origin);
    else if (!isBack) await this.#openOwn();
    if (withPage) void offerAdditions(withPage.origin, playground, workspaces);

    const address = readScene(fieldsOf(location.hash));
    if (!visited && !handed) address.lesson ??= lesson;
    if (!visited) this.#takePicture(address);
    const kept = visited ? keptLessonPage(address.lesson) : undefined;
    this.#showLesson(kept ?? (address.lesson ? link : handed) ?? { script: "", scene: address });
    await resumePractice(playground, this.session, this.#place);
    this.#follow();
  }

  #follow(): void {
    const { playground, session, workspaces } = this;
    const keep = (): void => {
      workspaces.keepScene();
      keepLessonPage(playground);
    };
    playground.addController({ hostUpdated: keep });
    playground.addEventListener("zset-step", keep);
    playground.addEventListener("zset-step", () => keepPractice(playground, session, this.#place));
    // A pause draws no step.
    document.addEventListener("visibilitychange", keep);
    addEventListener("pagehide", keep);
    keep();
    session.subscribe(() => session.state.save === "saving" && workspaces.saver?.hasWork && forgetLink());
    followLessonAddress(playground);
    addEventListener("popstate", () => this.#moved().catch(playground.report));
  }

  async #moved(): Promise<void> {
    const { playground } = this;
    const scene = readScene(fieldsOf(location.hash));
    const isNewWork = isLink(location.hash) && !isLessonPage(scene);
    const [left, visited] = [this.#place, placeHere()];
    playground.report(undefined);
    playground.lesson = scene.lesson;
    this.#place = markPlace(visited ?? (isNewWork ? undefined : left));
    if (this.#place === left && isNewWork) return;
    const isBack = this.#place !== left && (await this.#returnToPlace());
    const link = isBack ? undefined : await this.#linkInAddress();
    if (link && isNewWork) await this.#visit(link);
    else if (isNewWork && !isBack) this.#place = markPlace(left);
    else if (this.#place !== left && !isBack) await this.#openOwn();
    if (!visited) this.#takePicture(scene);
    this.#showLesson(link ?? { script: "", scene });
  }

  /** An address may name a picture, or practice, for whatever work there is. */
  #takePicture({ lesson, picture, practice }: Scene): void {
    if (practice && !lesson) this.playground.practice = true;
    if (picture && !lesson) this.playground.picture = picture;
  }

  #showLesson(snapshot: Snapshot): void {
    const { playground } = this;
    const { scene } = snapshot;
    if (scene.lesson === undefined) return;
    // The lesson waits for the playground's start, so the start cannot wait for the lesson.
    playground.loadLessonPage(isLessonPage(scene) ? snapshot : lessonAlone(scene)).catch(playground.report);
  }

  async #returnToPlace(): Promise<boolean> {
    const id = recordAt(this.#place);
    return id !== undefined && (await this.workspaces.restore(id).catch(this.#reportAndGoOn)) === true;
  }

  /** The link in the address, if there is one that is whole and wanted. */
  async #linkInAddress(): Promise<Link | undefined> {
    const link = await this.session.readLink(location.hash).catch(this.#reportAndGoOn);
    if (!link?.cost.expensive || (await agreesToRun(this.playground, link))) return link;
    forgetLink();
    return undefined;
  }

  async #visit(snapshot: Snapshot, origin?: string): Promise<void> {
    await this.workspaces.visit(snapshot, origin).catch(this.#reportAndGoOn);
  }

  async #openOwn(): Promise<void> {
    const { playground, workspaces } = this;
    if (await workspaces.restore().catch(this.#reportAndGoOn)) return;
    const blocks = blocksOf(playground).map(({ text }) => text);
    await workspaces.visit({
      script: blocks.join("\n"),
      seed: playground.seed,
      scene: { simple: true, picture: playground.picture },
    });
  }

  readonly #reportAndGoOn = (problem: unknown): undefined => void this.playground.report(problem);
}
