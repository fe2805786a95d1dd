import "zset-playground";
import { createEngine } from "zset-playground/engine";

const playground = document.querySelector("zset-playground");
const output = document.querySelector("output");

playground?.addEventListener("zset-result", ({ detail }) => output?.replaceChildren(detail.output));
await playground?.run("ZRANK board bo");
await playground?.seek(-1);

const engine = await createEngine();
document.title = String(engine.call("PING"));
