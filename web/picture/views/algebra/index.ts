import type { Lane } from "../../../wire.gen.ts";
import { present } from "../../layout/arrangement.ts";
import { centred, hasSameRows, tableRow } from "../../layout/table.ts";
import type { View } from "../../layout/view.ts";
import { most, stepsUpTo } from "../../numbers.ts";
import { algebraChrome, drawAlgebra } from "./algebra.ts";

function heightOf(lanes: Lane[]): number {
  return algebraChrome + most(present(lanes, "algebra"), (view) => view.rows.length) * tableRow;
}

/** A union, intersection or difference as a table. */
export const algebra: View = {
  arrange(lanes, space) {
    const views = present(lanes, "algebra");
    const [arrangement, area] = centred(space, heightOf(lanes), algebraChrome);
    return { ...arrangement, draw: (sketch, lane) => lane.algebra && drawAlgebra(sketch, lane.algebra, views, area) };
  },
  heights: (lanes) => stepsUpTo(algebraChrome + 2 * tableRow, heightOf(lanes), tableRow),
  values: ({ algebra }) => [
    ...(algebra?.rows.flatMap((row) => [row.member, row.score, ...row.cells.map((cell) => cell.score)]) ?? []),
    ...(algebra?.inputs.map((input) => input.key) ?? []),
  ],
  isSettled: hasSameRows,
};
