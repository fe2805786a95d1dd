import type { Fit, Frame } from "../../wire.gen.ts";
import type { Ruler } from "../drawing/ruler.ts";
import { type Point, type Rect, type Shape, scaled } from "../drawing/shapes.ts";
import { clamp, most } from "../numbers.ts";
import { pictureOf, views } from "../views/index.ts";
import type { Words } from "../words.ts";
import type { Arrangement } from "./arrangement.ts";
import { type Note, Sketch, type Spot, Typesetter } from "./sketch.ts";

export interface Size {
  width: number;
  height: number;
}

/** One frame in the pixels of the page. */
export interface Drawing {
  shapes: Shape[];
  spots: Spot[];
  notes: Note[];
  focus: Point | undefined;
}

/** The Fit to ask with before the labels are known: a little more than can fit. */
export function openingFit({ width, height }: Size): Fit {
  const rows = Math.ceil(height / 28);
  return {
    width: Math.round(width),
    node: 70,
    fold: 40,
    buckets: 16,
    bytes: Math.round((width * height) / 1500),
    rows,
  };
}

/** How much larger than life to draw on a stage of this size, before looking at what is on it. */
function roomScale({ width, height }: Size): number {
  return clamp(Math.min(width / 1240, height / 330), 1, 3);
}

function arrangementKey(frame: Frame): string {
  return `${pictureOf(frame)} ${frame.key}`;
}

/** The layout of a whole storyboard on a stage of one size. */
export class Plan {
  readonly scale: number;
  readonly type: Typesetter;
  private readonly groups = new Map<string, Frame[]>();
  private readonly arranged = new Map<number, Map<string, Arrangement>>();
  private readonly arrangements: Map<string, Arrangement>;

  /** Without a scale, it takes the largest that suits the frames. */
  constructor(
    frames: Frame[],
    private readonly room: Size,
    ruler: Ruler,
    words: Words,
    scale?: number,
  ) {
    this.type = new Typesetter(ruler, words, new Set(frames.flatMap((frame) => views[pictureOf(frame)].values(frame))));
    for (const frame of frames) {
      const group = this.groups.get(arrangementKey(frame)) ?? [];
      this.groups.set(arrangementKey(frame), group);
      group.push(frame);
    }
    this.scale = scale ?? this.chooseScale();
    this.arrangements = this.arrange(this.scale);
  }

  get spills(): boolean {
    return [...this.arrangements.values()].some((arrangement) => arrangement.spills);
  }

  get crowded(): boolean {
    return [...this.arrangements.values()].some((arrangement) => arrangement.crowded);
  }

  /** At least the room that was offered. */
  get size(): Size {
    const arrangements = [...this.arrangements.values()];
    const { x, y } = this.space(this.scale);
    const extent = (side: keyof Size, margin: number): number =>
      Math.max(
        this.room[side],
        Math.floor((most(arrangements, (arrangement) => arrangement[side]) + 2 * margin) * this.scale),
      );
    return { width: extent("width", x), height: extent("height", y) };
  }

  /** What to ask of the engine, given what was asked before: the tightest wish of any arrangement. */
  fit(asked: Fit): Fit {
    const wishes = [...this.arrangements.values()].map((arrangement) => arrangement.fit);
    const pick = (name: keyof Fit, choose: (...values: number[]) => number): number => {
      const values = wishes.flatMap((wish) => wish[name] ?? []);
      return values.length ? Math.max(1, choose(...values)) : asked[name];
    };
    const [width, buckets, bytes, rows] = [
      pick("width", Math.min),
      pick("buckets", Math.min),
      pick("bytes", Math.min),
      pick("rows", Math.min),
    ];
    return { width, node: pick("node", Math.max), fold: pick("fold", Math.max), buckets, bytes, rows };
  }

  draw(frame: Frame): Drawing {
    const sketch = new Sketch(this.type);
    this.arrangements.get(arrangementKey(frame))?.draw(sketch, frame);
    return {
      shapes: sketch.shapes.map((shape) => scaled(shape, this.scale)),
      spots: sketch.spots.map((spot) => scaled(spot, this.scale)),
      notes: sketch.notes.map((note) => scaled(note, this.scale)),
      focus: sketch.focus && scaled(sketch.focus, this.scale),
    };
  }

  private space(scale: number): Rect {
    const [x, y] = [this.room.width < 560 ? 7 : 16, 6];
    return { x, y, w: this.room.width / scale - 2 * x, h: this.room.height / scale - 2 * y };
  }

  private arrange(scale: number): Map<string, Arrangement> {
    const known = this.arranged.get(scale);
    if (known) return known;
    const space = this.space(scale);
    const arrangements = new Map<string, Arrangement>();
    this.arranged.set(scale, arrangements);
    for (const [key, frames] of this.groups)
      if (frames[0]) arrangements.set(key, views[pictureOf(frames[0])].arrange(frames, space, this.type));
    return arrangements;
  }

  /** Little content is drawn large. Much content is drawn at the room's scale and folded, or smaller if it is tall. */
  private chooseScale(): number {
    const usual = roomScale(this.room);
    const largest = Math.min(
      usual * clamp(this.room.height / usual / 290, 1.3, 1.8),
      Math.max(1, this.room.width / 560),
    );
    const suits = (scale: number, mayFold: boolean): boolean =>
      [...this.arrange(scale).values()].every(
        (arrangement) => !arrangement.cramped && (mayFold || !arrangement.crowded),
      );
    const steps = (from: number, to: number): number[] =>
      Array.from({ length: Math.max(0, Math.floor((from - to) * 10) + 1) }, (_, step) => from - step / 10);
    const least = Math.max(1, usual * 0.85);
    // On a stage as tall as a projector's, a few more columns are not worth small labels and an empty half.
    const large = clamp(Math.min(this.room.width / 860, this.room.height / 380), usual, 3);
    const folds = large > usual && [...this.arrange(usual).values()].some((arrangement) => arrangement.folded);
    return (
      steps(largest, folds ? large : least).find((scale) => suits(scale, false)) ??
      steps(large, least).find((scale) => suits(scale, true)) ??
      least
    );
  }
}
