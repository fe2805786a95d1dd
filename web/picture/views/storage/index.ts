import type { Lane } from "../../../wire.gen.ts";
import type { Rect } from "../../drawing/shapes.ts";
import { type Arrangement, present } from "../../layout/arrangement.ts";
import { bandGap } from "../../layout/insets.ts";
import type { Typesetter } from "../../layout/sketch.ts";
import { centred } from "../../layout/table.ts";
import type { Page, View } from "../../layout/view.ts";
import { clamp, most, stepsUpTo } from "../../numbers.ts";
import { bucketsIn, dictHeight, drawDict, longestChain, planDict } from "../dict/dict.ts";
import { type Omitted, packRowHeight, planBand, sparingly } from "../listpack/band.ts";
import { gaugesHeight } from "../listpack/gauges.ts";
import { foldedPairs, listpack, packPage } from "../listpack/index.ts";
import { chainHeight, drawChain } from "./chain.ts";

const mostRows = 6;
const deepestChain = 3;

/** A lane has a block of bytes, with a quicklist's nodes above it or a table below, or it has a table alone. */
function arrange(lanes: Lane[], space: Rect, type: Typesetter, omitted: Omitted, deepest = deepestChain): Arrangement {
  const tables = present(lanes, "dict");
  const blocks = lanes.filter((lane) => lane.listpack);
  const shared = blocks.some((lane) => lane.dict);
  const above = (lane: Lane): number => (lane.chain ? chainHeight : 0);

  const forTable = space.h - (shared ? packRowHeight(lanes) + gaugesHeight(space.w) + bandGap : 0);
  let depth = clamp(longestChain(tables), 1, deepest);
  while (depth > 0 && dictHeight(tables, depth) > forTable) depth--;
  const plan = planDict(tables, depth, type);
  const tableHeight = (lane: Lane): number => (lane.dict ? dictHeight(tables, depth) : 0);

  const h = space.h - most(blocks, above) - (shared ? dictHeight(tables, depth) + bandGap : 0);
  const gauges = omitted !== "extras" && h >= packRowHeight(lanes) + gaugesHeight(space.w);
  const band = planBand(lanes, { ...space, h }, type, { bare: omitted !== "none", gauges, mostRows });
  const blockHeight = (lane: Lane): number => (lane.listpack ? band.height + (lane.dict ? bandGap : 0) : 0);
  const heightOf = (lane: Lane): number => above(lane) + blockHeight(lane) + tableHeight(lane);

  const [arrangement, area] = centred(space, most(lanes, heightOf));
  return {
    ...arrangement,
    fit: {
      ...(blocks.length > 0 && { bytes: band.bytes }),
      ...(tables.length > 0 && { buckets: bucketsIn(space.w, plan) }),
    },
    draw(sketch, lane) {
      const y = area.y + (area.h - heightOf(lane)) / 2;
      if (lane.chain) drawChain(sketch, lane.chain, { ...space, y, h: chainHeight });
      band.draw(sketch, lane, y + above(lane));
      if (lane.dict) drawDict(sketch, lane.dict, { ...space, y: y + blockHeight(lane), h: tableHeight(lane) }, plan);
    },
  };
}

/** A table is paged by its buckets, and a quicklist goes on from the end of one node to the next. */
function page(lane: Lane): Page {
  const table = lane.dict?.tables.reduce((a, b) => (b.size > a.size ? b : a));
  if (table) return { first: table.buckets[0]?.index ?? 0, count: table.buckets.length, length: table.size };
  const shown = packPage(lane);
  return lane.listpack?.entries.at(-1)?.folded ? shown : { ...shown, next: shown.first + shown.count };
}

/** How a hash, set or list is stored. */
export const storage: View = {
  arrange: (lanes, space, type) => sparingly((omitted) => arrange(lanes, space, type, omitted)),
  heights(lanes, w, type) {
    // What it asks for must not depend on which chains are in view, or the lanes would never settle.
    const { height } = arrange(lanes, { x: 0, y: 0, w, h: Infinity }, type, "none", 1);
    const block = packRowHeight(lanes) + gaugesHeight(w);
    const least = most(
      lanes,
      ({ chain, listpack, dict }) =>
        (chain ? chainHeight : 0) + (listpack ? block : 0) + (dict ? dictHeight([dict], 0) : 0),
    );
    return stepsUpTo(Math.min(least, height), height, 28);
  },
  values: (lane) => [
    ...listpack.values(lane),
    ...(lane.dict?.tables.flatMap(({ buckets }) => buckets.flatMap(({ chain }) => chain.map(({ member }) => member))) ??
      []),
  ],
  isSettled: (lane, wanted, asked) => foldedPairs(lane) === 0 && (!lane.dict || wanted.buckets === asked.buckets),
  page,
};
