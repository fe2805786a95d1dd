import { defineStage } from "../stage/index.ts";
import { define } from "./base.ts";
import { Playground } from "./playground.ts";

defineStage();
define("zset-playground", Playground);

export { Playground };

declare global {
  interface HTMLElementTagNameMap {
    "zset-playground": Playground;
  }
}
