import { round } from "./drawing/outline.ts";
import type { Point, Rect } from "./drawing/shapes.ts";
import { setAttributes, svgElement } from "./drawing/svg.ts";
import type { Note } from "./layout/sketch.ts";

/** How far a pointer may miss a mark, in pixels. */
const reach = 4;

/** The note of the smallest mark at a point, or else of one that it only just misses. */
export function noteAt(notes: readonly Note[], { x, y }: Point): Note | undefined {
  const miss = (note: Rect): number => Math.max(0, note.x - x, x - note.x - note.w, note.y - y, y - note.y - note.h);
  return notes.filter((note) => miss(note) <= reach).sort((a, b) => miss(a) - miss(b) || a.w * a.h - b.w * b.h)[0];
}

export function isSamePlace(a: Rect, b: Rect): boolean {
  return a.x === b.x && a.y === b.y && a.w === b.w && a.h === b.h;
}

export function rectAttributes({ x, y, w, h }: Rect): Record<string, number> {
  return { x: round(x), y: round(y), width: round(w), height: round(h), rx: 7 };
}

/** Lets the keyboard reach one mark of each kind. A stop keeps its element, and so the focus, from step to step. */
export class NoteStops {
  readonly element = svgElement("g");
  private stops = new Map<string, { element: SVGElement; note: Note }>();

  noteOf(element: Element): Note | undefined {
    return [...this.stops.values()].find((stop) => stop.element === element)?.note;
  }

  place(notes: readonly Note[], remove: (element: Element) => void): void {
    const stale = this.stops;
    this.stops = new Map();
    for (const note of notes) {
      if (this.stops.has(note.id)) continue;
      const element = stale.get(note.id)?.element ?? this.element.appendChild(svgElement("rect"));
      stale.delete(note.id);
      setAttributes(element, {
        ...rectAttributes(note),
        role: "img",
        tabindex: 0,
        "aria-label": note.text(),
        class: "stop",
      });
      this.stops.set(note.id, { element, note });
    }
    for (const { element } of stale.values()) remove(element);
  }
}
