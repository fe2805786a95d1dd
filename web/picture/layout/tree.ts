import type { BoundMark, Lane } from "../../wire.gen.ts";
import type { Point, Rect } from "../drawing/shapes.ts";
import { grouped } from "../numbers.ts";
import { boundHeight, drawBounds } from "./bounds.ts";
import { bandGap, drawInset, insetHeight } from "./insets.ts";
import { along, centre, type NoteId, type Sketch } from "./sketch.ts";

interface Item {
  id: string;
  member: string;
  memberArg: string;
  score: string;
  rank: number;
}

/** The members that are drawn, by rank. */
type Places = Map<number, Rect>;

/** Opens a member's fields on a click. */
export function offerMember(sketch: Sketch, item: Item, rect: Rect, more: [string, string][] = []): void {
  const { id, member, memberArg, score, rank } = item;
  const fields = (): [string, string][] => [
    [sketch.words("score"), score],
    [sketch.words("rank"), grouped(rank)],
    ...more,
  ];
  sketch.spot(id, rect, member, { kind: "member", member, memberArg, fields });
}

export function drawBranch(sketch: Sketch, key: string, start: Point, end: Point, taken: boolean, about: NoteId): void {
  sketch.line(key, start, end, taken ? { layer: "lit", stroke: "accent", weight: 2.4 } : {});
  sketch.explain(along(start, end, 5), about);
}

/** A tree needs this much before it gives up any height. */
const leastTree = 150;

function boundsOf({ btree, rbtree }: Lane): BoundMark[] {
  return (btree ?? rbtree)?.bounds ?? [];
}

/** The band under a tree: the flags of a range's bounds, and below them the bytes of a tie. Each is left out if height is short. */
export class TreeFoot {
  private readonly flags: number;
  readonly height: number;

  constructor(lanes: Lane[], room: number) {
    const flags = boundHeight + 4;
    this.flags = room - flags >= leastTree && lanes.some((lane) => boundsOf(lane).length > 0) ? flags : 0;
    const both = this.flags + bandGap + insetHeight;
    this.height = room - both >= leastTree && lanes.some((lane) => lane.tie) ? both : this.flags;
  }

  /** The area starts where the tree ends. A post stands between two members, of which one at least must be drawn. */
  draw(sketch: Sketch, lane: Lane, places: Places, area: Rect): void {
    const posts = boundsOf(lane).flatMap((mark) => {
      const [left, right] = [places.get(mark.before - 1), places.get(mark.before)];
      const x =
        left && right ? (centre(left).x + centre(right).x) / 2 : left ? left.x + left.w + 1 : right && right.x - 1;
      const bottom = Math.min(left?.y ?? Infinity, right?.y ?? Infinity) - 6;
      return x === undefined ? [] : { mark, x, top: area.y + this.flags, bottom };
    });
    if (this.flags) drawBounds(sketch, posts, area.x, area.x + area.w, lane.btree ? "detail" : "lit");
    if (this.height > this.flags)
      drawInset(sketch, lane, { ...area, y: area.y + this.flags + bandGap, h: insetHeight });
  }
}
