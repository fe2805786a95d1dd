import type { Deliveries } from "../engine/instance.ts";
import { deliver, type Listener } from "../engine/streams.ts";
import type { RequestName, Update } from "../wire.gen.ts";
import type { Process } from "./process.ts";
import type { ConnectOptions, SessionConnection } from "./types.ts";
import type { Viewer } from "./viewer.ts";
import type { Origin, Workspace } from "./workspace.ts";

interface Action {
  name: RequestName;
  client: number;
  bytes?: Uint8Array;
}

/** Bytes in one request, so that a huge write cannot hold up the page. */
const piece = 1 << 20;

/** A workspace's clients from outside. What they send during one turn travels together in the next. */
export class Connections {
  private readonly listeners = new Map<number, Listener>();
  private readonly origins = new Map<number, Origin>();
  private actions: Action[] = [];
  private nextTurn: Promise<void> | undefined;

  constructor(private readonly workspace: Workspace) {}

  connect(viewer: Viewer, { label, onData, onClose }: ConnectOptions): SessionConnection {
    const client = ++this.workspace.lastClient;
    this.origins.set(client, { viewer, label });
    const forget = (): void => void setTimeout(() => this.origins.delete(client));
    this.listeners.set(client, {
      onData,
      onClose() {
        forget();
        onClose();
      },
    });
    this.send({ name: "connect", client });
    return {
      write: async (bytes) => {
        let sent: Promise<void> | undefined;
        for (let at = 0; at < bytes.length && this.listeners.has(client); at += piece) {
          sent = this.send({ name: "write", client, bytes: new Uint8Array(bytes.subarray(at, at + piece)) });
        }
        await sent;
      },
      close: () => {
        if (this.listeners.delete(client)) this.send({ name: "close", client }).then(forget);
      },
    };
  }

  origin(client: number): Origin | undefined {
    return this.origins.get(client);
  }

  deliver([, ...pairs]: Deliveries): void {
    while (pairs.length > 0) {
      try {
        deliver(pairs, this.listeners);
      } catch (error) {
        reportError(error);
      }
    }
  }

  closeAll(): void {
    this.deliver([-1, ...[...this.listeners.keys()].flatMap((client) => [client, null])]);
  }

  private send(action: Action): Promise<void> {
    this.actions.push(action);
    this.nextTurn ??= this.workspace.remote
      .inTurn((process) => this.takeTurn(process))
      .catch(() => {
        [this.actions, this.nextTurn] = [[], undefined];
        this.closeAll();
      });
    return this.nextTurn;
  }

  private async takeTurn(process: Process): Promise<void> {
    const { remote } = this.workspace;
    const { actions } = this;
    [this.actions, this.nextTurn] = [[], undefined];
    const apply = (update: Update, from?: Origin): void => this.workspace.apply(update, from);
    await Promise.all(
      actions.map(({ name, client, bytes }) => {
        const from = this.origins.get(client);
        if (name === "connect") return remote.ask(process, name, [client]);
        return remote.change(process, name, bytes ? [client, bytes] : [client], (update) => apply(update, from));
      }),
    );
    // Long pipelines take several slices. The writers wait for them, which is their back-pressure.
    while (this.workspace.latest?.nextTimeout === 0) await remote.change(process, "tick", [], apply);
  }
}
