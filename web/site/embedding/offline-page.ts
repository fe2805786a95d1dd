import type { Playground } from "../../element/playground.ts";
import { Problem, problemText } from "../../element/problem.ts";
import { embedWords } from "../../embed/words.ts";
import { download } from "../../export/download.ts";
import { isLessonPage } from "../../session/scene.ts";
import { ownPage } from "./own-page.ts";
import { saveWithPage } from "./saved-page.ts";

async function blankPage(): Promise<Document> {
  try {
    const response = ownPage ? new Response(ownPage) : await fetch("offline.html");
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    // Some hosts answer for any missing file with index.html.
    if (!page.querySelector("zset-playground ~ script:not([src], [type])")) throw new Error("HTTP 404");
    return page;
  } catch (error) {
    throw new Problem((locale) => embedWords[locale]("saveFailed", problemText(error, locale)));
  }
}

/** Writes offline.html with what is on screen. A lesson's page is handed out without the work behind it. */
export async function saveOfflinePage(playground: Playground): Promise<void> {
  const snapshot = await playground.snapshot();
  const page = await blankPage();
  const saved = page.createElement("zset-playground");
  saveWithPage(saved, snapshot);
  page.querySelector("zset-playground")?.replaceWith(saved);
  const file = new Blob(["<!doctype html>\n", page.documentElement.outerHTML], { type: "text/html" });
  download(file, `${isLessonPage(snapshot.scene) ? snapshot.scene.lesson : "zset-playground"}.html`);
}
