import { present } from "../../layout/arrangement.ts";
import { centred } from "../../layout/table.ts";
import type { View } from "../../layout/view.ts";
import { most } from "../../numbers.ts";
import { drawPlot } from "./plot.ts";
import { drawBits, drawRangeRows, drawRangeStrip, rowHeight, stripHeight } from "./scores.ts";

const leastHeight = 150;
const roomyHeight = 240;
const sideWidth = 550;
const gap = 20;

/** Places on a plot, with their scores beside it or under it. */
export const map: View = {
  arrange(lanes, space) {
    const rows = most(present(lanes, "map"), ({ cells }) => cells.length) + 1;
    const beside = space.w >= 880 && space.h >= rows * rowHeight;
    const [arrangement, area] = centred(space, Math.max(leastHeight, Math.floor(space.h)));
    const w = Math.min(area.w - sideWidth - gap, 1.8 * area.h);
    const x = area.x + (area.w - w - gap - sideWidth) / 2;
    const plot = beside ? { ...area, x, w } : { ...area, h: area.h - stripHeight };
    const scores = beside ? { ...area, x: x + w + gap, w: sideWidth } : { ...area, y: plot.y + plot.h, h: stripHeight };
    return {
      ...arrangement,
      cramped: space.h < roomyHeight || space.w < 880,
      draw(sketch, { map: view }) {
        if (!view) return;
        drawPlot(sketch, view, plot);
        (view.bits ? drawBits : beside ? drawRangeRows : drawRangeStrip)(sketch, view, scores);
      },
    };
  },
  heights: () => [leastHeight, roomyHeight],
  values: (lane) => lane.map?.points.map(({ member }) => member) ?? [],
  isSettled: () => true,
};
