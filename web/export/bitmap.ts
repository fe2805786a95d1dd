import { baseline, outlines } from "../picture/drawing/outline.ts";
import { canvasContext, cssFont } from "../picture/drawing/ruler.ts";
import { backToFront, type Label, type Shape } from "../picture/drawing/shapes.ts";
import type { Frame } from "../wire.gen.ts";
import type { Paints } from "./paints.ts";
import type { Poster } from "./poster.ts";

/** Paints shapes on a canvas. Going through an SVG image would be slower, and a strict CSP forbids it. */
export class Bitmap {
  readonly context: CanvasRenderingContext2D;

  constructor(
    poster: Poster,
    private readonly paints: Paints,
    private readonly density: number,
  ) {
    this.context = canvasContext(Math.round(poster.width * density), Math.round(poster.height * density));
  }

  paint(shapes: Shape[]): void {
    const { context } = this;
    const { colours } = this.paints;
    context.resetTransform();
    context.globalAlpha = 1;
    context.fillStyle = colours.surface;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    context.scale(this.density, this.density);
    for (const shape of backToFront(shapes)) {
      context.globalAlpha = shape.opacity;
      if (shape.kind === "label") {
        this.write(shape);
        continue;
      }
      for (const { path, fill, stroke, weight, dashes } of outlines(shape)) {
        const outline = new Path2D(path);
        if (fill) {
          context.fillStyle = colours[fill];
          context.fill(outline);
        }
        if (stroke) {
          context.strokeStyle = colours[stroke];
          context.lineWidth = weight;
          context.setLineDash(dashes);
          context.stroke(outline);
        }
      }
    }
  }

  private write(label: Label): void {
    const { context } = this;
    context.save();
    context.translate(label.x, label.y);
    if (label.upright) context.rotate(-Math.PI / 2);
    context.font = cssFont(label, this.paints.families);
    context.fillStyle = this.paints.colours[label.fill];
    context.textAlign = label.anchor === "middle" ? "center" : label.anchor;
    context.fillText(label.text, 0, baseline(label) - label.y);
    context.restore();
  }
}

/** One frame at twice its size on the page. */
export function pngFile(poster: Poster, frame: Frame, paints: Paints): Promise<Blob> {
  const bitmap = new Bitmap(poster, paints, 2);
  bitmap.paint([...poster.picture(frame), ...poster.lettering(frame)]);
  return new Promise((resolve, reject) => {
    bitmap.context.canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("the image is too large"))));
  });
}
