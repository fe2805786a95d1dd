/** Starts an engine, and catches the memory that it does not expose. */
export async function withMemory<Engine>(
  start: () => Promise<Engine>,
): Promise<{ engine: Engine; memory: WebAssembly.Memory }> {
  const { instantiate } = WebAssembly;
  let memory!: WebAssembly.Memory;
  WebAssembly.instantiate = (async (module: WebAssembly.Module, imports: WebAssembly.Imports) => {
    const instance = await instantiate(module, imports);
    if (!instance.exports.exchange) memory = instance.exports.memory as WebAssembly.Memory;
    return instance;
  }) as typeof instantiate;
  try {
    const engine = await start();
    return { engine, memory };
  } finally {
    WebAssembly.instantiate = instantiate;
  }
}
