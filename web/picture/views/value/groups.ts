import type { StreamGroup, StreamShare, ValueView } from "../../../wire.gen.ts";
import type { Rect } from "../../drawing/shapes.ts";
import { centre, type Sketch, small, smallBold, type Typesetter } from "../../layout/sketch.ts";
import { clamp, most } from "../../numbers.ts";

const groupLine = 20;

/** How many groups get a column, and its width. */
export interface Columns {
  count: number;
  width: number;
}

export function namesOf({ groups }: ValueView): string[] {
  return groups.flatMap(({ name, shares }) => [name, ...shares.map(({ consumer }) => consumer)]);
}

export function fitColumns(type: Typesetter, views: ValueView[], room: number): Columns {
  const groups = most(views, (view) => view.groups.length);
  const count = room < 600 ? Math.min(groups, 1) : groups;
  const widest = most(views.flatMap(namesOf), (name) => type.width(name, smallBold));
  return { count, width: clamp(widest + 20, 76, Math.max(76, Math.min(140, (room - 300) / Math.max(count, 1)))) };
}

/** Of the lines under a stream. */
export function groupsHeight({ groups, moreGroups }: ValueView): number {
  return groups.length && (groups.length + Math.sign(moreGroups)) * groupLine + 4;
}

/** The groups that get a column. Where only one can, it is the one that the command names. */
export function columnsOf({ groups }: ValueView, columns: number): StreamGroup[] {
  return groups.length <= columns
    ? groups
    : groups.filter((group) => group === (groups.find(({ named }) => named) ?? groups[0]));
}

export function drawHeading(sketch: Sketch, group: StreamGroup, cell: Rect): void {
  sketch.explain(cell, "aboutGroup", group.name);
  sketch.label(`group:${group.name}`, group.name, centre(cell), { ...smallBold, room: cell.w });
}

export function drawShare(sketch: Sketch, key: string, share: StreamShare, cell: Rect): void {
  const { words } = sketch;
  if (share.pending) {
    const box = { fill: "refused-soft", stroke: "refused", radius: 12 } as const;
    sketch.explain(cell, "aboutPending");
    sketch.tag(key, share.consumer || words("unowned"), cell, box, {
      ...smallBold,
      fill: "refused",
      room: cell.w - 12,
    });
  } else {
    sketch.explain(cell, share.new ? "aboutUndelivered" : "aboutSettled");
    sketch.label(`${key}:state`, share.new ? words("undelivered") : "–", centre(cell), { ...small, fill: "muted" });
  }
}

export function drawProgress(sketch: Sketch, view: ValueView, area: Rect): void {
  const { type, words } = sketch;
  const line = (key: string, text: string, index: number): void => {
    const at = { x: area.x + 2, y: area.y + 4 + (index + 0.5) * groupLine };
    sketch.label(key, text, at, { ...small, anchor: "start", room: area.w - 4 });
  };
  const worded = (id: "groupProgress" | "groupProgressBrief"): string[] =>
    view.groups.map(({ name, last, pending }) => words(id, type.fit(name, small, area.w / 4), last, pending));
  const fits = worded("groupProgress").every((text) => type.width(text, small) <= area.w - 4);
  for (const [index, text] of worded(fits ? "groupProgress" : "groupProgressBrief").entries())
    line(`group:${view.groups[index]?.name}:progress`, text, index);
  if (view.moreGroups) line("group:more", words("moreGroups", view.moreGroups), view.groups.length);
}
