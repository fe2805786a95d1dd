import type { DrawsView, Lane, MemoryView, TieView } from "../../wire.gen.ts";
import type { Rect } from "../drawing/shapes.ts";
import { clamp } from "../numbers.ts";
import { boldDigits, byteWidth, centre, digits, type Sketch, small, smallBold } from "./sketch.ts";

/** An inset explains one step. It stands beside the towers, or lies in a band under them. */
export const insetWidth = 196;
export const insetHeight = 46;
export const bandGap = 8;

export function hasInset(lane: Lane): boolean {
  return Boolean(lane.tie ?? lane.memory ?? lane.draws);
}

function isTall(area: Rect): boolean {
  return area.h > 90;
}

function title(sketch: Sketch, key: string, text: string, area: Rect): void {
  const style = { ...smallBold, fill: "muted", anchor: "start", room: area.w } as const;
  sketch.label(`${key}:title`, text, { x: area.x, y: area.y + 9 }, style);
}

function drawDraws(sketch: Sketch, view: DrawsView, area: Rect): void {
  const { words, type } = sketch;
  title(sketch, "draws", words("heightOf", type.fit(view.member, smallBold, 90), view.height), area);
  const tall = isTall(area);
  const w = tall ? area.w : Math.min(area.w, 164);
  const capacity = Math.max(1, Math.floor(tall ? (area.h - 20) / 27 : (area.w + 6) / (w + 6)));
  const place = (index: number): Rect =>
    tall ? { ...area, y: area.y + 22 + index * 27, h: 23 } : { x: area.x + index * (w + 6), y: area.y + 20, w, h: 23 };
  if (view.pinned) {
    const box = { fill: "encoding-soft", stroke: "encoding" } as const;
    sketch.tag("draws:pinned", words("pinned"), place(0), box, { ...smallBold, fill: "encoding" });
  }
  const first = Math.max(0, view.draws.length - capacity);
  view.draws.slice(first).forEach((draw, index) => {
    const rect = place(index);
    const key = `draw:${view.member}:${first + index}`;
    const { y } = centre(rect);
    sketch.box(key, rect, draw.grow ? { fill: "added-soft", stroke: "added" } : { fill: "fill", stroke: "line" });
    const test = `${draw.value} ${draw.grow ? "<" : "≥"} ${view.chance}`;
    sketch.label(`${key}:test`, test, { x: rect.x + 8, y }, { ...digits, anchor: "start", room: w - 56 });
    const style = { ...smallBold, fill: draw.grow ? "added" : "muted", anchor: "end" } as const;
    sketch.label(`${key}:verdict`, words(draw.grow ? "grow" : "stop"), { x: rect.x + w - 8, y }, style);
  });
}

function drawTie(sketch: Sketch, view: TieView, area: Rect): void {
  const tall = isTall(area);
  const nameWidth = tall ? 0 : clamp(area.w / 4, 60, 110);
  const capacity = Math.max(1, Math.floor((area.w - nameWidth - (tall ? 0 : 80)) / byteWidth));
  const first = Math.max(0, view.differs + 2 - capacity);
  const count = Math.min(capacity, Math.max(view.leftBytes.length, view.rightBytes.length, view.differs + 1) - first);
  const sides = [
    { member: view.left, bytes: view.leftBytes },
    { member: view.right, bytes: view.rightBytes },
  ];
  if (tall) title(sketch, "tie", sketch.words("tieTitle", view.skipped + view.differs + 1), area);
  sides.forEach(({ member, bytes }, side) => {
    const y = area.y + (tall ? 40 + side * 23 : side * 23);
    const at = tall ? { x: area.x, y: side ? y + 32 : y - 10 } : { x: area.x, y: y + 11 };
    const room = tall ? area.w : nameWidth - 6;
    sketch.label(`tie:${side}`, member, at, { ...smallBold, anchor: "start", room });
    for (let index = first; index < first + count; index++) {
      const differs = index === view.differs;
      const text = bytes[index] ?? (differs ? "∅" : undefined);
      if (text === undefined) continue;
      const cell = { x: area.x + nameWidth + (index - first) * byteWidth, y, w: byteWidth - 1, h: 21 };
      const box = differs
        ? ({ fill: "cursor-soft", stroke: "cursor", weight: 1.6 } as const)
        : { fill: "fill" as const };
      const style = differs ? ({ ...boldDigits, fill: "cursor" } as const) : ({ ...digits, fill: "muted" } as const);
      sketch.tag(`tie:${side}:${index}`, text, cell, { ...box, radius: 3 }, style);
    }
  });
  const [left, right] = sides.map(({ bytes }) => bytes[view.differs] ?? "∅");
  const verdict = `${left} ${left === right ? "=" : view.less ? "<" : ">"} ${right}`;
  const beside = { x: area.x + nameWidth + count * byteWidth + 12, y: area.y + 22 };
  const at = tall ? { x: area.x, y: area.y + 116 } : beside;
  sketch.label("tie:verdict", verdict, at, { ...boldDigits, size: 14, fill: "cursor", anchor: "start" });
}

function drawMemory(sketch: Sketch, view: MemoryView, area: Rect): void {
  const tall = isTall(area);
  const bars = [
    { encoding: "listpack", bytes: view.before, fill: "encoding" },
    { encoding: "skiplist", bytes: view.after, fill: "accent" },
  ] as const;
  if (tall) title(sketch, "memory", sketch.words("memoryTitle"), area);
  const textWidth = tall ? 0 : 170;
  const room = Math.min(area.w - textWidth, 420);
  bars.forEach(({ encoding, bytes, fill }, index) => {
    const y = area.y + (tall ? 34 + index * 42 : 11 + index * 22);
    const text = `${encoding} · ${sketch.words("bytes", bytes)}`;
    sketch.label(`memory:${index}:text`, text, { x: area.x, y }, { ...small, anchor: "start", count: bytes });
    const w = Math.max(3, (room * bytes) / Math.max(1, view.before, view.after));
    const bar = { x: area.x + textWidth, y: tall ? y + 10 : y - 7, w, h: 14 };
    sketch.box(`memory:${index}`, bar, { fill, radius: 3, from: { w: 0 } });
  });
}

export function drawInset(sketch: Sketch, lane: Lane, space: Rect): void {
  const w = Math.min(space.w, lane.tie ? 400 : 600);
  const area = { ...space, x: space.x + (space.w - w) / 2, w };
  if (hasInset(lane)) sketch.explain(area, lane.tie ? "aboutTie" : lane.memory ? "aboutMemory" : "aboutDraws");
  if (lane.tie) drawTie(sketch, lane.tie, area);
  else if (lane.memory) drawMemory(sketch, lane.memory, area);
  else if (lane.draws) drawDraws(sketch, lane.draws, area);
}

export function insetValues({ tie }: Lane): string[] {
  return tie ? [tie.left, tie.right] : [];
}
