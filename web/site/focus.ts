import type { Playground } from "../element/playground.ts";

/** Puts the caret in the console, except where a keyboard would come up and cover the stage. */
export function focusUnlessTouch(playground: Playground): void {
  if (matchMedia("(pointer: fine)").matches) playground.focusConsole();
}
