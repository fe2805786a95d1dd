// Runs in the page: the session's API as globals, and the Workers that it starts.

import type { Session, SessionEvent } from "../../session/index.ts";
import * as api from "../../session/index.ts";
import { encodeLink } from "../../session/links.ts";
import { Saver } from "../../session/saver.ts";

const workers: Worker[] = [];
globalThis.Worker = class extends Worker {
  constructor(url: string | URL) {
    super(url);
    workers.push(this);
  }
};

const session = api.openSession({ seed: 7 });
const events: SessionEvent[] = [];
session.subscribe((event) => events.push(event));

export const harness = {
  ...api,
  Saver,
  workers,
  session,
  events,
  fit: { width: 1200, node: 80, fold: 60, buckets: 16, bytes: 120, rows: 10 },
  /** The last line's output, or else its notice. */
  async say(text: string | Uint8Array, to: Session = session) {
    const last = (await to.run(text)).at(-1);
    return last?.output || last?.notice?.id;
  },
  makeLink: async (scene = {}) => encodeLink({ script: await session.exportScript(), scene }),
  /** Loads a link's script, and gives its scene. */
  async openLink(fragment: string, into: Session = session) {
    const link = (await into.readLink(fragment)) as api.Link;
    await into.load(link.script, { seed: link.seed });
    return link.scene;
  },
  refusal: (promise: Promise<unknown>) => promise.then(String, (error: api.SessionError) => error.notice.id),
  async until(condition: () => unknown) {
    while (!condition()) await new Promise((resolve) => setTimeout(resolve, 5));
  },
};
Object.assign(globalThis, { h: harness });
