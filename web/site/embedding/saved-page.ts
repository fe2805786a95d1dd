import { blocksOf } from "../../element/content.ts";
import type { Playground } from "../../element/playground.ts";
import type { Link, Session } from "../../session/index.ts";

/**
 * The workspace that an offline page was saved with. It goes before whatever the browser has kept from other pages,
 * until the reader adds to it in this tab: then a reload brings back their work.
 */
export async function savedWithPage(playground: Playground, session: Session): Promise<Link | undefined> {
  const { saved, at, step } = playground.dataset;
  if (saved === undefined || history.state?.hasOwnWork) return undefined;
  const unsubscribe = session.subscribe(() => {
    if (session.state.save !== "saving") return;
    history.replaceState({ ...history.state, hasOwnWork: true }, "");
    unsubscribe();
  });
  const script = blocksOf(playground)[0]?.text ?? "";
  const number = (text?: string): number | undefined => (text ? Number(text) : undefined);
  return { script, position: number(at), step: number(step), cost: await session.estimate(script) };
}
