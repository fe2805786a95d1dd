import type { Frame } from "../../wire.gen.ts";
import type { Rect } from "../drawing/shapes.ts";
import { clamp, most } from "../numbers.ts";
import { algebraChrome, drawAlgebra, tableRow } from "./algebra.ts";
import { type Arrangement, present } from "./arrangement.ts";
import { drawHistogram, histogramHeight } from "./histogram.ts";
import { drawValue, valueChrome, valueHeight } from "./value.ts";

function centred(space: Rect, height: number, chrome?: number): [Omit<Arrangement, "draw">, Rect] {
  const fit = chrome ? { rows: clamp(Math.floor((space.h - chrome) / tableRow), 2, 16) } : {};
  const area = { ...space, y: space.y + Math.max(0, space.h - height) / 2, h: height };
  return [{ width: space.w, height, spills: height > space.h, cramped: height > space.h, crowded: false, fit }, area];
}

export function arrangeAlgebra(frames: Frame[], space: Rect): Arrangement {
  const views = present(frames, "algebra");
  const [arrangement, area] = centred(
    space,
    algebraChrome + most(views, (view) => view.rows.length) * tableRow,
    algebraChrome,
  );
  return { ...arrangement, draw: (sketch, { algebra }) => algebra && drawAlgebra(sketch, algebra, views, area) };
}

export function arrangeValue(frames: Frame[], space: Rect): Arrangement {
  const views = present(frames, "value");
  const [arrangement, area] = centred(space, most(frames, valueHeight), valueChrome);
  return { ...arrangement, draw: (sketch, frame) => frame.value && drawValue(sketch, frame, frame.value, views, area) };
}

export function arrangeHistogram(frames: Frame[], space: Rect): Arrangement {
  const height = most(present(frames, "histogram"), (view) => histogramHeight(view, space.h));
  const [arrangement, area] = centred(space, height);
  return { ...arrangement, draw: (sketch, { histogram }) => histogram && drawHistogram(sketch, histogram, area) };
}
