import type { Session, SessionConnection } from "../session/index.ts";
import { type Frame, readFrames, writeFrames } from "./frames.ts";

export type Standing = "attaching" | "attached" | "occupied" | "detached";

const statusOccupied = 4409;
/** A socket never refuses a send, so past this many unsent bytes the client that adds to them is closed. */
const mostUnsent = 256 << 20;
const nothing = new Uint8Array();

interface Client {
  connection: SessionConnection;
  /** Chunks that the engine has not taken yet. */
  untaken: number;
  /** It will send no more. */
  finished: boolean;
}

/** Gives each of the relay's clients a connection to the session, for as long as one socket lasts. */
export class Bridge {
  standing: Standing = "attaching";
  readonly #clients = new Map<number, Client>();
  readonly #socket: WebSocket;
  readonly #session: Session;
  readonly #changed: () => void;
  #outbox: Frame[] = [];
  #isSending = false;

  constructor(session: Session, token: string, changed: () => void) {
    this.#session = session;
    this.#changed = changed;
    this.#socket = new WebSocket(`ws://${location.host}/live/socket?token=${token}`);
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>): void => {
      if (this.standing === "attaching") this.#stand("attached");
      for (const frame of readFrames(data)) this.#receive(frame);
    };
    this.#socket.onclose = ({ code }: CloseEvent): void => {
      for (const number of this.#clients.keys()) this.#end(number);
      this.#stand(code === statusOccupied ? "occupied" : "detached");
    };
  }

  get clients(): number {
    return this.#clients.size;
  }

  close(): void {
    this.#socket.close();
  }

  #stand(standing: Standing): void {
    this.standing = standing;
    this.#changed();
  }

  #receive({ kind, client: number, payload }: Frame): void {
    const client = this.#clients.get(number);
    if (kind === "ping") this.#send("ping", 0);
    else if (kind === "opened") this.#open(number, new TextDecoder().decode(payload));
    else if (kind === "dropped") this.#end(number);
    else if (client && kind === "data") this.#write(number, client, payload).catch(() => this.#end(number));
    else if (client) {
      client.finished = true;
      if (client.untaken === 0) this.#end(number);
    }
  }

  async #write(number: number, client: Client, bytes: Uint8Array): Promise<void> {
    client.untaken++;
    await client.connection.write(bytes);
    this.#send("taken", number);
    if (--client.untaken === 0 && client.finished) this.#end(number);
  }

  #open(number: number, label: string): void {
    const onData = (bytes: Uint8Array): void => {
      if (this.#socket.bufferedAmount > mostUnsent) this.#end(number);
      else if (this.#clients.has(number)) this.#send("data", number, bytes);
    };
    const connection = this.#session.connect({ label, onData, onClose: () => this.#end(number) });
    this.#clients.set(number, { connection, untaken: 0, finished: false });
    this.#changed();
  }

  #end(number: number): void {
    const client = this.#clients.get(number);
    if (!client) return;
    this.#clients.delete(number);
    client.connection.close();
    this.#send("closed", number);
    this.#changed();
  }

  /**
   * What one answer from the engine brings goes out as one message. A lone receipt waits for the next, since
   * the relay lets a client send several chunks ahead, and a message of its own would double a round trip's sends.
   */
  #send(kind: Frame["kind"], client: number, payload: Uint8Array = nothing): void {
    const isAlone = this.#outbox.push({ kind, client, payload }) === 1;
    if (this.#isSending || (isAlone && kind === "taken")) return;
    this.#isSending = true;
    queueMicrotask(() => {
      if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(writeFrames(this.#outbox));
      [this.#outbox, this.#isSending] = [[], false];
    });
  }
}
