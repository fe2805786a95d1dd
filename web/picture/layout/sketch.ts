import type { Value } from "../../messages/catalogue.ts";
import type { Ruler } from "../drawing/ruler.ts";
import type { Box, Font, Label, Line, Point, Rect, Shape } from "../drawing/shapes.ts";
import { shorten } from "../drawing/shorten.ts";
import type { Words } from "../words.ts";

/** A member, with what its picture can tell of it. */
export interface Inspection {
  member: string;
  /** Empty for a member that is too long to put in a command. */
  memberArg: string;
  fields(): [name: string, value: string][];
}

/** Something in the picture that answers a click. */
export type Subject =
  | ({ kind: "member" } & Inspection)
  | { kind: "fold"; rank: number; count: number }
  | { kind: "map"; west: number; east: number; south: number; north: number }
  | { kind: "position"; length: number }
  | { kind: "option"; id: string };

export interface Spot extends Rect {
  key: string;
  name: string;
  subject: Subject;
}

/** A part of the picture to outline, and the place around it that answers a click. */
export type Mark = [outline: Rect, reach?: Rect];

export type NoteId = Extract<Parameters<Words>[0], `about${string}`>;

/** What the mark in this place says when it is asked. */
export interface Note extends Rect {
  id: NoteId;
  text(): string;
}

export const small: Font = { size: 12 };
export const smallBold: Font = { size: 12, bold: true };
export const digits: Font = { size: 12, mono: true };
export const boldDigits: Font = { size: 12, mono: true, bold: true };
export const name: Font = { size: 13, bold: true };

/** The cell of one byte in hex. */
export const byteWidth = 23;

export type BoxStyle = Partial<Omit<Box, "kind" | "key" | keyof Rect>>;
export type LineStyle = Partial<Omit<Line, "kind" | "key" | keyof Rect>>;
export type LabelStyle = Font & Partial<Omit<Label, "kind" | "key" | "text" | "w" | keyof Point>> & { room?: number };

export function centre({ x, y, w, h }: Rect): Point {
  return { x: x + w / 2, y: y + h / 2 };
}

export function around({ x, y }: Point, w: number, h: number): Rect {
  return { x: x - w / 2, y: y - h / 2, w, h };
}

/** The box of a line, thick enough to point at. */
export function along(a: Point, b: Point, reach = 7): Rect {
  const [w, h] = [Math.abs(b.x - a.x), Math.abs(b.y - a.y)];
  return around({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 }, Math.max(w, 2 * reach), Math.max(h, 2 * reach));
}

export function grown({ x, y, w, h }: Rect, by: number): Rect {
  return { x: x - by, y: y - by, w: w + 2 * by, h: h + 2 * by };
}

/** Measures and shortens the text of one storyboard, so that a value has the same label in every frame. */
export class Typesetter {
  private readonly shortened = new Map<string, string>();
  private values: Set<string> | undefined;

  constructor(
    readonly ruler: Ruler,
    readonly words: Words,
    private readonly allValues: () => string[],
  ) {}

  width(text: string, font: Font): number {
    return this.ruler.width(text, font);
  }

  fit(text: string, font: Font, room: number): string {
    const fits = (candidate: string): boolean => this.width(candidate, font) <= room + 0.01;
    if (fits(text)) return text;
    this.values ??= new Set(this.allValues());
    const key = `${Math.floor(room)} ${font.size} ${font.bold} ${font.mono} ${text}`;
    const label = this.shortened.get(key) ?? shorten(text, fits, this.values.has(text) ? this.values : []);
    this.shortened.set(key, label);
    return label;
  }

  /** The first wording that fits, or the last. */
  choose(wordings: string[], font: Font, room: number): string {
    return wordings.find((text) => this.width(text, font) <= room) ?? wordings.at(-1) ?? "";
  }
}

/** Collects the shapes of one frame. */
export class Sketch {
  readonly shapes: Shape[] = [];
  readonly spots: Spot[] = [];
  readonly notes: Note[] = [];
  /** What practice may offer as an option, by the id that the engine gives it. */
  readonly marks = new Map<string, Mark>();
  /** Ranks are left out, since the learner has yet to work them out. */
  concealed = false;
  /** Where the action is, for a picture that has to scroll. */
  focus: Point | undefined;
  /** Applies to the shapes added from now on. */
  opacity = 1;
  /** Goes before the keys added from now on, to keep one lane's apart from another's. */
  prefix = "";

  constructor(readonly type: Typesetter) {}

  get words(): Words {
    return this.type.words;
  }

  box(key: string, { x, y, w, h }: Rect, style: BoxStyle): void {
    const { opacity } = this;
    this.shapes.push({
      kind: "box",
      key: this.prefix + key,
      layer: "box",
      opacity,
      x,
      y,
      w,
      h,
      radius: 5,
      weight: 1,
      ...style,
    });
  }

  line(key: string, { x, y }: Point, end: Point, style: LineStyle = {}): void {
    const defaults = { layer: "link", opacity: this.opacity, stroke: "line", weight: 1.2, gap: 0, gapAt: 0 } as const;
    this.shapes.push({ kind: "line", key: this.prefix + key, x, y, w: end.x - x, h: end.y - y, ...defaults, ...style });
  }

  /** Adds text, shortened if it is wider than `room`, and returns its width. */
  label(key: string, whole: string, { x, y }: Point, { room, ...style }: LabelStyle): number {
    const text = room === undefined ? whole : this.type.fit(whole, style, room);
    const defaults = { layer: "text", opacity: this.opacity, fill: "text", anchor: "middle" } as const;
    const cut = text === whole ? {} : { full: whole, count: undefined };
    const w = this.type.width(text, style);
    if (text) this.shapes.push({ kind: "label", key: this.prefix + key, x, y, w, text, ...defaults, ...style, ...cut });
    return w;
  }

  /** A box with text in its middle. */
  tag(key: string, text: string, rect: Rect, box: BoxStyle, label: LabelStyle): void {
    this.box(key, rect, box);
    this.label(`${key}:text`, text, centre(rect), { room: (label.upright ? rect.h : rect.w) - 4, ...label });
  }

  /** Where notes overlap, the smallest speaks. */
  explain({ x, y, w, h }: Rect, id: NoteId, ...values: Value[]): void {
    this.notes.push({ x, y, w, h, id, text: () => this.words(id, ...values) });
  }

  spot(key: string, { x, y, w, h }: Rect, name: string, subject: Subject): void {
    if (this.concealed) return;
    this.spots.push({ key: this.prefix + key, x, y, w, h, name, subject });
  }
}
