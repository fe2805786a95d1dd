import type { Lane } from "../../../wire.gen.ts";
import type { Rect } from "../../drawing/shapes.ts";
import type { Arrangement } from "../../layout/arrangement.ts";
import { bandGap, drawInset, hasInset, insetHeight, insetValues } from "../../layout/insets.ts";
import type { Typesetter } from "../../layout/sketch.ts";
import { centred } from "../../layout/table.ts";
import type { Page, View } from "../../layout/view.ts";
import { stepsUpTo, sum } from "../../numbers.ts";
import { type Omitted, packRowHeight, planBand, sparingly } from "./band.ts";
import { gaugesHeight } from "./gauges.ts";

const mostRows = 6;

function shelfHeight(lanes: Lane[]): number {
  return lanes.some(hasInset) ? insetHeight + bandGap : 0;
}

function arrange(lanes: Lane[], space: Rect, type: Typesetter, omitted: Omitted): Arrangement {
  const extras = omitted !== "extras";
  const shelf = extras ? shelfHeight(lanes) : 0;
  const gauges = extras && space.h >= shelf + packRowHeight(lanes) + gaugesHeight(space.w);
  const band = planBand(lanes, { ...space, h: space.h - shelf }, type, { bare: omitted !== "none", gauges, mostRows });
  const [arrangement, { y }] = centred(space, band.height + shelf);
  return {
    ...arrangement,
    fit: { bytes: band.bytes },
    draw(sketch, lane) {
      band.draw(sketch, lane, y);
      if (shelf) drawInset(sketch, lane, { x: band.x, y: y + band.height + bandGap, w: band.w, h: insetHeight });
    },
  };
}

export function foldedPairs({ listpack }: Lane): number {
  return sum(listpack?.entries.map(({ folded }) => folded) ?? []);
}

export function packPage({ listpack, status }: Lane): Page {
  const members = listpack?.entries.filter((entry) => !entry.folded && !entry.isScore) ?? [];
  return { first: members[0]?.rank ?? 0, count: members.length, length: status.length };
}

/** A listpack's bytes, under the gauges of its limits. */
export const listpack: View = {
  family: "encoding",
  arrange: (lanes, space, type) => sparingly((omitted) => arrange(lanes, space, type, omitted)),
  heights(lanes, w, type) {
    const row = packRowHeight(lanes);
    const { height } = arrange(lanes, { x: 0, y: 0, w, h: Infinity }, type, "none");
    return stepsUpTo(shelfHeight(lanes) + gaugesHeight(w) + row, height, row);
  },
  values: (lane) => [...(lane.listpack?.entries.map((entry) => entry.text) ?? []), ...insetValues(lane)],
  isSettled: (lane) => foldedPairs(lane) === 0,
  page: packPage,
};
