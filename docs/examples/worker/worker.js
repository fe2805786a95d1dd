import { createEngine } from "zset-playground/engine";
import module from "zset-playground/zset.wasm";

export default {
  async fetch(request) {
    const engine = await createEngine({ module });
    return Response.json(engine.run(await request.text()));
  },
};
