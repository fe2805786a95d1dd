import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { readScene, sceneFields } from "../../session/scene.ts";
import { blocksOf } from "../engine/docs.ts";
import { root } from "../support/index.ts";
import { expect, test } from "./support.ts";

const packed = (script: string | Buffer) => `v=1&z=${deflateSync(script).toString("base64url")}`;

test("a link shows the same picture at the same step", async ({ page }) => {
  const seen = await page.evaluate(async () => {
    const entries = await h.session.run(':fill k 300\nZADD k 77 "</script>中"\nZCARD k');
    const fragment = await h.makeLink({ at: h.session.positionOf(entries[1].id), step: 3 });
    const other = h.openSession({ seed: 99 });
    const scene = await h.openLink(`#${fragment}&lang=zh`, other);
    const staged = other.state.entries.find(({ event }) => event === scene.at);
    const boards = [await h.session.storyboard(entries[1].id, h.fit), await other.storyboard(staged.id, h.fit)];
    return { fragment, step: scene.step, boards };
  });
  expect(seen.fragment).toMatch(/^v=1&at=3&step=3&z=[\w-]+$/);
  expect(seen.step).toBe(3);
  expect(seen.boards[0]?.frames.length).toBeGreaterThan(3);
  expect(seen.boards[1]).toEqual(seen.boards[0]);
});

test("a moment holds until its step is edited", () => {
  const fields = sceneFields({ step: 3, moment: 17 });
  expect(readScene(fields)).toEqual({ step: 3, moment: 17 });
  fields.set("step", "5");
  expect(readScene(fields)).toEqual({ step: 5 });
  fields.delete("step");
  expect(readScene(fields)).toEqual({});
});

test("links of the first release open", async ({ page }) => {
  const links = [
    "#v=1&at=2&step=1&z=eJyzKkstKs7Mz1Mw5LIqTk1NUTDlinJ0cVHIVjBUeLJjLZdVal4KFwDgoAvD",
    "#script=ZADD+k+1+%E4%B8%AD&seed=5&step=1",
  ];
  for (const link of links) {
    const seen = await page.evaluate(async (fragment) => {
      const { step } = await h.openLink(fragment);
      return [step, (await h.session.settings()).seed, await h.say("ZRANGE k 0 -1")];
    }, link);
    expect(seen).toEqual([1, "5", '1) "中"']);
  }
});

test("a link of the first release has the members that its SPOPs left, and the line that it named", async ({
  page,
}) => {
  const fixture = (ending: string) =>
    readFileSync(join(root, `wasm/workspace/testdata/scripts/1-chance.${ending}`), "utf8");
  const seen = await page.evaluate(
    async (fragment) => {
      const { at } = await h.openLink(fragment);
      const staged = h.session.state.entries.find(({ event }) => event === at);
      const script = await h.session.exportScript();
      await h.session.load(script.replace(":seed 7", ":seed 8"));
      return [staged?.command, script.split("\n", 1)[0], await h.say("SCARD big"), await h.say("SMEMBERS big")];
    },
    `#at=24&${packed(fixture("zset"))}`,
  );
  const members = (text = "") => text.match(/"m\d+"/g)?.sort();
  expect(seen.slice(0, 3)).toEqual(["ZRANK board b", ":version 2", "(integer) 18"]);
  expect(members(seen[3])).toEqual(members(fixture("txt")));
});

test("a link that is cut anywhere is refused", async ({ page }) => {
  const refusals = await page.evaluate(async () => {
    await h.say("ZADD board 10 ana 20 bo");
    const fragment = await h.makeLink({ step: 1 });
    const cuts = Array.from(fragment, (_, length) => fragment.slice(0, length)).slice(1);
    return [...new Set(await Promise.all(cuts.map((cut) => h.refusal(h.session.readLink(cut)))))];
  });
  expect(refusals).toEqual(["linkDamaged"]);
});

test("other bad links and files are named, and change nothing", async ({ page }) => {
  const links = {
    linkNewer: "v=2&z=abc",
    linkTooLarge: packed(Buffer.alloc(200 << 20, "PING\n")),
    linkDamaged: "script=SET%20k%20%E4%B8",
    newerScript: packed(":version 3\n:end"),
    undefined: "section-2",
  };
  const seen = await page.evaluate(async (fragments) => {
    await h.say("SET mine 1");
    const notText = Uint8Array.from([...new TextEncoder().encode("FLUSHALL\nSET k "), 0xd6, 0xd0]);
    return [
      await Promise.all(fragments.map((fragment) => h.refusal(h.session.readLink(fragment)))),
      [await h.refusal(h.session.load(notText)), await h.say(notText)],
      await h.refusal(h.session.load(":version 1\nFLUSHALL")),
      h.session.state.entries[0]?.undone,
      await h.session.exportData(),
    ];
  }, Object.values(links));
  expect(seen).toEqual([Object.keys(links), ["notText", "notText"], "scriptCut", false, "SET mine 1\n"]);
});

test("an expensive link is known before it runs, and a huge workspace gets no link", async ({ page }) => {
  const seen = await page.evaluate(async (fragment) => {
    const link = await h.session.readLink(fragment);
    await h.say(`SET k ${"x".repeat(5 << 20)}`);
    return [link?.cost, await h.refusal(h.makeLink())];
  }, packed(":fill k 10000000"));
  expect(seen).toEqual([{ commands: 1, members: 10_000_000, expensive: true, refusal: null }, "tooLargeForLink"]);
});

test("the link in script-format.md opens on its rank", async ({ page }) => {
  const link = blocksOf("script-format.md").find(({ language }) => language === "link");
  const seen = await page.evaluate(async (fragment) => {
    const { step } = await h.openLink(fragment);
    return [h.session.state.entries.at(-1)?.command, step, (await h.session.settings()).seed];
  }, link?.text.trim());
  expect(seen).toEqual(["ZRANK board bo", 1, "7"]);
});
