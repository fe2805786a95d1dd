import type { Bucket, ChainLink, DictTable, DictView, Lane } from "../../../wire.gen.ts";
import type { Point, Rect } from "../../drawing/shapes.ts";
import { measuredOnce } from "../../layout/arrangement.ts";
import { looks } from "../../layout/roles.ts";
import {
  type BoxStyle,
  boldDigits,
  centre,
  digits,
  grown,
  type Sketch,
  small,
  smallBold,
  type Typesetter,
} from "../../layout/sketch.ts";
import { clamp, most } from "../../numbers.ts";

/** How a storyboard draws its buckets. */
export interface DictPlan {
  /** Chain links drawn under a bucket. With 0, a bucket and its chain share one cell. */
  depth: number;
  /** Width of a bucket's number. */
  index: number;
  bucket: number;
}

const captionHeight = 19;
const slotHeight = 20;
const linkPitch = 28;
const gutter = 34;

function tableHeight(depth: number): number {
  return slotHeight + depth * linkPitch + 4;
}

export function dictHeight(views: DictView[], depth: number): number {
  return views.length ? captionHeight + most(views, (view) => view.tables.length) * tableHeight(depth) : 0;
}

export function longestChain(views: DictView[]): number {
  const buckets = views.flatMap((view) => view.tables).flatMap((table) => table.buckets);
  return most(buckets, (bucket) => bucket.chain.length);
}

const labelWidths = measuredOnce((views: DictView[], type) => {
  const tables = views.flatMap((view) => view.tables);
  const links = tables.flatMap((table) => table.buckets).flatMap((bucket) => bucket.chain);
  const index = type.width(`${most(tables, (table) => table.size - 1)}`, digits) + 8;
  const member = clamp(most(links, (link) => type.width(link.member, small)) + 12, 52, 100);
  return { index, member };
});

export function planDict(views: DictView[], depth: number, type: Typesetter): DictPlan {
  const { index, member } = labelWidths(views, type);
  return { depth, index, bucket: depth ? Math.max(index, member) + 4 : index + member };
}

export function bucketsIn(width: number, plan: DictPlan): number {
  return Math.max(1, Math.floor((width - gutter) / plan.bucket));
}

function isLit({ role }: Bucket | ChainLink): boolean {
  return role !== "plain" && role !== "faded";
}

export function isAboutDict({ dict, skiplist }: Lane, previous: Lane | undefined): boolean {
  if (!dict) return false;
  const lit = dict.member !== "" || dict.tables.some((table) => table.buckets.some(isLit));
  const resized = dict.tables.length !== (previous?.dict ?? dict).tables.length;
  return Boolean(skiplist?.dark) || resized || (lit && JSON.stringify(dict) !== JSON.stringify(previous?.dict));
}

/** A run of `count` items that includes the one that the step is about. */
function runOf<Item extends Bucket | ChainLink>(items: Item[], count: number): Item[] {
  const strong = items.findLastIndex((item) => looks[item.role].strong);
  const first = clamp(strong - Math.floor(count / 2), 0, Math.max(0, items.length - count));
  return items.slice(first, first + count);
}

/** Draws a member in its cell, with a count of the links that have no cell. */
function drawMember(
  sketch: Sketch,
  key: string,
  link: ChainLink,
  hidden: ChainLink[],
  chain: string,
  cell: Rect,
): void {
  const look = looks[link.role];
  const more = hidden.length ? `+${hidden.length}` : "";
  const taken = more ? sketch.type.width(more, small) + 3 : 0;
  const { x, y } = centre(cell);
  const style = { ...small, fill: look.text, room: cell.w - 5 - taken };
  sketch.label(`${key}:text`, link.member, { x: x - taken / 2, y }, style);
  const right = { x: cell.x + cell.w - 3, y };
  sketch.label(`${key}:more`, more, right, { ...small, fill: "muted", anchor: "end", full: chain });
}

function drawBucket(sketch: Sketch, table: DictTable, bucket: Bucket, slot: Rect, plan: DictPlan): void {
  const key = `bucket:${table.size}:${bucket.index}`;
  const look = looks[bucket.role];
  const links = runOf(bucket.chain, Math.max(1, plan.depth));
  const hidden = bucket.chain.filter((link) => !links.includes(link));
  const chain = bucket.chain.map((link) => link.member).join(" → ");
  const resting: BoxStyle = links.length ? { fill: "fill" } : { weight: 0.5 };
  if (look.strong) sketch.focus ??= centre(slot);
  sketch.box(key, slot, { ...look.box, radius: 4, ...(bucket.role === "plain" && resting) });
  const column = { ...slot, h: slot.h + Math.min(plan.depth, links.length) * linkPitch };
  sketch.marks.set(`bucket-${bucket.index}`, [slot, column]);
  sketch.explain(column, "aboutBucket", bucket.index, table.size, bucket.chain.length);
  const number = plan.depth ? centre(slot) : { x: slot.x + plan.index / 2 + 1, y: centre(slot).y };
  sketch.label(`${key}:index`, `${bucket.index}`, number, { ...digits, fill: look.strong ? look.text : "muted" });

  links.forEach((link, depth) => {
    // Keyed by member, so that rehashing carries it from one table to the other.
    const linkKey = `chain:${link.member}`;
    const cell = plan.depth
      ? { ...slot, y: slot.y + (depth + 1) * linkPitch, h: slotHeight }
      : { ...slot, x: slot.x + plan.index, w: slot.w - plan.index };
    const unique = sketch.shapes.some((shape) => shape.key === sketch.prefix + linkKey) ? `${key}:${depth}` : linkKey;
    sketch.box(unique, cell, { ...looks[link.role].box, layer: "detail", radius: plan.depth ? 10 : 4 });
    drawMember(sketch, unique, link, depth === links.length - 1 ? hidden : [], chain, cell);
    const { x } = centre(cell);
    const above = { x, y: cell.y - linkPitch + slotHeight };
    if (plan.depth) sketch.line(`${key}:next:${depth}`, above, { x, y: cell.y }, { tip: "arrow", weight: 0.8 });
  });
}

function drawCaption(sketch: Sketch, view: DictView, area: Rect): void {
  const { words, type } = sketch;
  const [table, next] = view.tables;
  const y = area.y + 8;
  const { cursor } = view;
  let action = "";
  if (cursor) {
    const bits = `${cursor.from} (${cursor.fromBits}) → ${cursor.to} (${cursor.toBits})`;
    action = type.choose([words("scanCursor", bits), bits, `${cursor.from} → ${cursor.to}`], boldDigits, area.w);
  } else if (view.member) {
    const room = Math.min(160, area.w - type.width(`hash() = ${view.hash}`, boldDigits));
    action = `hash(${type.fit(view.member, boldDigits, room)}) = ${view.hash}`;
  }
  const right = { x: area.x + area.w, y };
  const taken = sketch.label("dict:action", action, right, {
    ...boldDigits,
    fill: "cursor",
    anchor: "end",
    room: area.w,
  });
  if (!table) return;
  const sizes = next
    ? [words("rehashing", table.size, next.size, view.rehashIndex), words("rehashIndex", view.rehashIndex)]
    : [words("dictSize", table.size, table.used), words("buckets", table.size)];
  const text = type.choose([...sizes, ""], small, area.w - taken - 12);
  const w = sketch.label("dict:size", text, { x: area.x, y }, { ...small, fill: "muted", anchor: "start" });
  // The pointer to a node passes behind the caption.
  sketch.box("dict:size:backing", { x: area.x, y: y - 7, w, h: 14 }, { fill: "surface" });
  if (taken) sketch.box("dict:action:backing", { x: right.x - taken, y: y - 7, w: taken, h: 14 }, { fill: "surface" });
}

/** Returns the top of the bucket where the hashed member has just been found or entered. */
export function drawDict(sketch: Sketch, view: DictView, space: Rect, plan: DictPlan): Point | undefined {
  let entry: Point | undefined;
  const capacity = bucketsIn(space.w, plan);
  const widest = Math.min(
    capacity,
    most(view.tables, (table) => table.buckets.length),
  );
  const pitch = Math.min((space.w - gutter + 3) / Math.max(1, widest), plan.bucket * 1.7);
  const w = clamp(gutter + widest * pitch - 3, Math.min(space.w, 480), space.w);
  const area = { ...space, x: space.x + (space.w - w) / 2, w };
  drawCaption(sketch, view, area);
  sketch.explain({ ...area, h: dictHeight([view], plan.depth) }, "aboutDict");
  view.tables.forEach((table, row) => {
    const y = area.y + captionHeight + row * tableHeight(plan.depth);
    const title = view.tables.length > 1 ? sketch.words(row ? "newTable" : "oldTable") : "dict";
    const start = { x: area.x, y: y + slotHeight / 2 };
    sketch.label(`dict:title:${row}`, title, start, { ...smallBold, fill: "muted", anchor: "start" });
    runOf(table.buckets, capacity).forEach((bucket, place) => {
      const slot = { x: area.x + gutter + place * pitch, y, w: pitch - 3, h: slotHeight };
      drawBucket(sketch, table, bucket, slot, plan);
      if (bucket.chain.some(({ role }) => role === "target" || role === "added")) entry = { x: centre(slot).x, y };
      if (row > 0 || bucket.index !== view.rehashIndex) return;
      const marker = { x: slot.x - 3.5, y: y - 3, w: 4, h: slotHeight + 6 };
      sketch.explain(grown(marker, 2), "aboutRehash");
      sketch.box("dict:rehash", marker, { layer: "cursor", fill: "encoding", radius: 2 });
    });
  });
  return entry;
}
