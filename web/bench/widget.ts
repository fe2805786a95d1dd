// Runs in the page: the shipped element, used as a person or a host page uses it.
import type { Playground } from "../element/playground.ts";

export async function stopwatch(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

/** Comes after every microtask that is now under way, and so after all of Lit's updates. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port1.postMessage(null);
  return new Promise((resolve) => (port2.onmessage = resolve));
}

type Attributes = Partial<Pick<Playground, "picture" | "practice">>;

export async function mount(setUp: string, attributes: Attributes = {}): Promise<Playground> {
  await import(`${location.origin}/zset-playground.js`);
  const widget = Object.assign(document.createElement("zset-playground") as Playground, attributes);
  document.body.replaceChildren(widget);
  await widget.run(setUp);
  await nextFrame();
  return widget;
}

/** Milliseconds from the key's own time stamp. */
export interface FirstFrame {
  /** The frame, its caption and the console's reply are in the document, styled and laid out. */
  ready: number;
  /** The page has also painted them, in the display frame that it had to wait for. */
  painted: number;
}

let awaited: Promise<FirstFrame>;

/** Leaves a line in the field of a widget that has come to rest, and times the Enter that follows. */
export async function type(line: string): Promise<void> {
  const widget = document.querySelector("zset-playground") as Playground;
  const field = widget.shadowRoot?.querySelector('[part="input"]') as HTMLInputElement;
  await widget.seek(-1);
  field.focus();
  field.value = line;
  field.dispatchEvent(new InputEvent("input", { bubbles: true }));
  // A varied pause, so that the key falls anywhere between two display frames.
  await new Promise((resolve) => setTimeout(resolve, 80 + Math.random() * 17));
  const next = (target: Element, type: string): Promise<Event> =>
    new Promise((resolve) => target.addEventListener(type, resolve, { once: true, capture: true }));
  awaited = next(widget, "keydown").then(async ({ timeStamp }) => {
    await next(widget, "zset-step");
    const frame = nextFrame();
    const painted = frame.then(nextTask).then(() => performance.now() - timeStamp);
    await Promise.race([nextTask(), frame]);
    widget.shadowRoot?.querySelector(".picture")?.getBoundingClientRect();
    return { ready: performance.now() - timeStamp, painted: await painted };
  });
}

export const firstFrame = (): Promise<FirstFrame> => awaited;

export async function framesPerSecond(widget: Playground, line: string): Promise<number> {
  await widget.run(line);
  widget.play();
  const start = await nextFrame();
  let frames = 0;
  let now = start;
  for (; now - start < 2000; frames++) now = await nextFrame();
  return (1000 * frames) / (now - start);
}

const paste = (lines: number): string =>
  Array.from({ length: lines }, (_, i) => `ZADD k ${(i * 7919) % lines} m${i}`).join("\n");

interface Journey {
  setUp(): string;
  work(widget: Playground): unknown;
}

const nothing = (): string => "";
const million = (): string => ":fill k 1000000\nZADD k 1 new";
const longPaste = (): string => paste(100_000);
const undo = (widget: Playground): unknown => widget.run(":undo");
const reopen = async ({ session }: Playground): Promise<unknown> => session?.load(await session.exportScript());
const lineAfter = (setUp: Journey["setUp"]): Journey => ({
  setUp,
  async work(widget) {
    for (let i = 0; i < 20; i++) await widget.run(`ZADD k ${i * 37} late${i}`);
  },
});

/** What only the element does. */
export const journeys: Record<string, Journey> = {
  "fill 1,000,000": { setUp: nothing, work: (widget) => widget.run(":fill k 1000000") },
  "fill 10,000,000": { setUp: nothing, work: (widget) => widget.run(":fill k 10000000") },
  "paste 100,000 lines": { setUp: nothing, work: (widget) => widget.run(longPaste()) },
  "undo after a million": { setUp: million, work: undo },
  "undo after 100,000 lines": { setUp: longPaste, work: undo },
  "reopen a million": { setUp: million, work: reopen },
  "reopen 100,000 lines": { setUp: longPaste, work: reopen },
  "export a million": { setUp: million, work: ({ session }) => session?.exportData() },
  "20 lines on 10 members": lineAfter(() => paste(10)),
  "20 lines on a million": lineAfter(million),
  "20 lines after 10,000 entries": lineAfter(() => paste(10_000)),
  "20 lines among 100,000 keys": lineAfter(() => paste(100_000).replaceAll("ZADD k ", (_, at) => `ZADD k${at} `)),
};
