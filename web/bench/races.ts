// The six commands, beside other sorted sets.
import { deepStrictEqual } from "node:assert";
import { openFirefox } from "../test/hosts/browsers/puppeteer.ts";
import type { Size, Tab } from "../test/hosts/browsers/tab.ts";
import { openWebKit } from "../test/hosts/browsers/webdriver.ts";
import type { Name } from "./page.ts";
import { answers, load, type Plan, round, type Six, six, type Times } from "./plan.ts";
import { figure, median, type Rig, type Row, repeat, type Table } from "./rig.ts";
import { asContender, withRedis } from "./servers.ts";

interface Side {
  answers(): Promise<unknown[]>;
  round(seed: number): Promise<Times>;
}

const ordered = six.filter((command) => command !== "ZSCORE");
const hundred: Plan = { members: 100, keys: 50, batch: 1000, cycles: 10 };
const tenThousand: Plan = { members: 10_000, keys: 1, batch: 2000, cycles: 10 };
const million: Plan = { members: 1_000_000, keys: 1, batch: 20_000, cycles: 1 };

async function inPage(page: Pick<Tab, "evaluate">, name: Name, plan: Plan): Promise<Side> {
  const call = (method: keyof typeof bench, ...rest: number[]): Promise<unknown> =>
    page.evaluate(`bench.${method}(...${JSON.stringify([name, plan, ...rest])})`);
  await call("load");
  return {
    answers: () => call("answers") as Promise<unknown[]>,
    round: (seed) => call("round", seed) as Promise<Times>,
  };
}

/** Times the two in turn, once they have agreed and had a round to warm up. */
async function race(rig: Rig, ours: Side, theirs: Side, commands: readonly Six[]): Promise<string[]> {
  deepStrictEqual(await ours.answers(), await theirs.answers());
  const rounds = (
    await repeat(rig.rounds + 1, async (i) => ({ ours: await ours.round(i + 1), theirs: await theirs.round(i + 1) }))
  ).slice(1);
  const ratios = rounds.map(({ ours, theirs }) =>
    commands.reduce((mean, command) => mean * (theirs[command] / ours[command]) ** (1 / commands.length), 1),
  );
  const both = (command: Six): string =>
    (["ours", "theirs"] as const)
      .map((side) => figure(median(rounds.map((times) => times[side][command]))))
      .join(" / ");
  return [`**${figure(median(ratios))}x**`, ...six.map(both)];
}

const title = (peer: string, commands: readonly Six[], { members }: Plan): string =>
  `${peer}, ${commands === six ? "all six" : "ordered"}, ${figure(members)}`;

function peerRow(peer: Name, plan: Plan, commands: readonly Six[], theirPlan = plan): Row {
  return {
    name: title(peer, commands, plan),
    measure: (rig) =>
      rig.open("bench", async (page) =>
        race(rig, await inPage(page, "skiplist", plan), await inPage(page, peer, theirPlan), commands),
      ),
  };
}

function redisRow(side: Name, plan: Plan, note = ""): Row {
  return {
    name: title("Redis", six, plan) + note,
    measure: (rig) =>
      withRedis(async (server) => {
        const redis = asContender(server);
        await load(redis, plan);
        const theirs: Side = { answers: () => answers(redis, plan), round: (seed) => round(redis, plan, seed) };
        return rig.open("bench", async (page) => race(rig, await inPage(page, side, plan), theirs, six));
      }),
  };
}

function browserRow(browser: string, open: (size: Size) => Promise<Tab>, plan: Plan): Row {
  return {
    name: title(browser, ordered, plan),
    async measure(rig) {
      const tab = await open({ width: 1280, height: 720 });
      try {
        await tab.goto(rig.urlOf("bench"));
        return await race(
          rig,
          await inPage(tab, "skiplist", plan),
          await inPage(tab, "redis-sorted-set", plan),
          ordered,
        );
      } finally {
        await tab.close();
      }
    },
  };
}

export const races: Table = {
  columns: ["Against, and members", "Our speed", ...six],
  rows: [
    peerRow("redis-sorted-set", tenThousand, ordered),
    peerRow("redis-sorted-set", million, ordered),
    redisRow("skiplist", tenThousand),
    redisRow("skiplist", million),
    redisRow("btree", million, ", with `:index btree`"),
    redisRow("pipelined", tenThousand, ", through `connect`"),
    redisRow("pipelined", million, ", through `connect`"),
    peerRow("ioredis-mock", hundred, six, { ...hundred, cycles: 1 }),
    peerRow("ioredis-mock", tenThousand, six, { ...tenThousand, batch: 20, cycles: 1 }),
  ],
};

export const otherBrowsers: Table = {
  columns: ["Against redis-sorted-set", "Our speed", ...six],
  rows: [tenThousand, million].flatMap((plan) => [
    browserRow("WebKit", openWebKit, plan),
    browserRow("Firefox", openFirefox, plan),
  ]),
};
