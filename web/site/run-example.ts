import type { Playground } from "../element/playground.ts";
import { Problem } from "../element/problem.ts";
import type { Session } from "../session/index.ts";
import type { WorkspaceSettings } from "../wire.gen.ts";
import { examples, lowLimit, setLimit } from "./examples.ts";
import { siteWords } from "./words.ts";

/** The lines that give the user's settings back after an example. */
function restoring(script: string, { maxEntries, heights }: WorkspaceSettings): string[] {
  const limit = setLimit(maxEntries);
  return [
    ...(script.includes(lowLimit) && limit !== lowLimit ? [limit] : []),
    ...(heights.length > 0 ? [`:heights ${heights.join(" ")}`] : []),
  ];
}

/** Shows the structure, and goes back to the user's picture with the next command. */
function showStructureOnce(playground: Playground, session: Session): void {
  const { picture } = playground;
  const last = session.state.entries.at(-1);
  if (picture === "structure" || picture === "both") return;
  playground.picture = "structure";
  const unsubscribe = session.subscribe(() => {
    if (session.state.entries.at(-1) === last) return;
    unsubscribe();
    if (playground.session === session && playground.picture === "structure") playground.picture = picture;
  });
}

/** Runs an example in the current workspace, of which it changes only keys that start with `demo:`. */
export async function runExample(playground: Playground, script: string): Promise<void> {
  const session = await playground.whenReady();
  if (session.state.inMulti) throw new Problem((locale) => siteWords[locale]("exampleInTransaction"));
  playground.report(undefined);
  playground.showPane("console");
  const entries = await session.run([script, ...restoring(script, await session.settings())].join("\n"));
  if (Object.values(examples.inside).includes(script)) showStructureOnce(playground, session);
  const lines = script.split("\n").length;
  await playground.present(entries.filter(({ line }) => line <= lines));
}
