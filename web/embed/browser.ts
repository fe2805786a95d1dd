import "./too-old.ts";
import { Playground } from "../element/index.ts";
import { followPageTheme } from "./page-theme.ts";
import type { PlaygroundElement } from "./zset-playground.d.ts";

export { upgradeCodeBlocks } from "./upgrade.ts";

// The published types are written by hand, so the compiler holds them to the element.
Playground satisfies new () => Omit<PlaygroundElement, "addEventListener" | "removeEventListener">;

Playground.extensions.push(followPageTheme);
