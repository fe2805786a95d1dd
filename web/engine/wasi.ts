// Makes the collector work harder before the 4 GiB of a wasm memory run out.
const environment = new TextEncoder().encode("GOMEMLIMIT=1800MiB\0");
const success = 0;

/** The little of WASI that Go's runtime asks for. */
export function wasi(memory: () => WebAssembly.Memory): WebAssembly.ModuleImports {
  const view = (): DataView => new DataView(memory().buffer);
  const bytes = (address: number, length: number): Uint8Array => new Uint8Array(memory().buffer, address >>> 0, length);
  const put = (address: number, value: number): number => {
    view().setUint32(address >>> 0, value, true);
    return success;
  };
  return {
    args_sizes_get: (count: number, size: number) => put(count, 0) + put(size, 0),
    args_get: () => success,
    environ_sizes_get: (count: number, size: number) => put(count, 1) + put(size, environment.length),
    environ_get(list: number, text: number) {
      bytes(text, environment.length).set(environment);
      return put(list, text);
    },
    clock_time_get(_clock: number, _precision: bigint, result: number) {
      view().setBigUint64(result >>> 0, BigInt(Math.floor((1 + performance.now()) * 1e6)), true);
      return success;
    },
    // Only seeds Go's maps. An edge worker allows no `crypto` while it starts.
    random_get(address: number, length: number) {
      bytes(address, length).set(Array.from({ length }, () => Math.random() * 256));
      return success;
    },
    sched_yield: () => success,
    poll_oneoff: (_in: number, _out: number, _count: number, events: number) => put(events, 0),
    // The runtime links these and does not use them: where it would print and exit, the packed module traps.
    fd_write: () => success,
    proc_exit: () => success,
  };
}
