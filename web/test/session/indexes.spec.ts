import { expect, test } from "./support.ts";

test("the index settings travel in a link, and a second index comes back with its lane", async ({ page }) => {
  const seen = await page.evaluate(async () => {
    await h.say(":index btree\n:fanout 4\n:p 1/2\n:compare skiplist\n:fill k 300");
    const other = h.openSession({ seed: 1 });
    await h.openLink(await h.makeLink(), other);
    const { index, compare, fanout, chance } = await other.settings();
    const board = await other.rest("k", { rank: 0, member: "" }, { ...h.fit, lanes: 2 });
    return { index, compare, fanout, chance, lanes: board.frames[0].lanes.map((lane) => lane.picture) };
  });
  expect(seen).toEqual({ index: "btree", compare: "skiplist", fanout: 4, chance: "1/2", lanes: ["btree", "skiplist"] });
});

test("a survey measures an index and leaves the workspace alone", async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const plan = { index: "btree", members: 10_000, fanout: 0, chanceIn: 0, chanceOf: 0, seed: 1 };
    const { rank, samples } = await h.session.survey(plan);
    return [rank.visited / samples, await h.session.survey({ ...plan, members: 0 }), await h.say("DBSIZE")];
  });
  expect(seen).toEqual([3, null, "(integer) 0"]);
});
