import type { Frame } from "../../wire.gen.ts";
import { clamp, most } from "../numbers.ts";
import type { Rect } from "../scene/shapes.ts";
import { algebraChrome, drawAlgebra, tableRow } from "./algebra.ts";
import { drawHistogram, histogramHeight } from "./histogram.ts";
import { present, type Scene } from "./scene.ts";
import { drawValue, valueChrome, valueHeight } from "./value.ts";

function centred(space: Rect, height: number, chrome?: number): [Omit<Scene, "draw">, Rect] {
  const fit = chrome ? { rows: clamp(Math.floor((space.h - chrome) / tableRow), 2, 16) } : {};
  const area = { ...space, y: space.y + Math.max(0, space.h - height) / 2, h: height };
  return [{ width: space.w, height, spills: height > space.h, cramped: height > space.h, crowded: false, fit }, area];
}

export function algebraScene(frames: Frame[], space: Rect): Scene {
  const views = present(frames, "algebra");
  const [scene, area] = centred(
    space,
    algebraChrome + most(views, (view) => view.rows.length) * tableRow,
    algebraChrome,
  );
  return { ...scene, draw: (sketch, { algebra }) => algebra && drawAlgebra(sketch, algebra, views, area) };
}

export function valueScene(frames: Frame[], space: Rect): Scene {
  const views = present(frames, "value");
  const [scene, area] = centred(space, most(frames, valueHeight), valueChrome);
  return { ...scene, draw: (sketch, frame) => frame.value && drawValue(sketch, frame, frame.value, views, area) };
}

export function histogramScene(frames: Frame[], space: Rect): Scene {
  const height = most(present(frames, "histogram"), (view) => histogramHeight(view, space.h));
  const [scene, area] = centred(space, height);
  return { ...scene, draw: (sketch, { histogram }) => histogram && drawHistogram(sketch, histogram, area) };
}
