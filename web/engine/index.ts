import type { Engine, EngineOptions, Reply } from "./engine.d.ts";
import { ReplyError } from "./errors.ts";
import { inspect } from "./inspect.ts";
import { Instance } from "./instance.ts";
import { LuaHost } from "./lua.ts";
import { defaultLua, defaultModule } from "./module.ts";
import { runText } from "./run.ts";
import { Streams } from "./streams.ts";

export { ReplyError };

const workspace = 1;

export async function createEngine({ seed = 1, module, lua = false }: EngineOptions = {}): Promise<Engine> {
  const host = new LuaHost(false);
  const [compiled, interpreter] = await Promise.all([module ?? defaultModule(), lua === true ? defaultLua() : lua]);
  if (interpreter) await host.start(interpreter);
  const instance = await Instance.start(compiled, host);
  instance.request(["open", workspace, seed, 0]);
  instance.request(["attach", workspace, 1]);
  const streams = new Streams(instance, workspace);
  return {
    call(...args) {
      const reply = instance.call(args) as Reply;
      if (instance.hasDeliveries) streams.collect();
      if (reply instanceof ReplyError) throw reply;
      return reply;
    },
    run(text, options) {
      if (typeof text !== "string") throw new TypeError("run takes a string.");
      const results = runText(instance, workspace, text, { ...options });
      streams.collect();
      return results;
    },
    inspect: (key, options) => inspect(instance, workspace, key, { ...options }),
    connect: (onData, onClose) => streams.connect({ onData, onClose }),
  };
}
