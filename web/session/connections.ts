import type { Argument } from "../engine/engine.d.ts";
import type { Deliveries } from "../engine/instance.ts";
import { deliver, type Listener } from "../engine/streams.ts";
import type { RequestName, Update } from "../wire.gen.ts";
import type { Process } from "./process.ts";
import type { Origin, Publisher } from "./publisher.ts";
import type { Remote } from "./remote.ts";
import type { ConnectOptions, SessionConnection } from "./types.ts";

/** What connections need of their workspace. */
interface Host {
  readonly remote: Remote;
  readonly latest: Update | undefined;
  lastClient: number;
  apply(update: Update, origin: Origin | undefined, outside: boolean): void;
}

interface Action {
  name: "connect" | "write" | "close";
  client: number;
  bytes?: Uint8Array;
  done?(): void;
}

/** Bytes in one argument of a request. */
const piece = 1 << 20;

/** Joins neighbouring writes. The order stays, or a client that has left could still pop what a later one adds. */
function requestsFor(actions: Action[]): { name: Action["name"]; args: Argument[] }[] {
  const requests: ReturnType<typeof requestsFor> = [];
  for (const { name, client, bytes } of actions) {
    const last = requests.at(-1);
    if (bytes && last?.name === "write") last.args.push(client, bytes);
    else requests.push({ name, args: bytes ? [client, bytes] : [client] });
  }
  return requests;
}

/** A workspace's clients from outside. What they send during one turn travels together in the next. */
export class Connections {
  private readonly listeners = new Map<number, Listener>();
  private readonly origins = new Map<number, Origin>();
  private actions: Action[] = [];
  private unfinished: Action[] = [];
  private hasAsked = false;

  constructor(private readonly workspace: Host) {}

  connect(publisher: Publisher, { label, onData, onClose }: ConnectOptions): SessionConnection {
    const client = ++this.workspace.lastClient;
    this.origins.set(client, { publisher, label });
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
      write: async (all) => {
        const sent: Promise<void>[] = [];
        for (let at = 0; at < all.length && this.listeners.has(client); at += piece) {
          const bytes = new Uint8Array(all.subarray(at, at + piece));
          sent.push(new Promise((done) => this.send({ name: "write", client, bytes, done })));
        }
        await sent.at(-1);
      },
      close: () => {
        if (this.listeners.delete(client)) this.send({ name: "close", client, done: forget });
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

  private send(action: Action): void {
    this.actions.push(action);
    this.askForTurn();
  }

  private askForTurn(): void {
    if (this.hasAsked) return;
    this.hasAsked = true;
    this.workspace.remote
      .inTurn((process) => this.takeTurn(process))
      .catch(() => {
        for (const { done } of [...this.actions, ...this.unfinished]) done?.();
        [this.actions, this.unfinished, this.hasAsked] = [[], [], false];
        this.closeAll();
      });
  }

  /** A long pipeline takes many turns, between which others write and the consoles run their lines. */
  private async takeTurn(process: Process): Promise<void> {
    const { remote, latest } = this.workspace;
    const actions = this.actions.splice(0);
    this.hasAsked = false;
    this.unfinished = this.unfinished.concat(actions);
    const from = this.origins.get(actions[0]?.client ?? latest?.backlogged[0] ?? 0);
    const change = (name: RequestName, args: Argument[]): Promise<Update> =>
      remote.change(process, name, args, (update) => this.workspace.apply(update, from, true));
    const answers = requestsFor(actions).map(({ name, args }) =>
      name === "connect" ? remote.ask(process, name, args) : change(name, args),
    );
    await Promise.all([...answers, latest?.backlogged.length && change("tick", [])]);
    // A writer waits until its commands have run, which is its back-pressure.
    const backlogged = this.workspace.latest?.backlogged ?? [];
    for (const { client, done } of this.unfinished) if (!backlogged.includes(client)) done?.();
    this.unfinished = this.unfinished.filter(({ client }) => backlogged.includes(client));
    if (backlogged.length > 0) this.askForTurn();
  }
}
