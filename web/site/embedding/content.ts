import { canBeStaged } from "../../session/entries.ts";
import { openSession, type Session } from "../../session/index.ts";
import { fromTheStart, isLessonPage, type Snapshot } from "../../session/scene.ts";

/** Beyond these, nobody edits a tag's commands by hand, and trying them would take too long. */
const plainAtMost = { characters: 64_000, members: 100_000 };

/** A lesson that is embedded at its start lets each reader go on from their own page. */
export function forEmbedding(snapshot: Snapshot): Snapshot {
  const { script, scene } = snapshot;
  const atStart = isLessonPage(scene) && script === "" && scene.page === 1 && !scene.at;
  return atStart ? { script, scene: { lesson: scene.lesson } } : snapshot;
}

/** A seed and bare commands, which an author can edit, if running those is seen to give the very same workspace. */
export async function plainly(snapshot: Snapshot, session: Session): Promise<Snapshot> {
  const { script, scene } = snapshot;
  if (isLessonPage(scene) || script.length > plainAtMost.characters) return snapshot;
  const [, seed, commands = ""] = /^:version \d+\n:seed (\d+)\n(.*):end\n$/s.exec(script) ?? [];
  if (seed === undefined || /^:(clock|client|cancel|disconnect)\b/m.test(commands)) return snapshot;
  if ((await session.estimate(script)).members > plainAtMost.members) return snapshot;
  const trial = openSession({ seed });
  try {
    // Set-up never waits, and leaves the same script.
    await trial.run(commands, { silent: true });
    if ((await trial.exportScript()) !== script) return snapshot;
  } finally {
    trial.close();
  }
  const isLast = scene.at === session.state.entries.findLast(canBeStaged)?.event;
  return {
    script: commands,
    seed,
    scene: { ...(scene.step ? scene : fromTheStart(scene)), at: isLast ? undefined : scene.at },
  };
}
