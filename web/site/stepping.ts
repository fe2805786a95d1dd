import type { Playground } from "../element/playground.ts";

const arrows: Record<string, 1 | -1> = { ArrowRight: 1, ArrowLeft: -1 };
const clicker: Record<string, 1 | -1> = { ...arrows, PageDown: 1, PageUp: -1 };

/** After a command is typed or clicked the focus is in the console, so keys that are idle there step the stage. */
export function stepFromConsole(playground: Playground): void {
  playground.renderRoot.addEventListener("keydown", (event) => {
    const { key, ctrlKey, metaKey, altKey, shiftKey } = event as KeyboardEvent;
    if (ctrlKey || metaKey || altKey || shiftKey || event.defaultPrevented) return;
    const target = event.target as HTMLTextAreaElement;
    const inEmptyField = target.matches("zset-prompt textarea") && target.value === "";
    const direction = inEmptyField ? clicker[key] : target.closest("zset-log") && arrows[key];
    if (!direction) return;
    event.preventDefault();
    playground.stage?.advance(direction);
  });
}
