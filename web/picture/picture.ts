import type { Point, Shape } from "./drawing/shapes.ts";
import { SvgPainter, setAttributes, svgElement } from "./drawing/svg.ts";
import { tween } from "./drawing/tween.ts";
import type { Drawing, Size } from "./layout/plan.ts";
import type { Note, Spot } from "./layout/sketch.ts";
import { isSamePlace, NoteStops, noteAt, rectAttributes } from "./notes.ts";

/** A click or key press on a spot. `share` is how far along its width and its height a pointer was. */
export interface Pick {
  spot: Spot;
  element: Element;
  share: Point;
}

/** The SVG on the page: it moves from one drawing to the next, and reports what is clicked. */
export class Picture {
  readonly element = svgElement("svg");
  private readonly painter: SvgPainter;
  private readonly spotLayer = svgElement("g");
  private spots = new Map<Element, Spot>();
  private readonly stops = new NoteStops();
  private notes: Note[] = [];
  private shown: Shape[] = [];
  private animation = 0;

  constructor(private readonly onPick: (pick: Pick) => void) {
    const art = svgElement("g");
    setAttributes(art, { "aria-hidden": "true", class: "art" });
    this.painter = new SvgPainter(art);
    setAttributes(this.element, { role: "group", class: "picture" });
    this.element.append(art, this.spotLayer, this.stops.element);
    this.spotLayer.addEventListener("click", (event) => this.pick(event, event.detail ? event : undefined));
    this.spotLayer.addEventListener("keydown", (event) => {
      const picksOption = event.key === " " && this.spots.get(event.target as Element)?.subject.kind === "option";
      if (event.key !== "Enter" && !picksOption) return;
      event.preventDefault();
      this.pick(event);
    });
  }

  /** Starts from whatever is on screen, so that a step in the middle of a move does not jump. */
  draw(drawing: Drawing, size: Size, milliseconds: number): void {
    cancelAnimationFrame(this.animation);
    setAttributes(this.element, { width: size.width, height: size.height });
    this.placeSpots(drawing.spots);
    this.notes = drawing.notes;
    this.placeStops();
    this.follow(drawing, milliseconds > 0);
    if (milliseconds <= 0) {
      this.paint(drawing.shapes, false);
      return;
    }
    const shapesAt = tween(this.shown, drawing.shapes);
    this.paint(shapesAt(0));
    // The clock starts with the display frame that shows this, so that frame is laid out only once.
    let start: number | undefined;
    const tick = (now: number): void => {
      start ??= now;
      const time = (now - start) / milliseconds;
      if (time > 0) this.paint(shapesAt(time));
      if (time < 1) this.animation = requestAnimationFrame(tick);
    };
    this.animation = requestAnimationFrame(tick);
  }

  /** What the mark at a point of the screen says, and where that mark is. */
  markAt({ x, y }: Point): { text: string; anchor: DOMRect } | undefined {
    const box = this.element.getBoundingClientRect();
    const zoom = box.width / this.element.width.baseVal.value;
    const note = noteAt(this.notes, { x: (x - box.x) / zoom, y: (y - box.y) / zoom });
    if (!note) return undefined;
    // Beside a long link or a band, the tip stays near the pointer.
    const [left, width] = note.w > 200 ? [x, 0] : [box.x + note.x * zoom, note.w * zoom];
    return { text: note.text(), anchor: new DOMRect(left, box.y + note.y * zoom, width, note.h * zoom) };
  }

  noteOf(focused: Element): Note | undefined {
    const spot = this.spots.get(focused);
    return spot ? this.notes.find((note) => isSamePlace(note, spot)) : this.stops.noteOf(focused);
  }

  /** The stops cost nothing until the keyboard is in the picture's window. */
  placeStops(): void {
    const spots = [...this.spots.values()];
    const wanted = this.element.parentElement?.matches(":focus-within") ? this.notes : [];
    const others = wanted.filter((note) => !spots.some((spot) => isSamePlace(note, spot)));
    this.stops.place(others, (element) => this.removeSpot(element));
  }

  private paint(shapes: Shape[], eased = true): void {
    this.shown = shapes;
    this.painter.paint(shapes, eased);
  }

  /** Keeps the action in view when the picture is larger than its window. */
  private follow({ focus }: Drawing, smooth: boolean): void {
    const window = this.element.parentElement;
    if (!focus || !window?.classList.contains("scrolls")) return;
    const [left, top] = [focus.x - window.clientWidth / 2, focus.y - window.clientHeight / 2];
    window.scrollTo({ left, top, behavior: smooth ? "smooth" : "instant" });
  }

  /** Spots that stay keep their elements, and so keep the keyboard's focus. */
  private placeSpots(spots: Spot[]): void {
    const keys = new Set(spots.map((spot) => spot.key));
    const kept = new Map<string, Element>();
    for (const [element, { key }] of this.spots) {
      if (keys.has(key)) kept.set(key, element);
      else this.removeSpot(element);
    }
    this.spots = new Map();
    spots.forEach((spot, index) => {
      const element = kept.get(spot.key) ?? svgElement("rect");
      const role = { role: "button", tabindex: 0, "aria-label": spot.name };
      setAttributes(element, { ...rectAttributes(spot), ...role, class: "spot" });
      const occupant = this.spotLayer.children[index] ?? null;
      if (occupant !== element) this.spotLayer.insertBefore(element, occupant);
      this.spots.set(element, spot);
    });
  }

  private removeSpot(element: Element): void {
    if (element.matches(":focus")) this.element.closest<HTMLElement>("[tabindex]")?.focus({ preventScroll: true });
    element.remove();
  }

  private pick(event: Event, pointer?: MouseEvent): void {
    const element = event.target as Element;
    const spot = this.spots.get(element);
    const { left, top, width, height } = element.getBoundingClientRect();
    const share = pointer
      ? { x: (pointer.clientX - left) / width, y: (pointer.clientY - top) / height }
      : { x: 0.5, y: 0.5 };
    if (spot) this.onPick({ spot, element, share });
  }
}
