import workerSource from "zset:worker";
import { Instance, type Request } from "../engine/instance.ts";
import { LuaHost } from "../engine/lua.ts";
import { answerAll, type Report } from "./protocol.ts";

/** A way to an instance of the module. */
export interface Channel {
  /** How long a job's turn should be. */
  readonly sliceMilliseconds: number;
  send(requests: Request[]): void;
  startLua(module: WebAssembly.Module | undefined): void;
  close(): void;
}

export interface ChannelListener {
  report(report: Report): void;
  died(): void;
}

const startupMilliseconds = 10_000;

/** Rejects where the host forbids a blob Worker. The Worker loads while the module does. */
export async function workerChannel(module: Promise<WebAssembly.Module>, listener: ChannelListener): Promise<Channel> {
  const url = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));
  let worker: Worker | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    const starting = new Worker(url);
    worker = starting;
    const lock = await new Promise<string | undefined>((resolve, reject) => {
      starting.onerror = reject;
      starting.onmessage = ({ data }: MessageEvent<Report>) =>
        data.type === "started" ? resolve(data.lock) : reject();
      module
        .then((compiled) => {
          starting.postMessage(compiled);
          timer = setTimeout(reject, startupMilliseconds);
        })
        .catch(reject);
    });
    return watch(starting, lock, listener);
  } catch (error) {
    worker?.terminate();
    throw error;
  } finally {
    clearTimeout(timer);
    URL.revokeObjectURL(url);
  }
}

function watch(worker: Worker, lock: string | undefined, listener: ChannelListener): Channel {
  worker.onmessage = ({ data }: MessageEvent<Report>) => listener.report(data);
  worker.onerror = (event) => {
    event.preventDefault();
    listener.died();
  };
  if (lock) navigator.locks.request(lock, () => listener.died()).catch(() => {});
  return {
    sliceMilliseconds: 30,
    send: (requests) => worker.postMessage(requests),
    startLua: (lua) => worker.postMessage({ lua }),
    close: () => worker.terminate(),
  };
}

/** The same module in the page. Each batch is a task of its own, so input and painting get their turns. */
export async function pageChannel(module: WebAssembly.Module, listener: ChannelListener): Promise<Channel> {
  const lua = new LuaHost(true);
  const instance = await Instance.start(module, lua);
  const { port1, port2 } = new MessageChannel();
  let batch: Request[] = [];
  port2.onmessage = () => {
    listener.report({ type: "begun" });
    listener.report(answerAll(instance, batch));
  };
  return {
    sliceMilliseconds: 10,
    send(requests) {
      batch = requests;
      port1.postMessage(null);
    },
    startLua: (compiled) => void lua.start(compiled).catch(console.error),
    close: () => port2.close(),
  };
}
