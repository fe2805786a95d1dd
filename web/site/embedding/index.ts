import type { Playground } from "../../element/playground.ts";
import { embedWords } from "../../embed/words.ts";
import type { TopBar } from "../top-bar.ts";
import { embedStyles, showEmbed } from "./dialog.ts";
import { saveOfflinePage } from "./offline-page.ts";
import { ownPage } from "./own-page.ts";

/** After the start, so that filling the cache does not compete with it. Without a cache the site works all the same. */
async function keepForOffline(playground: Playground): Promise<void> {
  await playground.whenReady();
  await navigator.serviceWorker.register("sw.js");
}

/** Adds the site's ways to go elsewhere: into another page, into a file, and off the network. */
export function addEmbedding(playground: Playground, bar: TopBar): void {
  const action = (id: "embed" | "saveOffline", run: typeof showEmbed) => () => {
    const t = embedWords[playground.locale];
    return { label: t(id), detail: t(`${id}Detail`), run: () => run(playground) };
  };
  playground.adopt(embedStyles);
  bar.exports.push(action("saveOffline", saveOfflinePage), action("embed", showEmbed));
  if (!ownPage) keepForOffline(playground).catch(() => {});
}
