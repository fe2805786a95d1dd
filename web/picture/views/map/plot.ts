import type { MapPoint, MapSpot, MapView } from "../../../wire.gen.ts";
import type { Ink, Point, Rect } from "../../drawing/shapes.ts";
import { looks } from "../../layout/roles.ts";
import { along, around, type NoteId, type Sketch, small, smallBold } from "../../layout/sketch.ts";
import { most } from "../../numbers.ts";

/** Under the plot: the meridians' labels, then the scale. */
const footHeight = 34;
const mostNames = 14;
const muted = { ...small, fill: "muted" } as const;

const dots: Partial<Record<MapPoint["role"], [Ink, size: number, NoteId]>> = {
  picked: ["accent", 9, "aboutKept"],
  visited: ["encoding", 7, "aboutCutOff"],
  faded: ["cursor", 5, "aboutDropped"],
  added: ["added", 11, "aboutPoint"],
};

function overlaps(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

function holds(outer: Rect, inner: Rect): boolean {
  return (
    inner.x >= outer.x &&
    inner.y >= outer.y &&
    inner.x + inner.w <= outer.x + outer.w &&
    inner.y + inner.h <= outer.y + outer.h
  );
}

/** Puts labels where they cover no other. One that finds no place is left out. */
function labeller(
  sketch: Sketch,
): (key: string, text: string, places: Point[], within: Rect, fill: Ink) => Rect | undefined {
  const taken: Rect[] = [];
  return (key, text, places, within, fill) => {
    const style = { ...(fill === "muted" ? small : smallBold), fill, room: 110 };
    const w = Math.min(sketch.type.width(text, style), style.room) + 4;
    const rects = places.map(({ x, y }) => around({ x, y }, w, 14));
    const rect = rects.find((each) => holds(within, each) && !taken.some((other) => overlaps(each, other)));
    if (!rect) return undefined;
    taken.push(rect);
    sketch.label(key, text, { x: rect.x + w / 2, y: rect.y + 7 }, style);
    return rect;
  };
}

export function drawPlot(sketch: Sketch, view: MapView, space: Rect): void {
  const { type, words } = sketch;
  const gutter = most(view.parallels, ({ text }) => type.width(text, small)) + 8;
  const scale = Math.min((space.w - gutter - 4) / view.width, (space.h - footHeight - 4) / view.height);
  const [w, h] = [view.width * scale, view.height * scale];
  const plot = { x: space.x + gutter + (space.w - gutter - w) / 2, y: space.y + (space.h - footHeight - h) / 2, w, h };
  const at = ({ x, y }: MapSpot): Point => ({ x: plot.x + x * scale, y: plot.y + y * scale });
  const label = labeller(sketch);
  const [bottom, right] = [plot.y + h, plot.x + w];

  sketch.box("map", plot, { layer: "backdrop", fill: "surface-soft", stroke: "border", radius: 0 });
  sketch.explain(space, "aboutMap");
  const grid = { layer: "band", stroke: "border", weight: 1, dashed: true } as const;
  for (const line of view.meridians) {
    const { x } = at({ x: line.at, y: 0 });
    sketch.line(`meridian:${line.text}:${line.at}`, { x, y: plot.y }, { x, y: bottom }, grid);
    label(`meridian:${line.text}:${line.at}:text`, line.text, [{ x, y: bottom + 9 }], space, "muted");
  }
  for (const line of view.parallels) {
    const { y } = at({ x: 0, y: line.at });
    sketch.line(`parallel:${line.text}`, { x: plot.x, y }, { x: right, y }, grid);
    label(
      `parallel:${line.text}:text`,
      line.text,
      [{ x: plot.x - 4 - type.width(line.text, small) / 2, y }],
      space,
      "muted",
    );
  }
  const [from, to] = [
    { x: plot.x, y: bottom + 26 },
    { x: plot.x + view.scale.at * scale, y: bottom + 26 },
  ];
  sketch.line("scale", from, to, { stroke: "muted", weight: 3 });
  sketch.label("scale:text", view.scale.text, { x: to.x + 6, y: to.y }, { ...muted, anchor: "start" });
  sketch.explain(along(from, to), "aboutScale");

  for (const cell of view.cells.filter((each) => each.w > 0)) {
    const rect = { ...at(cell), w: cell.w * scale, h: cell.h * scale };
    const { box, strong, text } = looks[cell.role];
    const fill = strong ? box.fill : undefined;
    sketch.box(`cell:${cell.number}`, rect, { ...box, fill, layer: "band", radius: 0 });
    if (cell.number === 0) continue;
    label(`cell:${cell.number}:text`, `${cell.number}`, [{ x: rect.x + 8, y: rect.y + 9 }], space, text);
    sketch.explain(rect, "aboutMapCell", cell.number, cell.from, cell.to);
  }
  view.outline.forEach((spot, index) => {
    const next = view.outline[index + 1] ?? view.outline[0] ?? spot;
    sketch.line(`outline:${index}`, at(spot), at(next), { stroke: "accent", weight: 1.8 });
  });
  if (view.centre) {
    const { x, y } = at(view.centre);
    sketch.line("centre:across", { x: x - 7, y }, { x: x + 7, y }, { layer: "cursor", stroke: "text" });
    sketch.line("centre:up", { x, y: y - 7 }, { x, y: y + 7 }, { layer: "cursor", stroke: "text" });
  }

  const few = view.points.length <= mostNames;
  const seen = new Map<string, number>();
  for (const point of [...view.points].sort((a, b) => Number(looks[b.role].strong) - Number(looks[a.role].strong))) {
    seen.set(point.member, (seen.get(point.member) ?? 0) + 1);
    const key = `point:${seen.get(point.member)}:${point.member}`;
    const [fill, full, about] = dots[point.role] ?? ["muted", 6, "aboutPoint"];
    const [{ x, y }, size] = [at(point), view.points.length > 60 ? full * 0.6 : full];
    sketch.box(key, around({ x, y }, size, size), { layer: "detail", fill, radius: size });
    sketch.explain(around({ x, y }, 12, 12), about, point.member, point.distance);
    if (!few && point.role !== "added") continue;
    const aside = Math.min(type.width(point.member, smallBold), 110) / 2 + 9;
    const places = [
      { x, y: y - 13 },
      { x, y: y + 13 },
      { x: x + aside, y },
      { x: x - aside, y },
    ];
    label(
      `${key}:name`,
      point.member,
      places,
      { ...plot, w: space.x + space.w - plot.x },
      looks[point.role].strong ? fill : "muted",
    );
  }

  const [west, east, south, north] = [view.west, view.east, view.south, view.north].map(Number) as [
    number,
    number,
    number,
    number,
  ];
  sketch.spot("map", plot, words("mapName"), { kind: "map", west, east, south, north });
}
