// What a worksheet asks about each picture. A number is asked only if the rest of the picture decides it.
import type { Shape } from "../picture/drawing/shapes.ts";
import type { Plan } from "../picture/layout/plan.ts";
import { around } from "../picture/layout/sketch.ts";
import { grouped } from "../picture/numbers.ts";
import type { Frame, Lane, ValueItem } from "../wire.gen.ts";

export type Kind = "skiplist" | "btree" | "rbtree" | "listpack" | "members";

/** The key of a label, and what belongs in its blank. Without an answer, the label is only left out. */
type Blank = [key: string, answer?: string];

const blanksIn: Record<Kind, (lane: Lane) => Blank[]> = {
  skiplist({ skiplist }) {
    const columns = skiplist?.columns ?? [];
    return columns.flatMap(({ id, kind, cells }): Blank[] => [
      [`node:${id}:rank`],
      ...cells.map((cell, level): Blank => {
        const seen = kind !== "fold" && columns[cell.to]?.kind !== "fold";
        const answer = seen ? grouped(cell.span) : undefined;
        // Each span is laid out as this one, so that no box's width or absence tells of its number.
        cell.span = 99;
        return [`link:${id}:${level}:span`, answer];
      }),
    ]);
  },
  btree({ btree }) {
    const drawn = btree?.tiers.flatMap(({ nodes }) => nodes) ?? [];
    const slots = drawn.flatMap(({ slots }) => slots).filter((slot) => drawn.some(({ id }) => id === slot.id));
    return slots.map(({ id, count }) => [`slot:${id}:count`, grouped(count)]);
  },
  rbtree: ({ rbtree }) =>
    (rbtree?.nodes ?? []).flatMap(({ id, size, hiddenLeft, hiddenRight }): Blank[] =>
      hiddenLeft || hiddenRight ? [] : [[`${id}:size`, grouped(size)]],
    ),
  listpack: ({ listpack }) =>
    (listpack?.entries ?? []).flatMap(({ id, head, data, elided, back }) => {
      const from = (start: number, bytes: string[]): Blank[] =>
        bytes.map((byte, index) => [`entry:${id}:${start + index}:text`, byte]);
      return [...from(0, head), ...from(head.length + data.length + Number(elided > 0), back)];
    }),
  members: ({ members }) =>
    (members?.rows ?? []).flatMap(({ id, rank }): Blank[] =>
      members && rank >= 0
        ? [
            [`${id}:rank`, grouped(rank)],
            [`${id}:fromTop`, grouped(members.length - 1 - rank)],
          ]
        : [],
    ),
};

/** The fields by which views show a command at work, as they are when there is none. */
const atRest: Record<string, unknown> = {
  mark: "none",
  note: "none",
  stroke: "idle",
  flow: "",
  bounds: [],
  position: null,
  band: null,
  was: null,
  level: 0,
  place: 0,
  dark: false,
  backWritten: false,
  taken: false,
  passed: false,
  counted: false,
};

/** A copy of a lane with one view alone, and no trace of the command but what it removed. */
function calmed(lane: Lane, kind: Kind): Lane {
  const view = JSON.parse(JSON.stringify(lane[kind]), (name, value) =>
    name === "role" && value !== "leaving" ? "plain" : name in atRest ? atRest[name] : value,
  );
  const others = Object.entries(lane).map(([name, value]) => [name, value?.constructor === Object ? null : value]);
  const { say, status, counters } = lane;
  return { ...Object.fromEntries(others), say, status, counters, picture: kind, [kind]: view };
}

/** A frame in which no item or bit of a value is marked, since the marks would tell the reply. */
export function unmarked(frame: Frame): Frame {
  const plain = (item: ValueItem): ValueItem => ({ ...item, role: "plain", marks: ".".repeat(item.marks.length) });
  const lanes = frame.lanes.map(({ value, ...lane }) => ({
    ...lane,
    value: value && { ...value, items: value.items.map(plain) },
  }));
  return { ...frame, lanes };
}

/** One picture of a worksheet. */
export interface Figure {
  kind: Kind;
  frame: Frame;
  blanks: Map<string, string | undefined>;
}

/** The last state of each index that a storyboard shows, or else of its listpack, or else of its members. */
export function figuresIn(frames: Frame[]): Figure[] {
  const lastOf = (kind: Kind): Figure[] => {
    const frame = frames.findLast(({ lanes }) => lanes.some((lane) => lane[kind]));
    const shown = frame?.lanes.find((lane) => lane[kind]);
    if (!frame || !shown?.status.length || shown.status.type !== "zset") return [];
    const lane = calmed(shown, kind);
    const blanks = new Map(blanksIn[kind](lane).map(([key, answer]) => [key, answer]));
    return [...blanks.values()].some(Boolean) ? [{ kind, blanks, frame: { ...frame, lanes: [lane], lead: 0 } }] : [];
  };
  const choices: Kind[][] = [["skiplist", "btree", "rbtree"], ["listpack"], ["members"]];
  return choices.map((kinds) => kinds.flatMap(lastOf)).find((figures) => figures.length > 0) ?? [];
}

/** Draws a figure with boxes in place of its numbers, which are empty or hold the answers. */
export function drawFigure({ kind, frame, blanks }: Figure, plan: Plan, answered: boolean): Shape[] {
  const { shapes } = plan.draw(frame);
  const nameOf = ({ key }: Shape): string => key.slice(key.indexOf(":") + 1);
  const [w, h] = [(kind === "listpack" ? 19 : 22) * plan.scale, (kind === "btree" ? 15 : 18) * plan.scale];
  return shapes.flatMap((shape): Shape[] => {
    const name = nameOf(shape);
    if (shape.kind === "line" && !blanks.get(`${name}:span`)) return [{ ...shape, gap: 0 }];
    // A red-black node's size is written on its colour, which becomes the box.
    if (shape.kind === "box" && name.endsWith(":colour") && blanks.has(name.replace(/colour$/, "size"))) {
      return [{ ...shape, fill: "surface", stroke: shape.fill, weight: 2 * plan.scale }];
    }
    if (shape.kind !== "label") return [shape];
    // Paper has no tooltip to give a fold's exact count.
    if (!blanks.has(name)) return [name.endsWith(":slim") ? { ...shape, text: shape.full ?? shape.text } : shape];
    const text = blanks.get(name);
    if (text === undefined) return [];
    const look = {
      kind: "box",
      layer: "tag",
      opacity: 1,
      radius: 3,
      weight: 1,
      fill: "surface",
      stroke: "text",
    } as const;
    const answer = answered ? [{ ...shape, text, fill: "cursor", bold: true } as const] : [];
    const needed = answered ? plan.type.width(text, { ...shape, bold: true }) + 4 : 0;
    return kind === "rbtree" ? answer : [{ ...look, ...around(shape, Math.max(w, needed), h), key: name }, ...answer];
  });
}
