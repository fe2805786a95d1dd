// Runs in the page: the shipped element, used as a person or a host page uses it.
import type { Playground } from "../element/playground.ts";

export async function stopwatch(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

export async function mount(setUp: string): Promise<Playground> {
  await import(`${location.origin}/zset-playground.js`);
  const widget = document.createElement("zset-playground") as Playground;
  document.body.replaceChildren(widget);
  await widget.run(setUp);
  await nextFrame();
  return widget;
}

/** The milliseconds from Enter until the command's first frame has been put in the document and laid out. */
export async function enter(widget: Playground, line: string): Promise<number> {
  const field = widget.shadowRoot?.querySelector('[part="input"]') as HTMLInputElement;
  widget.pause();
  field.value = line;
  field.dispatchEvent(new InputEvent("input", { bubbles: true }));
  await nextFrame();
  await nextFrame();
  return stopwatch(async () => {
    const drawn = new Promise((resolve) => widget.addEventListener("zset-step", resolve, { once: true }));
    field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    await drawn;
    widget.getBoundingClientRect();
  });
}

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
