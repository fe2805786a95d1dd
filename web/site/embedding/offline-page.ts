import type { Playground } from "../../element/playground.ts";
import { Problem, problemText } from "../../element/problem.ts";
import { embedWords } from "../../embed/words.ts";
import { download } from "../../export/download.ts";
import { ownPage } from "./own-page.ts";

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

/** The workspace and the scene, as saved-page.ts reads them. The serializer keeps the script text. */
async function writeWork(playground: Playground, saved: HTMLElement): Promise<void> {
  const session = await playground.whenReady();
  const { entry, step } = playground.scene;
  const at = session.state.entries.find(({ id }) => id === entry)?.event;
  Object.assign(saved.dataset, { saved: "" }, at && { at, step });
  saved.appendChild(document.createElement("pre")).textContent = await session.exportScript();
}

/** Writes offline.html with the open lesson, or else the workspace. A lesson is handed out without the work behind it. */
export async function saveOfflinePage(playground: Playground): Promise<void> {
  const { lesson } = playground;
  const page = await blankPage();
  const saved = page.createElement("zset-playground");
  if (lesson) saved.setAttribute("lesson", lesson);
  else await writeWork(playground, saved);
  page.querySelector("zset-playground")?.replaceWith(saved);
  const file = new Blob(["<!doctype html>\n", page.documentElement.outerHTML], { type: "text/html" });
  download(file, `${lesson || "zset-playground"}.html`);
}
