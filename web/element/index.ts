import { defineStage } from "../stage/index.ts";
import { define } from "../theme/light-element.ts";
import { followContent } from "./follow-content.ts";
import { followLesson } from "./lesson.ts";
import { Playground } from "./playground.ts";

Playground.extensions.push(followLesson, followContent);
defineStage();
define("zset-playground", Playground);

export { Playground };

declare global {
  interface HTMLElementTagNameMap {
    "zset-playground": Playground;
  }
}
