import type { BoundMark } from "../../wire.gen.ts";
import type { Layer, Rect } from "../drawing/shapes.ts";
import { clamp } from "../numbers.ts";
import { along, boldDigits, type Sketch } from "./sketch.ts";

export const boundHeight = 21;

/** A bound with the line that it stands on. */
export interface Post {
  mark: BoundMark;
  x: number;
  top: number;
  bottom: number;
}

function wording({ text, upper, open }: BoundMark): string {
  return `${(upper ? ["≤", "<"] : ["≥", ">"])[Number(open)]} ${text}`;
}

/** A closed bound is a solid post with a solid flag; an open one is dashed and hollow. Flags stay within left and right. */
export function drawBounds(sketch: Sketch, posts: Post[], left: number, right: number, layer: Layer = "lit"): void {
  const room = Math.min(170, (right - left) / 2 - 16);
  const flags = [...posts]
    .sort((a, b) => a.x - b.x)
    .map((post) => {
      const w = Math.min(room, sketch.type.width(wording(post.mark), boldDigits)) + 12;
      const x = clamp(post.mark.upper ? post.x - w + 1 : post.x - 1, left, right - w);
      const flag: Rect = { x, y: post.top - boundHeight + 1, w, h: 18 };
      return { post, flag };
    });

  const [first, second] = flags.map(({ flag }) => flag);
  if (first && second && first.y === second.y && first.x + first.w + 3 > second.x) {
    const meeting = ((flags[0]?.post.x ?? 0) + (flags[1]?.post.x ?? 0)) / 2;
    first.x = clamp(meeting - first.w - 1.5, left, right - first.w - second.w - 3);
    second.x = first.x + first.w + 3;
  }

  for (const { post, flag } of flags) {
    const { open, upper } = post.mark;
    const key = `bound:${upper ? "upper" : "lower"}`;
    const pole = { layer, stroke: "encoding", weight: 1.8, dashed: open } as const;
    sketch.line(`${key}:post`, { x: post.x, y: flag.y + flag.h - 1 }, { x: post.x, y: post.bottom }, pole);
    const about = open ? "aboutOpenBound" : "aboutClosedBound";
    sketch.explain(flag, about, wording(post.mark));
    sketch.explain(along({ x: post.x, y: flag.y }, { x: post.x, y: post.bottom }, 3), about, wording(post.mark));
    const box = { stroke: "encoding", weight: 1.4, fill: open ? "surface" : "encoding", radius: open ? 9 : 2 } as const;
    sketch.tag(key, wording(post.mark), flag, box, { ...boldDigits, fill: open ? "encoding" : "on-strong" });
  }
}
