// How soon, and how smoothly, the element draws.
import type { Page } from "@playwright/test";
import { type PictureCase, pictureCases } from "./pictures.ts";
import { figure, median, type Rig, type Row, repeat, type Table } from "./rig.ts";
import type { FirstFrame } from "./widget.ts";

async function firstReply(rig: Rig): Promise<string[]> {
  const time = (name: Parameters<Rig["open"]>[0]): Promise<number> =>
    rig.open(name, (page) => page.evaluate<number>("replied"));
  const rounds = await repeat(rig.rounds, async () => ({
    engine: await time("firstEngine"),
    widget: await time("firstWidget"),
    mock: await time("firstMock"),
  }));
  const [engine, widget] = (["engine", "widget"] as const).map((side) => {
    const ratio = median(rounds.map((times) => times.mock / times[side]));
    return `${figure(median(rounds.map((times) => times[side])))} ms (${figure(ratio)}x)`;
  });
  const mock = figure(median(rounds.map((times) => times.mock)));
  return [`**${widget}** for a whole widget, ${engine} for the engine alone, and ${mock} ms for ioredis-mock`];
}

/** Types a picture's lines into a fresh widget, each with a real Enter. */
async function typeLines(page: Page, shown: PictureCase, size: number, turns: number): Promise<FirstFrame[]> {
  const { picture, practice = false } = shown;
  await page.evaluate((args) => bench.mount(...args), [shown.setUp(size), { picture, practice }] as const);
  const lines = Array.from({ length: turns }, (_, turn) => shown.lines(turn, size)).flat();
  return repeat(lines.length, async (i) => {
    await page.evaluate((line) => bench.type(line), lines[i] as string);
    await page.keyboard.press("Enter");
    return page.evaluate(() => bench.firstFrame());
  });
}

function firstFrameRow(shown: PictureCase): Row {
  async function measure(rig: Rig): Promise<string[]> {
    const cells = [shown.sizes.map(figure).join(" and ")];
    for (const size of shown.sizes) {
      const frames = await rig.open("bench", (page) => typeLines(page, shown, size, 2 * rig.rounds));
      for (const end of ["ready", "painted"] as const) cells.push(median(frames.map((one) => one[end])).toFixed());
    }
    return cells;
  }
  return { name: `First frame: ${shown.name}`, measure };
}

export const firstFrames: Table = {
  columns: ["Milliseconds from Enter", "Members", "Small: ready", "painted", "Large: ready", "painted"],
  rows: pictureCases.map(firstFrameRow),
};

async function playback(rig: Rig): Promise<string[]> {
  const rates = [];
  for (const line of ["ZRANK k ana", "ZADD k 5000000 new", "ZREMRANGEBYRANK k 0 499999"]) {
    rates.push(await rig.open("bench", (page) => page.evaluate((text) => bench.framesPerSecond(text), line)));
  }
  return [`**${rates.map((rate) => rate.toFixed()).join(", ")}** frames a second`];
}

export const drawingRows: Row[] = [
  { name: "Page load to first reply", measure: firstReply },
  { name: "Playing a rank, an insert and the removal of half, on 1,000,000", measure: playback },
];
