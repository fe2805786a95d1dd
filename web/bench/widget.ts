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

async function after(setUp: string, work: (widget: Playground) => unknown): Promise<number> {
  const widget = await mount(setUp);
  return stopwatch(() => work(widget));
}

/** What only the element does. Each gives milliseconds. */
export const journeys: Record<string, () => Promise<number>> = {
  "fill 1,000,000": () => after("", (widget) => widget.run(":fill k 1000000")),
  "fill 10,000,000": () => after("", (widget) => widget.run(":fill k 10000000")),
  "paste 100,000 lines": () => after("", (widget) => widget.run(paste(100_000))),
  "undo after a million": () => after(":fill k 1000000\nZADD k 1 new", (widget) => widget.run(":undo")),
  "undo after 100,000 lines": () => after(paste(100_000), (widget) => widget.run(":undo")),
  "reopen a million": () =>
    after(":fill k 1000000", async ({ session }) => session?.load(await session.exportScript())),
  "reopen 100,000 lines": () =>
    after(paste(100_000), async ({ session }) => session?.load(await session.exportScript())),
  "export a million": () => after(":fill k 1000000", ({ session }) => session?.exportData()),
  "Enter with 10,000 entries": async () => enter(await mount(paste(10_000)), "ZRANK k m77"),
};
