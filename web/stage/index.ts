import { inkStyles } from "../picture/drawing/svg.ts";
import { Player } from "../player/player.ts";
import { playerStyles } from "../player/styles.ts";
import { define } from "../theme/light-element.ts";
import { KeyList } from "./key-list.ts";
import { KeyTabs } from "./key-tabs.ts";
import { Pseudocode, pseudocodeStyles } from "./pseudocode.ts";
import { Stage } from "./stage.ts";
import { frameStyles, panelStyles } from "./styles.ts";

export type { Start, StepDetail } from "../player/player.ts";
export type { Score } from "../player/practice.ts";
export type { Stage };

export const stageStyles = [inkStyles, playerStyles, frameStyles, panelStyles, pseudocodeStyles];

export function defineStage(): void {
  define("zset-player", Player);
  define("zset-key-tabs", KeyTabs);
  define("zset-key-list", KeyList);
  define("zset-pseudocode", Pseudocode);
  define("zset-stage", Stage);
}
