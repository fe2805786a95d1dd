// An unfinished operation by hand, as it is saved: 1 or 0 for each move made, by whether it was right at the first try.
import type { Player } from "./player.ts";

/** Follows the moves made, once the next has been answered wrongly. */
const missed = "?";

/** What there is to save. It is empty before the first answer and after the last. */
export function movesOf({ attempt, fitted }: Player): string {
  if (!attempt || attempt.waitingStep(fitted?.frames ?? []) < 0) return "";
  return attempt.made.map(Number).join("") + (attempt.refused.size > 0 ? missed : "");
}

/** Takes a player that has just loaded its operation to where the learner left off. */
export async function resume(player: Player | null | undefined, moves: string): Promise<void> {
  if (!player?.attempt || moves === "") return;
  player.attempt.made = [...moves.replace(missed, "")].map((move) => move === "1");
  if (moves.endsWith(missed)) player.attempt.refused.add(missed);
  await player.seek(-1);
}
