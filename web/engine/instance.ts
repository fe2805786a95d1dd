import type { RequestName } from "../wire.gen.ts";
import { roomFor, writeArguments } from "./arguments.ts";
import type { Argument } from "./engine.d.ts";
import { EngineFailure, ReplyError } from "./errors.ts";
import { LuaHost } from "./lua.ts";
import { ReplyReader, type Shape } from "./replies.ts";
import { wasi } from "./wasi.ts";

/** A name, a workspace's number and further arguments, as wasm/request_wire.go lists them. */
export type Request = [RequestName, number, ...Argument[]];

/** The milliseconds until a tick is due or -1, then pairs: a client, and its bytes or null at its end. */
export type Deliveries = [number, ...(number | Uint8Array | null)[]];

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reserve: Entry;
  call: Entry;
  request: Entry;
}

/** Takes a size and gives an address. */
type Entry = (size: number) => number;

const shapes: Partial<Record<RequestName, Shape>> = { feed: "bytes", collect: "bytes", inspect: "reply" };
const headerSize = 8;
const statusDeliveries = 1;
const statusWantsLua = 2;
const usualBuffer = 256 << 10;
/** Room for any request within the engine's own limit, which a wasm memory can still afford. */
const largestBuffer = 800 << 20;

/** One running copy of the module. See wasm/main.go for the other side. */
export class Instance {
  private status = 0;
  private readonly replies = new ReplyReader();
  private readonly entryArguments: [number] = [0];
  private heap: Uint8Array = new Uint8Array();
  private shared: Uint8Array = new Uint8Array();
  private fields: DataView = new DataView(this.shared.buffer);
  private address = 0;
  private capacity = 0;
  private failure: EngineFailure | undefined;

  private constructor(private readonly exports: Exports) {}

  static async start(module: WebAssembly.Module, lua = new LuaHost(false)): Promise<Instance> {
    const memory = (): WebAssembly.Memory => exports.memory;
    const imports = { wasi_snapshot_preview1: wasi(memory), zset: { now: () => Date.now(), ...lua.imports(memory) } };
    const exports = (await WebAssembly.instantiate(module, imports)).exports as unknown as Exports;
    exports._initialize();
    return new Instance(exports);
  }

  /** Whether the last call or request left bytes for connections. */
  get hasDeliveries(): boolean {
    return (this.status & statusDeliveries) !== 0;
  }

  /** Whether it has paused until Lua is started. */
  get wantsLua(): boolean {
    return (this.status & statusWantsLua) !== 0;
  }

  call(args: readonly Argument[]): unknown {
    return this.exchange(args, this.exports.call, "reply");
  }

  request<Answer>(request: Request): Answer {
    return this.exchange(request, this.exports.request, shapes[request[0]] ?? "wire") as Answer;
  }

  /** The answer as wasm/wire wrote it. Bytes cross between threads far faster than objects. */
  requestUnread(request: Request): Uint8Array {
    return this.exchange(request, this.exports.request, undefined) as Uint8Array;
  }

  private exchange(args: readonly Argument[], entry: Entry, shape: Shape | undefined): unknown {
    if (this.failure) throw this.failure;
    const room = headerSize + roomFor(args);
    if (room > largestBuffer) throw new ReplyError("ERR the request is too large");
    try {
      if (room > this.capacity || (this.capacity > usualBuffer && room <= usualBuffer)) this.reserve(room);
      const size = writeArguments(this.shared, this.fields, headerSize, args);
      const reply = this.enter(entry, size);
      // A memory that has grown leaves its old views empty.
      if (this.shared.length === 0) this.renewViews();
      this.status = this.shared[4] as number;
      return shape ? this.replies.read(this.heap, reply, shape) : this.copyOf(reply);
    } catch (cause) {
      this.failure = new EngineFailure(String(cause), { cause });
      throw this.failure;
    }
  }

  /** Node 20 can crash where it has inlined a call of wasm. It inlines none whose arguments come in a list. */
  private enter(entry: Entry, size: number): number {
    this.entryArguments[0] = size;
    // An address above 2 GiB arrives negative.
    return entry.apply(undefined, this.entryArguments) >>> 0;
  }

  private reserve(room: number): void {
    this.capacity = Math.max(room, usualBuffer);
    this.address = this.enter(this.exports.reserve, this.capacity);
    this.renewViews();
  }

  private renewViews(): void {
    this.heap = new Uint8Array(this.exports.memory.buffer);
    this.shared = this.heap.subarray(this.address, this.address + this.capacity);
    this.fields = new DataView(this.heap.buffer, this.address, this.capacity);
  }

  private copyOf(reply: number): Uint8Array {
    return this.heap.slice(reply, reply + this.fields.getUint32(0, true));
  }
}
