import { insetValues } from "../../layout/insets.ts";
import type { View } from "../../layout/view.ts";
import { stepsUpTo } from "../../numbers.ts";
import { arrangeTowers } from "./arrange.ts";

/** The towers of a skiplist, above the dict that shares its nodes. */
export const skiplist: View = {
  family: "encoding",
  arrange: arrangeTowers,
  heights(lanes, w, type) {
    const heightIn = (h: number): number => arrangeTowers(lanes, { x: 0, y: 0, w, h }, type).height;
    return stepsUpTo(heightIn(0), heightIn(600), 16);
  },
  values: (lane) => [
    ...(lane.skiplist?.columns.flatMap((column) => [column.member, column.score]) ?? []),
    ...(lane.dict?.tables.flatMap(({ buckets }) => buckets.flatMap(({ chain }) => chain.map((link) => link.member))) ??
      []),
    ...insetValues(lane),
  ],
  isSettled: ({ skiplist, dict }, wanted) =>
    !skiplist?.columns.some(({ kind }) => kind === "fold") &&
    !dict?.tables.some(({ size, buckets }) => buckets.length < size || size > wanted.buckets),
  page({ skiplist, status }) {
    const nodes = skiplist?.columns.filter((column) => column.kind === "node") ?? [];
    return { first: nodes[0]?.rank ?? 0, count: nodes.length, length: status.length };
  },
};
