// How soon, and how smoothly, the element draws.
import { figure, median, type Rig, type Row, repeat } from "./rig.ts";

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

async function firstFrame(rig: Rig): Promise<string[]> {
  const time = async (members: number): Promise<number> =>
    median(await rig.open("bench", (page) => page.evaluate((count) => bench.enter(count, 12), members)));
  const rounds = await repeat(rig.rounds, async () => ({ small: await time(100), large: await time(1_000_000) }));
  const [small, large] = (["small", "large"] as const).map((side) =>
    figure(median(rounds.map((times) => times[side]))),
  );
  return [`**${large} ms** at 1,000,000 members, and ${small} ms at 100`];
}

async function playback(rig: Rig): Promise<string[]> {
  const rates = [];
  for (const line of ["ZRANK k ana", "ZADD k 5000000 new", "ZREMRANGEBYRANK k 0 499999"]) {
    rates.push(await rig.open("bench", (page) => page.evaluate((text) => bench.framesPerSecond(text), line)));
  }
  return [`**${rates.map((rate) => rate.toFixed()).join(", ")}** frames a second`];
}

export const drawingRows: Row[] = [
  { name: "Page load to first reply", measure: firstReply },
  { name: "Enter to first frame", measure: firstFrame },
  { name: "Playing a rank, an insert and the removal of half, on 1,000,000", measure: playback },
];
