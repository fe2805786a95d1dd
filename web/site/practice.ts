// The moves made by hand outside a lesson, which this tab keeps for its next reload.
import type { Playground } from "../element/playground.ts";
import { movesOf, resume } from "../player/moves.ts";
import type { Player } from "../player/player.ts";
import type { Session } from "../session/index.ts";
import { readTab, writeTab } from "../session/tab-storage.ts";

interface Kept {
  command: string;
  moves: string;
}

/** The player, unless a lesson has it, with a name for its command that outlasts a reload. */
function onStage(playground: Playground, own: Session, place: string): [Player, string] | [] {
  const player = playground.stage?.querySelector<Player>("zset-player");
  return player && playground.session === own ? [player, `${place} ${playground.scene.at}`] : [];
}

export function keepPractice(playground: Playground, own: Session, place: string): void {
  const [player, command] = onStage(playground, own, place);
  const moves = player && movesOf(player);
  if (moves || (player && readTab("practice"))) writeTab("practice", moves ? { command, moves } : null);
}

export async function resumePractice(playground: Playground, own: Session, place: string): Promise<void> {
  const [player, command] = onStage(playground, own, place);
  const kept = readTab<Kept>("practice");
  if (kept && kept.command === command) await resume(player, kept.moves);
}
