// The Worker's script. It holds nothing that the page cannot rebuild.
import { Instance } from "../engine/instance.ts";
import { LuaHost } from "../engine/lua.ts";
import { answerAll, type Order, type Report } from "./protocol.ts";

let instance: Instance;
const lua = new LuaHost(true);

function report(message: Report): void {
  const transfer = message.type === "answers" ? message.answers.map(({ unread }) => unread.buffer) : [];
  postMessage(message, { transfer });
}

/** A Worker that is killed raises no event, but its locks are released. Sandboxes and plain HTTP have none. */
function holdLock(): Promise<string | undefined> {
  const name = `zset-playground-${Math.random()}`;
  return new Promise<string>((held, refused) => {
    navigator.locks.request(name, () => new Promise(() => held(name))).catch(refused);
  }).catch(() => undefined);
}

const lock = holdLock();

async function start(module: WebAssembly.Module): Promise<void> {
  instance = await Instance.start(module, lua);
  report({ type: "started", lock: await lock });
}

addEventListener("message", ({ data }: MessageEvent<Order>) => {
  if (Array.isArray(data)) {
    report({ type: "begun" });
    report(answerAll(instance, data));
  } else if ("lua" in data) {
    lua.start(data.lua).catch(console.error);
  } else {
    start(data).catch((failure) => report({ type: "answers", answers: [], failure: String(failure) }));
  }
});
addEventListener("messageerror", () => report({ type: "answers", answers: [], failure: "unreadable message" }));
