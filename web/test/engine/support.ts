import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type * as api from "../../engine/engine.d.ts";
import { dist } from "../support/index.ts";

/** The shipped build, which finds its own wasm. */
export const shipped = (): Promise<typeof api> => import(pathToFileURL(join(dist, "engine.js")).href);

export async function newEngine(options?: api.EngineOptions) {
  return (await shipped()).createEngine(options);
}

export function client(engine: api.Engine) {
  const state = { text: "", closed: false };
  const connection = engine.connect(
    (bytes) => {
      state.text += Buffer.from(bytes).toString("latin1");
    },
    () => {
      state.closed = true;
    },
  );
  return Object.assign(state, connection);
}
