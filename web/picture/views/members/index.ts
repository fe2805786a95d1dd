import type { Lane, MembersView } from "../../../wire.gen.ts";
import type { Rect } from "../../drawing/shapes.ts";
import { type Arrangement, present } from "../../layout/arrangement.ts";
import { centre, type Sketch, small, type Typesetter } from "../../layout/sketch.ts";
import type { View } from "../../layout/view.ts";
import { clamp, most, stepsUpTo, sum } from "../../numbers.ts";
import { drawAxis } from "./axis.ts";
import { drawBareRemark, drawDot } from "./dots.ts";
import { drawMemberRange, drawScoreRange } from "./range.ts";
import { drawHeadings, drawRow } from "./rows.ts";
import { footHeight, headHeight, planColumns, rowRect, type Table } from "./table.ts";

const chrome = headHeight + footHeight;
const [leastPitch, greatestPitch] = [21, 32];
/** A member between two folds; enough to follow a range; as many as the eye takes in. */
const [leastRows, fairRows, mostRows] = [3, 9, 24];

/** The rows that it would take to fold nothing. */
function wholeRows(views: MembersView[]): number {
  return most(views, ({ rows }) => Math.max(1, sum(rows.map((row) => row.folded || 1))));
}

export function rowsWithin(height: number): number {
  return clamp(Math.floor((height - chrome) / leastPitch + 0.001), leastRows, mostRows);
}

function draw(sketch: Sketch, view: MembersView, table: Table): void {
  const { axis, band, rows } = view;
  drawHeadings(sketch, view, table);
  if (axis) drawAxis(sketch, axis, table);
  if (band && axis) drawScoreRange(sketch, band, table);
  const limit = band && !axis ? drawMemberRange(sketch, band, view, table) : table.plot.x + table.plot.w;
  rows.forEach((row, index) => {
    drawRow(sketch, row, index, view, table);
    if (axis) drawDot(sketch, row, index, view, table);
    else drawBareRemark(sketch, row, index, table, limit);
  });
  if (rows.length > 0) return;
  const card = rowRect(table, 0);
  sketch.box("empty", card, { stroke: "line", dashed: true, radius: 6 });
  sketch.label("empty:text", sketch.words("noMembers"), centre(card), { ...small, fill: "muted" });
  sketch.explain(card, "aboutMembers");
}

function arrange(lanes: Lane[], space: Rect, type: Typesetter): Arrangement {
  const views = present(lanes, "members");
  const whole = wholeRows(views);
  const rows = most(views, (view) => Math.max(1, view.rows.length));
  const capacity = rowsWithin(space.h);
  const pitch = clamp((space.h - chrome) / rows, leastPitch, greatestPitch);
  const height = chrome + rows * pitch;
  const top = space.y + Math.max(0, space.h - height) / 2 + headHeight;
  const table = { ...planColumns(views, space, type), top, bottom: top + rows * pitch, pitch };
  return {
    width: space.w,
    height,
    spills: height > space.h + 0.01,
    cramped: space.h + 0.01 < chrome + Math.min(whole, fairRows) * leastPitch,
    crowded: whole > capacity,
    folded: whole > mostRows,
    fit: { members: capacity },
    draw: (sketch, lane) => lane.members && draw(sketch, lane.members, table),
  };
}

/** What a command means: the members as rows in order, beside an axis of their scores. */
export const members: View = {
  arrange,
  heights(lanes) {
    const rows = Math.min(wholeRows(present(lanes, "members")), mostRows);
    return stepsUpTo(chrome + Math.min(rows, leastRows) * leastPitch, chrome + rows * leastPitch, leastPitch);
  },
  values: ({ members }) => members?.rows.flatMap((row) => [row.member, row.score]) ?? [],
  isSettled: ({ members }) => !members?.rows.some((row) => row.folded),
  page({ members, status }) {
    const shown = members?.rows.filter((row) => !row.folded) ?? [];
    return { first: shown[0]?.rank ?? 0, count: shown.length, length: status.length };
  },
};
