import type { Holding, ListpackView, PackEntry } from "../../../wire.gen.ts";
import type { Ink, Point, Rect } from "../../drawing/shapes.ts";
import { boundHeight, drawBounds, type Post } from "../../layout/bounds.ts";
import { looks } from "../../layout/roles.ts";
import {
  boldDigits,
  byteWidth,
  centre,
  digits,
  type Inspection,
  type NoteId,
  name,
  type Sketch,
  small,
} from "../../layout/sketch.ts";
import { grouped, sum } from "../../numbers.ts";
import type { Words } from "../../words.ts";

const byteHeight = 26;
const labelHeight = 19;
const pairGap = 2;
const groupGap = 7;
/** The size and count fields, in byte cells. */
export const headBytes = 6;

interface Byte {
  text: string;
  fill: Ink;
}

const byteNotes: Partial<Record<Ink, NoteId>> = {
  "encoding-soft": "aboutHead",
  surface: "aboutData",
  fill: "aboutBack",
};

/** Bytes that are drawn as one block: an entry, a fold, or one of the listpack's own fields. */
interface Group {
  key: string;
  w: number;
  above: string;
  /** Only the step on screen needs these, while every step is measured. */
  details(): { bytes: Byte[]; below: string[] };
  about: NoteId;
  /** A member with its score, or a field with its value, after it. */
  leads?: boolean;
  entry?: PackEntry;
}

export function rowHeight(bounded: boolean): number {
  return labelHeight + byteHeight + 23 + (bounded ? boundHeight : 0);
}

/** A score sits closer to its member than to the next pair. */
function gapAfter({ leads }: Group): number {
  return leads ? pairGap : groupGap;
}

function bytesOf(texts: string[], fill: Ink): Byte[] {
  return texts.map((text) => ({ text, fill }));
}

function field(key: string, texts: string[], above: string, below: string, about: NoteId): Group {
  const details: Group["details"] = () => ({ bytes: bytesOf(texts, "surface-soft"), below: [below] });
  return { key, w: texts.length * byteWidth, above, details, about };
}

function entryGroup(sketch: Sketch, entry: PackEntry, holds: Holding, width: number): Group {
  const key = `entry:${entry.id}`;
  const paired = holds === "zset" || holds === "hash";
  if (entry.folded)
    return {
      key,
      w: (width < 540 ? 2.2 : 3.5) * byteWidth,
      above: sketch.words(paired ? "pairs" : "moreItems", entry.folded),
      details: () => ({ bytes: [], below: [] }),
      about: holds === "zset" ? "aboutFold" : "aboutMoreItems",
      entry,
    };
  const room = Math.floor(width / byteWidth) - entry.head.length - entry.back.length - 1;
  const kept = Math.min(entry.data.length, Math.max(1, room));
  const elided = entry.elided + entry.data.length - kept;
  const details: Group["details"] = () => {
    const data = entry.data.slice(0, kept);
    const bytes = [
      ...bytesOf(entry.head, "encoding-soft"),
      ...bytesOf(elided ? [...data, "…"] : data, "surface"),
      ...bytesOf(entry.back, "fill"),
    ];
    const unordered = holds === "hash" || holds === "set";
    const place = entry.isScore || unordered || sketch.concealed ? entry.encoding : `#${entry.rank} ${entry.encoding}`;
    const below = [...(elided ? [`${place} · ${sketch.words("moreBytes", elided)}`] : []), place, entry.encoding];
    return { bytes, below };
  };
  const about = holds === "intset" ? "aboutInteger" : "aboutEntry";
  return {
    key,
    w: (entry.head.length + kept + (elided ? 1 : 0) + entry.back.length) * byteWidth,
    above: entry.text,
    details,
    about,
    entry,
    leads: paired && !entry.isScore,
  };
}

/** The entries between the block's own fields. */
function withFields(view: ListpackView, entries: Group[], words: Words): Group[] {
  const count = (about: NoteId): Group =>
    field("pack:count", view.countBytes, grouped(view.count), words("countField"), about);
  if (view.holds === "intset") {
    const width = words("bytes", Number(view.sizeBytes[0]));
    return [
      field("pack:size", view.sizeBytes, width, words("widthField"), "aboutWidth"),
      count("aboutIntegers"),
      ...entries,
    ];
  }
  return [
    field("pack:size", view.sizeBytes, words("bytes", view.size), words("totalField"), "aboutSize"),
    count("aboutCount"),
    ...entries,
    field("pack:end", ["ff"], "", words("endField"), "aboutEnd"),
  ];
}

/** Breaks the bytes into rows, keeping a member beside its score where a row can hold both. */
export function packRows(sketch: Sketch, view: ListpackView, width: number, bare: boolean): Group[][] {
  const entries = view.entries.map((entry) => entryGroup(sketch, entry, view.holds, width));
  const groups = bare ? entries : withFields(view, entries, sketch.words);
  const rows: Group[][] = [];
  let used = Infinity;
  groups.forEach((group, index) => {
    const next = groups[index + 1];
    const pair = next?.entry?.isScore ? group.w + pairGap + next.w : group.w;
    if (used + (pair <= width ? pair : group.w) > width) {
      rows.push([]);
      used = 0;
    }
    rows.at(-1)?.push(group);
    used += group.w + gapAfter(group);
  });
  return rows;
}

export function rowWidth(row: Group[]): number {
  return sum(row.map((group) => group.w + gapAfter(group))) - groupGap;
}

function drawGroup(sketch: Sketch, { key, above, details, about, entry }: Group, rect: Rect): void {
  const { bytes, below } = details();
  const look = looks[entry?.role ?? "plain"];
  const { x, y } = centre(rect);
  if (look.strong) sketch.focus ??= { x, y };
  if (entry?.folded) {
    const text = sketch.type.choose([above, grouped(entry.folded)], small, rect.w - 4);
    const box = { ...look.box, weight: 1, dashed: true };
    sketch.tag(key, text, rect, box, { ...small, fill: look.strong ? look.text : "muted", count: entry.folded });
    sketch.explain(rect, about, entry.folded);
    const subject = { kind: "fold", rank: entry.rank, count: entry.folded } as const;
    sketch.spot(key, rect, sketch.words("foldName", entry.folded), subject);
    return;
  }

  sketch.opacity = entry?.role === "faded" ? 0.4 : 1;
  const whole = { ...rect, y: rect.y - labelHeight, h: labelHeight + rect.h + 17 };
  sketch.explain(whole, about, above, entry?.encoding ?? "");
  bytes.forEach((byte, index) => {
    const cell = { ...rect, x: rect.x + index * byteWidth, w: byteWidth };
    const box = { layer: "band", fill: byte.fill, stroke: "border", radius: 3 } as const;
    sketch.tag(`${key}:${index}`, byte.text, cell, box, digits);
    const part = byteNotes[byte.fill];
    if (part && entry?.head.length) sketch.explain(cell, part, part === "aboutHead" ? entry.encoding : entry.text);
  });
  sketch.box(key, rect, {
    ...look.box,
    fill: undefined,
    radius: 3,
    ...(entry?.role === "faded" && { stroke: "line" }),
  });
  if (look.strong) {
    const glow = { x: rect.x - 2, y: rect.y - labelHeight - 1, w: rect.w + 4, h: labelHeight + rect.h + 19 };
    sketch.box(`${key}:glow`, glow, { layer: "backdrop", fill: look.box.fill, radius: 6 });
  }
  const font = about === "aboutInteger" ? boldDigits : entry && !entry.isScore ? name : { ...digits, size: 13 };
  sketch.label(`${key}:value`, above, { x, y: rect.y - 10 }, { ...font, fill: look.text, room: rect.w });
  const note = sketch.type.choose(below, small, rect.w + 2);
  sketch.label(`${key}:note`, note, { x, y: rect.y + rect.h + 9 }, { ...small, fill: "muted" });
  sketch.opacity = 1;
}

function inspect(member: PackEntry, score: PackEntry | undefined, words: Words): Inspection {
  const fields: Inspection["fields"] = () => [
    [words("score"), score?.text ?? ""],
    [words("rank"), grouped(member.rank)],
    [words("offset"), grouped(member.offset)],
    [words("encodings"), `${member.encoding}, ${score?.encoding ?? ""}`],
  ];
  return { member: member.text, memberArg: member.memberArg, fields };
}

export interface ListpackPlan {
  area: Rect;
  /** Centres the bytes in the area. */
  indent: number;
  bounded: boolean;
  /** Leaves out the size, count and end fields. */
  bare: boolean;
  /** The width at which rows break. */
  width: number;
}

/** Returns the point under the pair that is being read, from which a conversion's arrow starts. */
export function drawListpack(sketch: Sketch, view: ListpackView, plan: ListpackPlan): Point | undefined {
  const { area, bounded } = plan;
  const places = new Map<PackEntry | undefined, Rect>();
  packRows(sketch, view, plan.width, plan.bare).forEach((row, line) => {
    let x = area.x + plan.indent;
    const y = area.y + line * rowHeight(bounded) + labelHeight + (bounded ? boundHeight : 0);
    for (const group of row) {
      const rect = { x, y, w: group.w, h: byteHeight };
      drawGroup(sketch, group, rect);
      places.set(group.entry, rect);
      if (group.about === "aboutEnd") sketch.marks.set("end", [rect]);
      x += group.w + gapAfter(group);
    }
  });

  view.entries.forEach((member, index) => {
    const score = view.entries[index + 1];
    const [first, second] = [places.get(member), places.get(score)];
    if (!first || member.folded || member.isScore || view.holds !== "zset") return;
    const w = second?.y === first.y ? second.x + second.w - first.x : first.w;
    const rect = { x: first.x, y: first.y - labelHeight, w, h: labelHeight + first.h };
    const spoken = sketch.words("nodeName", member.text, score?.text ?? "");
    sketch.marks.set(member.id, [rect]);
    sketch.explain(rect, "aboutPair", member.text, score?.text ?? "");
    sketch.spot(`entry:${member.id}`, rect, spoken, { kind: "member", ...inspect(member, score, sketch.words) });
  });

  const posts = view.bounds.flatMap((mark): Post[] => {
    const [before, after] = [view.entries[mark.before - 1], view.entries[mark.before]];
    const trailing = before && (mark.upper || !after);
    const rect = places.get(trailing ? before : after);
    if (!rect) return [];
    const x = trailing ? rect.x + rect.w + groupGap / 2 : rect.x - groupGap / 2;
    return [{ mark, x, top: rect.y - labelHeight, bottom: rect.y + rect.h + 6 }];
  });
  drawBounds(sketch, posts, area.x - 3, area.x + area.w + 3);

  const current = view.entries.find((entry) => !entry.folded && looks[entry.role].strong);
  const rect = current && places.get(current);
  return rect && { x: rect.x + rect.w + pairGap / 2, y: rect.y + rect.h + 17 };
}
