import { wasi } from "./wasi.ts";

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reserve(size: number): number;
  exchange(size: number): number;
}

/** As in wasm/workspace/lua.go. */
const state = { absent: 0, awaited: 1, failed: 2, ready: 3 };
const usualBuffer = 64 << 10;
/** A wasm memory never shrinks, so one that a script has blown up is dropped. */
const largestKept = 192 << 20;
/** After a failed download, the lines that come this soon fail without another try. */
const retryMilliseconds = 2000;
/** The first byte of a message that continues a script. See zset/luawire. */
const answerKind = 3;

/** One running copy of the Lua module. See wasm/lua/main.go for the other side. */
class Interpreter {
  heap = new Uint8Array();
  /** Of the latest answer. */
  length = 0;
  private readonly exports: Exports;
  private readonly entryArguments: [number] = [0];
  private address = 0;
  private capacity = 0;

  constructor(instance: WebAssembly.Instance) {
    this.exports = instance.exports as unknown as Exports;
    this.exports._initialize();
  }

  /** Gives the answer's address. */
  exchange(from: Uint8Array, at: number, size: number): number {
    if (size > this.capacity || (this.capacity > usualBuffer && size <= usualBuffer)) {
      this.capacity = Math.max(size, usualBuffer);
      this.address = this.enter(this.exports.reserve, this.capacity);
    }
    const { address } = this;
    copy(from, at, size, this.heap, address);
    const answer = this.enter(this.exports.exchange, size);
    const { heap } = this;
    this.length = 0;
    for (let i = 3; i >= 0; i--) this.length = this.length * 256 + (heap[address + i] as number);
    return answer;
  }

  /** Called as Instance calls its own, for the same reasons. */
  private enter(entry: (size: number) => number, size: number): number {
    this.entryArguments[0] = size;
    const address = entry.apply(undefined, this.entryArguments) >>> 0;
    if (this.heap.length === 0) this.heap = new Uint8Array(this.exports.memory.buffer);
    return address;
  }
}

/** Most messages are so short that making a view of them would cost more than the copy. */
function copy(from: Uint8Array, at: number, size: number, to: Uint8Array, address: number): void {
  if (size > 64) to.set(from.subarray(at, at + size), address);
  else for (let i = 0; i < size; i++) to[address + i] = from[at + i] as number;
}

function importsFor(instance: () => WebAssembly.Instance): WebAssembly.Imports {
  const given = wasi(() => instance().exports.memory as WebAssembly.Memory);
  const badFile = (): number => 8;
  // Go's package os is linked in, and finds that there are no files.
  const calls = new Proxy(given, { get: (known, name: string) => known[name] ?? badFile });
  calls.proc_exit = () => {
    throw new Error("Lua has exited");
  };
  return { wasi_snapshot_preview1: calls };
}

/** Carries an engine's messages to Lua and back. The interpreter holds no data, so one that fails is replaced. */
export class LuaHost {
  private module: WebAssembly.Module | undefined;
  private interpreter: Interpreter | undefined;
  private starting = false;
  private failedAt = -Infinity;
  private answer = 0;
  private engineHeap = new Uint8Array();

  /** `fetchable` says that someone will call `start` when the engine asks for Lua. */
  constructor(private readonly fetchable: boolean) {}

  /** Without a module, it notes that there is none to be had just now. */
  async start(module: WebAssembly.Module | undefined): Promise<void> {
    if (this.starting || this.module) return;
    this.starting = true;
    try {
      if (!module) return;
      const instance: WebAssembly.Instance = await WebAssembly.instantiate(
        module,
        importsFor(() => instance),
      );
      this.interpreter = new Interpreter(instance);
      this.module = module;
    } finally {
      this.starting = false;
      this.failedAt = performance.now();
    }
  }

  /** For wasm/lua_host.go. */
  imports(memory: () => WebAssembly.Memory): WebAssembly.ModuleImports {
    const heap = (): Uint8Array => {
      if (this.engineHeap.length === 0) this.engineHeap = new Uint8Array(memory().buffer);
      return this.engineHeap;
    };
    const receive = (room: number): void => {
      const { heap: from, length } = this.interpreter as Interpreter;
      copy(from, this.answer, length, heap(), room >>> 0);
    };
    return {
      lua_state: () => this.state(),
      lua_receive: receive,
      lua_send: (message: number, size: number, room: number, roomSize: number) => {
        const length = this.send(heap(), message >>> 0, size);
        if (length > 0 && length <= roomSize) receive(room);
        return length;
      },
    };
  }

  private state(): number {
    if (this.module) return state.ready;
    if (!this.fetchable) return state.absent;
    return performance.now() - this.failedAt < retryMilliseconds ? state.failed : state.awaited;
  }

  private send(from: Uint8Array, at: number, size: number): number {
    try {
      if (!this.interpreter || (from[at] !== answerKind && this.interpreter.heap.length > largestKept)) {
        const instance: WebAssembly.Instance = new WebAssembly.Instance(
          this.module as WebAssembly.Module,
          importsFor(() => instance),
        );
        this.interpreter = new Interpreter(instance);
      }
      this.answer = this.interpreter.exchange(from, at, size);
      return this.interpreter.length;
    } catch {
      this.interpreter = undefined;
      return 0;
    }
  }
}
