import type { Position } from "../../../wire.gen.ts";
import type { Rect } from "../../drawing/shapes.ts";
import { digits, type Sketch, smallBold } from "../../layout/sketch.ts";
import { clamp, grouped } from "../../numbers.ts";

export const positionHeight = 30;

/** The whole set as a bar: what is behind the cursor, and what is still in play. */
export function drawPosition(sketch: Sketch, position: Position, area: Rect): void {
  const { length, passed, from, count, search } = position;
  const track = { x: area.x, y: area.y + 4, w: area.w, h: 6 };
  const at = (rank: number): number => track.x + track.w * clamp(rank / Math.max(1, length), 0, 1);
  sketch.box("position", track, { layer: "backdrop", fill: "border", radius: 3 });
  sketch.box("position:passed", { ...track, w: at(passed) - track.x }, { layer: "band", fill: "accent", radius: 3 });

  const ink = search ? "cursor" : "accent";
  const w = Math.max(4, at(from + count) - at(from));
  const window = { x: Math.min(at(from), track.x + track.w - w), y: track.y - 3, w, h: track.h + 6 };
  sketch.box("position:window", window, { fill: `${ink}-soft`, stroke: ink, weight: 1.4, radius: 3 });

  const y = area.y + 22;
  const range = count > 1 ? `#${grouped(from)} – #${grouped(from + count - 1)}` : count ? `#${grouped(from)}` : "";
  const text = search && count ? sketch.words("candidates", count) : range;
  const half = sketch.type.width(text, smallBold) / 2;
  const x = clamp(window.x + w / 2, area.x + half, area.x + area.w - half);
  sketch.label("position:text", text, { x, y }, { ...smallBold, fill: ink, count: search ? count : undefined });

  const last = `#${grouped(Math.max(0, length - 1))}`;
  const style = { ...digits, fill: "muted" } as const;
  if (x - half > area.x + 24) sketch.label("position:first", "#0", { x: area.x, y }, { ...style, anchor: "start" });
  if (x + half < area.x + area.w - sketch.type.width(last, digits) - 10) {
    sketch.label("position:last", last, { x: area.x + area.w, y }, { ...style, anchor: "end" });
  }
  const place = { ...area, h: positionHeight - 2 };
  sketch.explain(place, "aboutPosition");
  sketch.spot("position", place, sketch.words("positionName"), { kind: "position", length });
}
