import type { Playground } from "../../element/playground.ts";
import { Problem, problemText } from "../../element/problem.ts";
import { download } from "../../export/download.ts";
import { embedWords } from "../words.ts";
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

/** Writes offline.html with the workspace, the scene and the lesson in it. The serializer keeps them text. */
export async function saveOfflinePage(playground: Playground): Promise<void> {
  const session = await playground.whenReady();
  const { scene, lesson } = playground;
  const position = session.state.entries.find(({ id }) => id === scene.entry)?.event;
  const [script, page] = await Promise.all([session.exportScript(), blankPage()]);

  const saved = page.createElement("zset-playground");
  const attributes = { "data-saved": "", "data-at": position, "data-step": scene.step, lesson };
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== null) saved.setAttribute(name, String(value));
  }
  saved.appendChild(page.createElement("pre")).textContent = script;
  page.querySelector("zset-playground")?.replaceWith(saved);
  const file = new Blob(["<!doctype html>\n", page.documentElement.outerHTML], { type: "text/html" });
  download(file, `${lesson || "zset-playground"}.html`);
}
