import type { Frame, Lane } from "../../wire.gen.ts";
import type { Point, Rect } from "../drawing/shapes.ts";
import { most, sum } from "../numbers.ts";
import { views } from "../views/index.ts";
import type { Arrangement } from "./arrangement.ts";
import { along, type Sketch, type Typesetter } from "./sketch.ts";

const laneGap = 12;

/**
 * Gives each lane one of the heights that it can use. All start from their least, and the lane that has the
 * smallest part of what it wants grows next, for as long as there is room. The lead counts as twice as needy.
 */
export function shareHeight(choices: number[][], lead: number, room: number): number[] {
  const lanes = choices.map((heights, index) => ({
    heights: [...heights],
    wanted: (heights.at(-1) ?? 0) * (index === lead ? 2 : 1),
  }));
  const held = (): number[] => lanes.map(({ heights }) => heights[0] ?? 0);
  const part = ({ heights, wanted }: (typeof lanes)[number]): number => (heights[0] ?? 0) / wanted;
  for (;;) {
    const spare = room - sum(held());
    const growing = lanes.filter(({ heights: [now = 0, next = Infinity] }) => next - now <= spare);
    const [neediest] = growing.sort((a, b) => part(a) - part(b));
    if (!neediest) return held();
    neediest.heights.shift();
  }
}

/** On a wide, low stage an index leaves the rows no height above it, so they stand at its side. */
function widthBeside([first, second]: Lane[], { w, h }: Rect): number {
  const fits = first?.picture === "members" && second && second.picture !== "listpack" && w >= 900 && w > 2.4 * h;
  return !fits ? 0 : first.status.length < 1000 ? 340 : 410;
}

/** The lanes of frames that show the same pictures, one above the other or side by side. */
export class Stack {
  readonly arrangements: Arrangement[] = [];
  readonly height: number;
  /** Some lane has less height than it could use. */
  readonly squeezed: boolean;
  /** The lanes do not fit together, or leave a lead that is above the others too little. */
  readonly overfull: boolean;
  private readonly rules: [Point, Point][] = [];

  constructor(frames: Frame[], space: Rect, type: Typesetter) {
    const lanes = (frames[0]?.lanes ?? []).map(({ picture }, index) => ({
      view: views[picture],
      steps: stepsOf(frames, index),
    }));
    const side = widthBeside(frames[0]?.lanes ?? [], space);
    if (side) {
      const x = space.x + side + laneGap;
      const areas = [
        { ...space, w: side },
        { ...space, x: x + laneGap, w: space.w - side - 2 * laneGap },
      ];
      this.arrangements = lanes.map(({ view, steps }, index) => view.arrange(steps, areas[index] as Rect, type));
      this.rules.push([
        { x, y: space.y },
        { x, y: space.y + space.h },
      ]);
      [this.height, this.squeezed, this.overfull] = [most(this.arrangements, ({ height }) => height), false, false];
      return;
    }
    // Two indexes that are compared are equals, and on a narrow stage each needs all the height.
    const compared = Boolean(frames[0]?.lanes[0]?.meter);
    const lead = compared ? -1 : (frames[0]?.lead ?? 0);
    const room = space.h - laneGap * (lanes.length - 1);
    const choices = lanes.map(({ view, steps }) => (lanes.length > 1 ? view.heights(steps, space.w, type) : [room]));
    const shares = shareHeight(choices, lead, room);
    const slack = Math.max(0, room - sum(shares)) / lanes.length;
    this.squeezed = shares.some((share, index) => share !== choices[index]?.at(-1));

    let y = space.y;
    lanes.forEach(({ view, steps }, index) => {
      if (index > 0)
        this.rules.push([
          { x: space.x, y: y - laneGap / 2 },
          { x: space.x + space.w, y: y - laneGap / 2 },
        ]);
      const h = (shares[index] ?? 0) + slack;
      const arrangement = view.arrange(steps, { ...space, y, h }, type);
      this.arrangements.push(arrangement);
      y += Math.max(h, arrangement.height) + laneGap;
    });
    const starved = lead === 0 && this.arrangements[0]?.cramped === true;
    this.overfull = lanes.length > 1 && (sum(shares) > room || starved || (compared && space.w < 520));
    this.height = y - laneGap - space.y;
  }

  draw(sketch: Sketch, frame: Frame): void {
    for (const [index, [start, end]] of this.rules.entries()) {
      sketch.line(`rule:${index}`, start, end, { layer: "backdrop", stroke: "border", weight: 1 });
      sketch.explain(along(start, end, 3), "aboutLanes");
    }
    const families = frame.lanes.map(({ picture }) => views[picture].family ?? picture);
    let { focus } = sketch;
    frame.lanes.forEach((lane, index) => {
      const twins = families.slice(0, index).filter((family) => family === families[index]).length;
      [sketch.prefix, sketch.focus] = [`${families[index]}${twins}:`, undefined];
      sketch.concealed = lane.concealed;
      this.arrangements[index]?.draw(sketch, lane, frame.key);
      if (index === frame.lead || !focus) focus = sketch.focus ?? focus;
    });
    sketch.focus = focus;
  }
}

/** Views remember their measurements by these lists, which a plan tries at several scales. */
const stepLists = new WeakMap<Frame[], Lane[][]>();

function stepsOf(frames: Frame[], index: number): Lane[] {
  const lists = stepLists.get(frames) ?? [];
  stepLists.set(frames, lists);
  lists[index] ??= frames.flatMap(({ lanes }) => lanes[index] ?? []);
  return lists[index];
}
