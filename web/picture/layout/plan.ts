import type { Fit, Frame, PictureChoice } from "../../wire.gen.ts";
import type { Ruler } from "../drawing/ruler.ts";
import { type Point, type Rect, type Shape, scaled } from "../drawing/shapes.ts";
import { lanesIn } from "../lanes.ts";
import { clamp, most } from "../numbers.ts";
import { views } from "../views/index.ts";
import { rowsWithin } from "../views/members/index.ts";
import type { Words } from "../words.ts";
import type { Arrangement } from "./arrangement.ts";
import { type Mark, type Note, Sketch, type Spot, Typesetter } from "./sketch.ts";
import { Stack } from "./stack.ts";

export interface Size {
  width: number;
  height: number;
}

/** One frame in the pixels of the page. */
export interface Drawing {
  shapes: Shape[];
  spots: Spot[];
  notes: Note[];
  marks: Map<string, Mark>;
  focus: Point | undefined;
}

const verticalMargin = 6;

/** The Fit to ask with before the labels are known: as much as can fit, or a little more. */
export function openingFit({ width, height }: Size, picture: PictureChoice = "structure"): Fit {
  const rows = Math.ceil(height / 28);
  return {
    width: Math.round(width),
    node: 70,
    fold: 40,
    buckets: 16,
    bytes: Math.round((width * height) / 1500),
    rows,
    members: rowsWithin(height - 2 * verticalMargin),
    // Unless it is asked for, a second picture is not worth a phone's height.
    tiers: Math.ceil(height / 54),
    depth: Math.ceil(height / 29),
    branches: Math.ceil(width / 40),
    lanes: picture === "auto" && width < 560 ? 1 : 2,
    picture,
    practice: false,
  };
}

/** How much larger than life to draw on a stage of this size, before looking at what is on it. */
function roomScale({ width, height }: Size): number {
  return clamp(Math.min(width / 1240, height / 330), 1, 3);
}

function stackKey(frame: Frame): string {
  return `${frame.lanes.map(({ picture }) => picture)} ${frame.key}`;
}

function arrangementsIn(stacks: Map<string, Stack>): Arrangement[] {
  return [...stacks.values()].flatMap((stack) => stack.arrangements);
}

/** The layout of a whole storyboard on a stage of one size. */
export class Plan {
  readonly scale: number;
  readonly type: Typesetter;
  private readonly groups = new Map<string, Frame[]>();
  private readonly arranged = new Map<number, Map<string, Stack>>();
  private readonly stacks: Map<string, Stack>;

  /** Without a scale, it takes the largest that suits the frames. */
  constructor(
    frames: Frame[],
    private readonly room: Size,
    ruler: Ruler,
    words: Words,
    scale?: number,
  ) {
    this.type = new Typesetter(ruler, words, () => lanesIn(frames).flatMap((lane) => views[lane.picture].values(lane)));
    for (const frame of frames) {
      const group = this.groups.get(stackKey(frame)) ?? [];
      this.groups.set(stackKey(frame), group);
      group.push(frame);
    }
    this.scale = scale ?? this.chooseScale();
    this.stacks = this.arrange(this.scale);
  }

  get spills(): boolean {
    return arrangementsIn(this.stacks).some((arrangement) => arrangement.spills);
  }

  get crowded(): boolean {
    return arrangementsIn(this.stacks).some((arrangement) => arrangement.crowded);
  }

  get overfull(): boolean {
    return [...this.stacks.values()].some((stack) => stack.overfull);
  }

  /** At least the room that was offered. */
  get size(): Size {
    const { x, y } = this.space(this.scale);
    const width = most(arrangementsIn(this.stacks), (arrangement) => arrangement.width) + 2 * x;
    const height = most([...this.stacks.values()], (stack) => stack.height) + 2 * y;
    return {
      width: Math.max(this.room.width, Math.floor(width * this.scale)),
      height: Math.max(this.room.height, Math.floor(height * this.scale)),
    };
  }

  /** What to ask of the engine, given what was asked before: the tightest wish of any picture. */
  fit(asked: Fit): Fit {
    const wishes: Arrangement["fit"] = {};
    for (const { fit } of arrangementsIn(this.stacks)) {
      for (const [name, wish] of Object.entries(fit) as [keyof typeof fit, number][]) {
        const tightest = name === "node" || name === "fold" ? Math.max : Math.min;
        wishes[name] = Math.max(1, tightest(wish, wishes[name] ?? wish));
      }
    }
    return { ...asked, ...wishes };
  }

  draw(frame: Frame): Drawing {
    const sketch = new Sketch(this.type);
    this.stacks.get(stackKey(frame))?.draw(sketch, frame);
    return {
      shapes: sketch.shapes.map((shape) => scaled(shape, this.scale)),
      spots: sketch.spots.map((spot) => scaled(spot, this.scale)),
      notes: sketch.notes.map((note) => scaled(note, this.scale)),
      marks: new Map(
        [...sketch.marks].map(([id, rects]) => [id, rects.map((rect) => rect && scaled(rect, this.scale)) as Mark]),
      ),
      focus: sketch.focus && scaled(sketch.focus, this.scale),
    };
  }

  private space(scale: number): Rect {
    const [x, y] = [this.room.width < 560 ? 7 : 16, verticalMargin];
    return { x, y, w: this.room.width / scale - 2 * x, h: this.room.height / scale - 2 * y };
  }

  private arrange(scale: number): Map<string, Stack> {
    const known = this.arranged.get(scale);
    if (known) return known;
    const space = this.space(scale);
    const stacks = new Map([...this.groups].map(([key, frames]) => [key, new Stack(frames, space, this.type)]));
    this.arranged.set(scale, stacks);
    return stacks;
  }

  /** Little content is drawn large. Much content is drawn at the room's scale and folded, or smaller if it is tall. */
  private chooseScale(): number {
    const usual = roomScale(this.room);
    const largest = Math.min(
      usual * clamp(this.room.height / usual / 290, 1.3, 1.8),
      Math.max(1, this.room.width / 560),
    );
    const suits = (scale: number, mayFold: boolean): boolean =>
      arrangementsIn(this.arrange(scale)).every(({ cramped, crowded }) => !cramped && (mayFold || !crowded)) &&
      [...this.arrange(scale).values()].every(({ overfull, squeezed }) => !overfull && (mayFold || !squeezed));
    // Each try measures every frame, and what does not suit the smallest scale suits none.
    const largestOf = (from: number, to: number, mayFold: boolean): number | undefined => {
      const count = from >= to && suits(to, mayFold) ? Math.floor((from - to) * 10) + 1 : 0;
      return Array.from({ length: count }, (_, step) => from - step / 10).find((scale) => suits(scale, mayFold));
    };
    const least = Math.max(1, usual * 0.85);
    // On a stage as tall as a projector's, a few more columns are not worth small labels and an empty half.
    const large = clamp(Math.min(this.room.width / 860, this.room.height / 380), usual, 3);
    const folds = large > usual && arrangementsIn(this.arrange(usual)).some((arrangement) => arrangement.folded);
    return largestOf(largest, folds ? large : least, false) ?? largestOf(large, least, true) ?? least;
  }
}
