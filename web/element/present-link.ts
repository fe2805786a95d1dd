import type { Link, Session } from "../session/index.ts";
import type { Playground } from "./playground.ts";

/** Loads a link's script, and stages the command and the step that it names. */
export async function presentLink(
  playground: Playground,
  session: Session,
  link: Link,
  autoplay = link.step === undefined,
): Promise<void> {
  const { entry, step } = await session.openLink(link);
  const { entries } = session.state;
  const upToScene = entries.slice(0, entries.findIndex(({ id }) => id === entry) + 1 || undefined);
  await playground.present(upToScene, { step, autoplay });
}
