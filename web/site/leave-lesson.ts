import type { Playground } from "../element/playground.ts";

/** For what acts on the learner's own workspace. */
export function leaveLesson(playground: Playground): Promise<void> {
  playground.lesson = undefined;
  return playground.useSession();
}
