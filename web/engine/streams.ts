import type { Connection } from "./engine.d.ts";
import type { Deliveries, Instance } from "./instance.ts";

export interface Listener {
  onData(bytes: Uint8Array): void;
  onClose?: (() => void) | undefined;
}

export const longestTimer = 2 ** 31 - 1;
/** Bytes in one request, so that a long pipeline's replies do not gather in the module. */
const piece = 64 << 10;
const encoder = new TextEncoder();

/** Hands each client its bytes, or forgets it at its end. Empties `pairs` as it goes. */
export function deliver(pairs: (number | Uint8Array | null)[], listeners: Map<number, Listener>): void {
  while (pairs.length > 0) {
    const [client, bytes] = pairs.splice(0, 2) as [number, Uint8Array | null];
    const listener = listeners.get(client);
    if (bytes) listener?.onData(bytes);
    else if (listeners.delete(client)) listener?.onClose?.();
  }
}

/** An engine's connections, and the timer that ends their waits. */
export class Streams {
  private readonly listeners = new Map<number, Listener>();
  private readonly undelivered: (number | Uint8Array | null)[] = [];
  private delivering = false;
  private lastClient = 1_000_000;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly instance: Instance,
    private readonly workspace: number,
  ) {}

  connect(listener: Listener): Connection {
    const { instance, workspace, listeners } = this;
    const client = ++this.lastClient;
    instance.request(["connect", workspace, client]);
    listeners.set(client, listener);
    return {
      write: (bytes) => {
        const data = typeof bytes === "string" ? encoder.encode(bytes) : bytes;
        if (!ArrayBuffer.isView(data)) throw new TypeError("write takes a Uint8Array or a string.");
        // A listener's own writes must not land between two pieces.
        for (let at = 0; at < data.length && listeners.has(client); at += piece) {
          const part = data.length <= piece ? data : data.subarray(at, at + piece);
          this.take(instance.request(["feed", workspace, client, part]));
        }
        this.handOver();
      },
      close: () => {
        if (!listeners.delete(client)) return;
        instance.request(["close", workspace, client]);
        this.collect();
      },
    };
  }

  collect(): void {
    this.take(this.instance.request(["collect", this.workspace]));
    this.handOver();
  }

  private take([due, ...pairs]: Deliveries): void {
    if (this.timer !== undefined) clearTimeout(this.timer);
    this.timer = due < 0 ? undefined : setTimeout(() => this.tick(), Math.min(due, longestTimer));
    this.undelivered.push(...pairs);
  }

  private handOver(): void {
    // A listener may write in turn. Its replies queue up, so that a conversation does not grow the stack.
    if (this.delivering) return;
    this.delivering = true;
    try {
      deliver(this.undelivered, this.listeners);
    } finally {
      this.delivering = false;
      if (this.undelivered.length > 0) queueMicrotask(() => this.collect());
    }
  }

  private tick(): void {
    this.instance.request(["tick", this.workspace]);
    this.collect();
  }
}
