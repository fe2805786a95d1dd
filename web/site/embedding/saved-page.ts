import { blocksOf } from "../../element/content.ts";
import type { Playground } from "../../element/playground.ts";
import { uniqueName } from "../../session/saver.ts";
import { readScene, type Snapshot, sceneFields } from "../../session/scene.ts";
import { savedTime } from "../saved.ts";
import type { Workspaces } from "../workspaces.ts";

/** Puts a snapshot in an offline page's playground. The serializer keeps the script text. */
export function saveWithPage(playground: HTMLElement, { script, scene }: Snapshot): void {
  Object.assign(playground.dataset, { origin: uniqueName(), scene: sceneFields(scene).toString() });
  playground.appendChild(document.createElement("pre")).textContent = script;
}

/** What an offline page was saved with, and the name by which work that grows from it is known. */
export function savedWithPage(playground: Playground): (Snapshot & { origin: string }) | undefined {
  const { origin, scene } = playground.dataset;
  if (origin === undefined) return undefined;
  return { origin, script: blocksOf(playground)[0]?.text ?? "", scene: readScene(new URLSearchParams(scene)) };
}

/** A page opens as it was saved, so what its reader added at an earlier visit is offered. */
export async function offerAdditions(origin: string, playground: Playground, workspaces: Workspaces): Promise<void> {
  const added = (await workspaces.saver?.list())?.find((saved) => saved.origin === origin);
  if (!added) return;
  workspaces.offer(added.id, (t) => ({
    text: t("addedToPage", savedTime(added, playground.locale)),
    action: t("continueAdded"),
  }));
}
