import "zset-playground"; // does nothing without a DOM
import { createEngine } from "zset-playground/engine";

const engine = await createEngine();
engine.call("ZADD", "board", 10, "ana", 20, "bo");
console.log(engine.call("ZRANK", "board", "bo")); // 1
