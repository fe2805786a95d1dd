import type { Playground } from "../element/playground.ts";
import { Problem } from "../element/problem.ts";
import type { WorkspaceSettings } from "../wire.gen.ts";
import { lowLimit, setLimit } from "./examples.ts";
import { siteWords } from "./words.ts";

/** The lines that give the user's settings back after an example. */
function restoring(script: string, { maxEntries, heights }: WorkspaceSettings): string[] {
  const limit = setLimit(maxEntries);
  return [
    ...(script.includes(lowLimit) && limit !== lowLimit ? [limit] : []),
    ...(heights.length > 0 ? [`:heights ${heights.join(" ")}`] : []),
  ];
}

/** Runs an example in the current workspace, of which it changes only keys that start with `demo:`. */
export async function runExample(playground: Playground, script: string): Promise<void> {
  const session = await playground.whenReady();
  if (session.state.inMulti) throw new Problem((locale) => siteWords[locale]("exampleInTransaction"));
  playground.report(undefined);
  playground.showPane("console");
  const entries = await session.run([script, ...restoring(script, await session.settings())].join("\n"));
  const lines = script.split("\n").length;
  await playground.present(entries.filter(({ line }) => line <= lines));
}
