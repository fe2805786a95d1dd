import type { Lane, ValueView } from "../../../wire.gen.ts";
import type { Rect } from "../../drawing/shapes.ts";
import { wrap } from "../../drawing/shorten.ts";
import { looks } from "../../layout/roles.ts";
import { centre, digits, name, type Sketch, small, smallBold } from "../../layout/sketch.ts";
import { tableRow } from "../../layout/table.ts";
import { clamp, most } from "../../numbers.ts";
import { duration } from "../../words.ts";
import { drawBitRow, drawBitRuler } from "./bits.ts";
import { type Columns, columnsOf, drawHeading, drawProgress, drawShare, fitColumns, groupsHeight } from "./groups.ts";

const headingHeight = 20;

/** All but the rows: the title, the two notes about items out of view, and any headings and groups. */
export function valueChrome(view: ValueView | null): number {
  return 34 + 2 * 20 + (view ? groupsHeight(view) + (view.bits || view.groups.length ? headingHeight : 0) : 0);
}

const text = { ...digits, size: 13 };
const stringLines = 4;

export function valueHeight(lane: Lane): number {
  const view = lane.value;
  if (!view) return 0;
  if (lane.status.type === "string" && !view.bits) return 34 + stringLines * 20 + 16;
  return valueChrome(view) + Math.max(1, view.items.length) * tableRow;
}

function drawString(sketch: Sketch, view: ValueView, area: Rect): void {
  const [item] = view.items;
  if (!item) return;
  const room = area.w - 24;
  const lines = wrap(item.text, (line) => sketch.type.width(line, text) <= room);
  const shown = [...lines.slice(0, stringLines - 1), lines.slice(stringLines - 1).join("")].filter(Boolean);
  sketch.box("string", { ...area, h: Math.max(1, shown.length) * 20 + 16 }, { ...looks[item.role].box, radius: 7 });
  shown.forEach((line, index) => {
    sketch.label(
      `string:${index}`,
      line,
      { x: area.x + 12, y: area.y + 18 + index * 20 },
      { ...text, anchor: "start", room },
    );
  });
}

/** Draws the notes about the items out of view, and gives the place of each row. */
function drawFolds(sketch: Sketch, view: ValueView, area: Rect): (index: number) => Rect {
  const note = (key: string, count: number, rank: number, y: number): void => {
    if (count === 0) return;
    const rect = { ...area, y, h: 18 };
    const words = sketch.words(view.bits ? "moreRows" : "moreItems", count);
    sketch.label(key, words, centre(rect), { ...small, fill: "muted", count });
    sketch.explain(rect, "aboutMoreItems", count);
    sketch.spot(key, rect, words, { kind: "fold", rank, count });
  };
  const top = area.y + (view.above ? 20 : 0);
  note("value:above", view.above, 0, area.y);
  note("value:below", view.below, view.above + view.items.length, top + view.items.length * tableRow);
  return (index) => ({ ...area, y: top + index * tableRow, h: tableRow - 4 });
}

function drawItems(sketch: Sketch, view: ValueView, area: Rect, labelWidth: number, byText: boolean): void {
  const rowAt = drawFolds(sketch, view, area);
  const seen = new Map<string, number>();
  view.items.forEach((item, index) => {
    const identity = byText ? item.text : item.label;
    seen.set(identity, (seen.get(identity) ?? 0) + 1);
    const key = `item:${seen.get(identity)}:${identity}`;
    const look = looks[item.role];
    const rect = rowAt(index);
    const { y } = centre(rect);
    sketch.explain(rect, "aboutItem");
    if (look.strong) sketch.focus ??= centre(rect);
    sketch.box(key, rect, { ...look.box, ...(item.role === "plain" && { stroke: "border", fill: "surface-soft" }) });
    const label = { ...text, fill: look.strong ? look.text : "muted", anchor: "start", room: labelWidth - 12 } as const;
    if (labelWidth) sketch.label(`${key}:label`, item.label, { x: area.x + 10, y }, label);
    const style = { ...text, anchor: "start", room: area.w - labelWidth - 20 } as const;
    sketch.label(`${key}:text`, item.text, { x: area.x + 10 + labelWidth, y }, style);
  });
}

function drawBits(sketch: Sketch, view: ValueView, area: Rect, labelWidth: number): void {
  const cellsOf = (row: Rect): Rect => ({ ...row, x: row.x + labelWidth, w: row.w - labelWidth });
  drawBitRuler(sketch, cellsOf({ ...area, h: headingHeight - 4 }));
  const rowAt = drawFolds(sketch, view, { ...area, y: area.y + headingHeight });
  view.items.forEach((item, index) => {
    const row = rowAt(index);
    const at = { x: row.x + labelWidth - 8, y: centre(row).y };
    sketch.label(`bits:${item.label}`, item.label, at, { ...digits, fill: "muted", anchor: "end" });
    drawBitRow(sketch, item, cellsOf(row));
  });
}

/** The entries, with a column beside them and a line under them for each group. */
function drawStream(sketch: Sketch, view: ValueView, area: Rect, labelWidth: number, columns: Columns): void {
  const entries = { ...area, y: area.y + headingHeight, w: area.w - columns.count * columns.width };
  const top = entries.y + (view.above ? 20 : 0);
  drawItems(sketch, view, entries, labelWidth, false);
  columnsOf(view, columns.count).forEach((group, column) => {
    const cell = {
      x: area.x + entries.w + column * columns.width + 6,
      y: area.y,
      w: columns.width - 6,
      h: tableRow - 4,
    };
    drawHeading(sketch, group, { ...cell, y: top - headingHeight, h: headingHeight - 4 });
    group.shares.forEach((share, index) => {
      drawShare(sketch, `share:${group.name}:${view.items[index]?.label}`, share, {
        ...cell,
        y: top + index * tableRow,
      });
    });
  });
  drawProgress(sketch, view, { ...area, y: top + view.items.length * tableRow + (view.below ? 20 : 0) });
}

/** `views` are all those of the storyboard, so that the table keeps its width. */
export function drawValue(
  sketch: Sketch,
  key: string,
  kind: string,
  view: ValueView,
  views: ValueView[],
  space: Rect,
): void {
  const { type, words } = sketch;
  const items = views.flatMap((each) => each.items);
  const labels = most(items, (item) => type.width(item.label, text));
  const labelWidth = labels && Math.min(labels + 24, space.w * 0.4, 240);
  const columns = fitColumns(type, views, space.w);
  const content = view.bits ? 16 * 30 : most(items, (item) => type.width(item.text, text));
  const w = clamp(
    labelWidth + content + columns.count * columns.width + 26,
    Math.min(340, space.w),
    Math.min(720, space.w),
  );
  const area = { ...space, x: space.x + (space.w - w) / 2, w };

  const ttl = view.ttl < 0 ? "" : `TTL ${duration(view.ttl, words)}`;
  const ttlWidth = ttl && type.width(ttl, smallBold) + 18;
  if (ttlWidth) {
    const chip = { x: area.x + w - ttlWidth, y: area.y + 3, w: ttlWidth, h: 22 };
    sketch.explain(chip, "aboutTtl");
    sketch.tag("ttl", ttl, chip, { fill: "refused-soft", radius: 11 }, { ...smallBold, fill: "refused" });
  }
  const title = { ...name, size: 15, anchor: "start", room: w - Number(ttlWidth) - 12 } as const;
  sketch.label("value:key", key, { x: area.x + 2, y: area.y + 14 }, title);

  sketch.explain(area, "aboutKey");
  const body = { ...area, y: area.y + 34 };
  if (kind === "none") {
    const box = { stroke: "line", dashed: true, radius: 7 } as const;
    sketch.tag("value:none", words("noSuchKey"), { ...body, h: 56 }, box, { size: 14, fill: "muted" });
  } else if (view.bits) drawBits(sketch, view, body, labels + 6);
  else if (view.groups.length) drawStream(sketch, view, body, labelWidth, columns);
  else if (kind === "string") drawString(sketch, view, body);
  else drawItems(sketch, view, body, labelWidth, kind !== "hash" && kind !== "stream");
}
