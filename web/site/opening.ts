import { html } from "lit";
import { blocksOf } from "../element/content.ts";
import type { Playground } from "../element/playground.ts";
import { presentLink } from "../element/present-link.ts";
import { isLink, type Link, type Session } from "../session/index.ts";
import { Saver } from "../session/saver.ts";
import { showDialog } from "./dialog.ts";
import { savedWithPage } from "./embedding/saved-page.ts";
import { leaveLesson } from "./leave-lesson.ts";
import { siteWords } from "./words.ts";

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

/** So that a reload brings back the work, and not the link that it has moved on from. */
export function forgetLink(): void {
  if (isLink(location.hash)) history.replaceState(history.state, "", location.href.replace(/#.*/, ""));
}

/** Opens the link in the address, if there is one that is whole and wanted. */
async function openLink(playground: Playground, session: Session): Promise<boolean> {
  const link = await session.readLink(location.hash);
  if (!link) return false;
  if (link.cost.expensive && !(await agreesToRun(playground, link))) {
    forgetLink();
    return false;
  }
  await leaveLesson(playground);
  await presentLink(playground, session, link);
  return true;
}

/** Starts with the link in the address, or what the page was saved with, or the saved work, or else the page's own example. */
export async function openSite(playground: Playground, session: Session): Promise<void> {
  const reportAndGoOn = (problem: unknown): undefined => void playground.report(problem);
  session.startSaving(Saver);
  if (await openLink(playground, session).catch(reportAndGoOn)) return;
  const own = await savedWithPage(playground, session);
  if (own) return presentLink(playground, session, own);
  const restored = await session.restore().catch(reportAndGoOn);
  if (restored) return playground.showRestored(restored);
  const example = blocksOf(playground).map(({ text }) => text);
  await playground.present(await session.load(example.join("\n"), { seed: playground.seed }));
}

/** Opens links pasted into this tab, and lets go of one once the user has added to it. */
export function followAddress(playground: Playground, session: Session): void {
  addEventListener("hashchange", () => openLink(playground, session).catch(playground.report));
  session.subscribe(() => session.state.save === "saving" && forgetLink());
}
