import { consoleWords } from "../console/words.ts";
import type { Playground } from "../element/playground.ts";
import { Problem } from "../element/problem.ts";
import type { Session } from "../session/index.ts";
import { isLessonPage } from "../session/scene.ts";
import { readTab, writeTab } from "../session/tab-storage.ts";
import type { PictureChoice, WorkspaceSettings } from "../wire.gen.ts";
import { examples, setLimit } from "./examples.ts";

/** The lines that give the user's settings back after an example. */
function restoring(script: string, { maxEntries, index, fanout, heights }: WorkspaceSettings): string[] {
  const lines = script.split("\n");
  const differing = Object.entries({ [setLimit]: maxEntries, ":index": index, ":fanout": fanout })
    .filter(([name, value]) => lines.some((line) => line.startsWith(name) && line !== `${name} ${value}`))
    .map((setting) => setting.join(" "));
  return heights.length > 0 ? [...differing, `:heights ${heights.join(" ")}`] : differing;
}

/** The picture that an example needs, unless the user's will do. */
function pictureFor(script: string, own: Playground["picture"]): PictureChoice | undefined {
  if (own === "structure" || own === "both") return undefined;
  // Auto leads with Members only for a listpack, and the opening example has lowered the limit of those.
  if (Object.values(examples.atWork).includes(script)) return "members";
  if (!Object.values(examples.inside).includes(script)) return undefined;
  return own === "members" || script === examples.inside.listpack ? "structure" : undefined;
}

type OwnPicture = Pick<Playground, "picture">;

/** Goes back to the user's picture with the next command, unless they have chosen another by then. */
function returnToPicture(playground: Playground, session: Session, { picture }: OwnPicture): void {
  const [last, shown] = [session.state.entries.at(-1), playground.picture];
  // A lesson's page chooses its own picture after a reload.
  if (!isLessonPage(playground.scene)) writeTab("own-picture", { picture });
  const unsubscribe = session.subscribe(() => {
    if (session.state.entries.at(-1) === last) return;
    unsubscribe();
    writeTab("own-picture", null);
    if (playground.session === session && playground.picture === shown) playground.picture = picture;
  });
}

/** A reload during an example keeps its picture, which still ends with the next command. */
export function resumeExample(playground: Playground, session: Session): void {
  const own = readTab<OwnPicture>("own-picture");
  if (own && !playground.lesson) returnToPicture(playground, session, own);
}

/** Runs an example in the current workspace, of which it changes only keys that start with `demo:`. */
export async function runExample(playground: Playground, script: string): Promise<void> {
  const session = await playground.whenReady();
  if (session.state.inMulti) throw new Problem((locale) => consoleWords[locale]("exampleInTransaction"));
  playground.report(undefined);
  playground.showPane("console");
  const settings = await session.settings();
  // The examples that pin heights are about towers, whichever index the user has chosen.
  const text = script.includes(":heights ") && settings.index !== "skiplist" ? `:index skiplist\n${script}` : script;
  const entries = await session.run([text, ...restoring(text, settings)].join("\n"), { whole: true });
  const { picture } = playground;
  const needed = pictureFor(script, picture);
  if (needed) {
    playground.picture = needed;
    returnToPicture(playground, session, { picture });
  }
  const lines = text.split("\n").length;
  await playground.present(entries.filter(({ line }) => line <= lines));
}
