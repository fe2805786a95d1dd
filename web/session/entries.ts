import type { Entry } from "./types.ts";

/** Whether an entry may have a storyboard. */
export function canBeStaged({ position, undone }: Entry): boolean {
  return position > 0 && !undone;
}
