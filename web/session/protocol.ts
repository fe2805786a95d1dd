import type { Deliveries, Instance, Request } from "../engine/instance.ts";

export interface Answer {
  unread: Uint8Array;
  deliveries?: Deliveries;
  wantsLua: boolean;
}

/** To the Worker: the module, then batches of requests, and Lua once it is wanted, or undefined if it is not to be had. */
export type Order = WebAssembly.Module | Request[] | { lua: WebAssembly.Module | undefined };

/**
 * From the Worker. It says "begun" before each batch, so that a dead Worker can be told from a busy one.
 * `lock` is held for as long as it lives. A batch that fails has the answers from before the failure.
 */
export type Report =
  | { type: "started"; lock: string | undefined }
  | { type: "begun" }
  | { type: "answers"; answers: Answer[]; failure?: string };

/** Runs a batch, in the Worker or in the page. */
export function answerAll(instance: Instance, requests: Request[]): Report {
  const answers: Answer[] = [];
  try {
    for (const request of requests) {
      const unread = instance.requestUnread(request);
      const answer: Answer = { unread, wantsLua: instance.wantsLua };
      if (instance.hasDeliveries) answer.deliveries = instance.request(["collect", request[1]]);
      answers.push(answer);
    }
    return { type: "answers", answers };
  } catch (failure) {
    return { type: "answers", answers, failure: String(failure) };
  }
}
