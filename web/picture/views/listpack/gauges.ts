import type { Gauge, Status } from "../../../wire.gen.ts";
import type { Rect } from "../../drawing/shapes.ts";
import { type Sketch, small, smallBold } from "../../layout/sketch.ts";
import { clamp } from "../../numbers.ts";

const lineHeight = 20;
const gaugeWidth = 236;
const legend = [
  ["encodingKey", "encoding-soft"],
  ["dataKey", "surface"],
  ["backKey", "fill"],
] as const;

const notes = {
  entriesGauge: "aboutEntriesGauge",
  longestGauge: "aboutLongestGauge",
  fieldsGauge: "aboutCountGauge",
  elementsGauge: "aboutCountGauge",
  textGauge: "aboutTextGauge",
  sizeGauge: "aboutSizeGauge",
} as const;

const countGauges: Record<string, keyof typeof notes> = { hash: "fieldsGauge", list: "elementsGauge" };

export function gaugesHeight(width: number): number {
  return (width < 2 * gaugeWidth ? 2 : 1) * lineHeight + 6;
}

function drawGauge(sketch: Sketch, id: keyof typeof notes, gauge: Gauge, area: Rect): void {
  const ink = gauge.over ? "cursor" : "accent";
  const track = { x: area.x, y: area.y + 5, w: 44, h: 8 };
  const share = gauge.limit ? clamp(gauge.value / gauge.limit, 0, 1) : Number(gauge.over);
  sketch.box(id, track, { layer: "band", fill: "border", radius: 4 });
  sketch.box(`${id}:level`, { ...track, w: share && Math.max(4, share * track.w) }, { fill: ink, radius: 4 });
  const text = sketch.words(id, gauge.value, gauge.over ? ">" : "/", gauge.limit);
  const style = gauge.over ? ({ ...smallBold, fill: ink } as const) : ({ ...small, fill: "muted" } as const);
  sketch.explain({ ...area, h: lineHeight }, notes[id], gauge.value, gauge.limit, gauge.setting);
  const start = { x: area.x + track.w + 7, y: area.y + 9 };
  sketch.label(`${id}:text`, text, start, { ...style, anchor: "start", room: area.w - track.w - 12 });
}

/** The two limits of a listpack, and what the colours of its bytes mean. */
export function drawGauges(sketch: Sketch, status: Status, area: Rect): void {
  const stacked = area.w < 2 * gaugeWidth;
  const first = { ...area, w: stacked ? area.w : gaugeWidth - 40 };
  const second = stacked ? { ...area, y: area.y + lineHeight } : { ...area, x: area.x + first.w, w: gaugeWidth + 40 };
  const { entries, longest, size } = status;
  const sorted = status.type === "zset";
  if (entries) drawGauge(sketch, countGauges[status.type] ?? "entriesGauge", entries, first);
  if (longest) drawGauge(sketch, sorted ? "longestGauge" : "textGauge", longest, second);
  if (size) drawGauge(sketch, "sizeGauge", size, entries ? second : { ...first, w: second.w });
  // An intset, which has only the one limit, has no colours either.
  if (!longest && !size) return;

  if (sorted && !status.converting && (entries?.over || longest?.over)) {
    const room = area.x + area.w - second.x - second.w;
    sketch.explain({ ...area, x: area.x + area.w - room, w: room, h: lineHeight }, "aboutPastLimit");
    const text = sketch.type.choose([sketch.words("pastLimit"), ""], small, room);
    sketch.label("pastLimit", text, { x: area.x + area.w, y: area.y + 9 }, { ...small, fill: "cursor", anchor: "end" });
    return;
  }
  const widths = legend.map(([id]) => sketch.type.width(sketch.words(id), small) + 30);
  let x = widths.reduce((left, w) => left - w, area.x + area.w + 13);
  if (x < second.x + second.w) return;
  sketch.explain({ ...area, x, w: area.x + area.w - x, h: lineHeight }, "aboutByteColours");
  legend.forEach(([id, fill], index) => {
    sketch.box(id, { x, y: area.y + 3, w: 12, h: 12 }, { fill, stroke: "line", radius: 3 });
    const style = { ...small, fill: "muted", anchor: "start" } as const;
    sketch.label(`${id}:text`, sketch.words(id), { x: x + 17, y: area.y + 9 }, style);
    x += widths[index] ?? 0;
  });
}
