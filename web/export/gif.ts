import { GIFEncoder, nearestColorIndex, type Palette, quantize } from "gifenc";
import { canvasContext } from "../picture/drawing/ruler.ts";
import type { Shape } from "../picture/drawing/shapes.ts";
import { tween } from "../picture/drawing/tween.ts";
import { clamp } from "../picture/numbers.ts";
import { paceOf } from "../player/pace.ts";
import { Bitmap } from "./bitmap.ts";
import type { Paints } from "./paints.ts";
import type { Poster } from "./poster.ts";

const unchanged = 255;
const keepPrevious = 1;
/** Long commands get fewer images for each move, to keep the file and the wait small. */
const imageBudget = 360;
const finalHold = 3000;

function pixelsOf(context: CanvasRenderingContext2D): Uint8ClampedArray {
  return context.getImageData(0, 0, context.canvas.width, context.canvas.height).data;
}

/** The theme's exact colours, then the blends and emoji found in a few of the frames. */
function paletteOf(poster: Poster, bitmap: Bitmap, paints: Paints): Palette {
  const swatch = canvasContext(1, 1);
  const exact = Object.values(paints.colours).map((colour) => {
    swatch.fillStyle = colour;
    swatch.fillRect(0, 0, 1, 1);
    return [...pixelsOf(swatch).slice(0, 3)];
  });
  const { width, height } = bitmap.context.canvas;
  const samples = poster.frames.filter((_, step) => step % Math.ceil(poster.frames.length / 5) === 0);
  const strip = new Uint8ClampedArray(width * height * 4 * samples.length);
  samples.forEach((frame, index) => {
    bitmap.paint([...poster.picture(frame), ...poster.lettering(frame)]);
    strip.set(pixelsOf(bitmap.context), width * height * 4 * index);
  });
  const palette = [...exact, ...quantize(strip, unchanged - exact.length)];
  return Array.from({ length: 256 }, (_, index) => palette[index] ?? exact[0] ?? []);
}

/** Turns images into palette indexes, leaving transparent what did not change since the last. */
function indexer(palette: Palette): (rgba: Uint8ClampedArray) => Uint8Array {
  const opaque = palette.slice(0, unchanged);
  const nearest = new Map<number, number>();
  let previous: Uint32Array | undefined;
  return (rgba) => {
    const pixels = new Uint32Array(rgba.buffer);
    const indexes = new Uint8Array(pixels.length).fill(unchanged);
    for (let at = 0; at < pixels.length; at++) {
      const pixel = pixels[at] ?? 0;
      if (pixel === previous?.[at]) continue;
      let index = nearest.get(pixel);
      if (index === undefined) {
        index = nearestColorIndex(opaque, [...rgba.subarray(at * 4, at * 4 + 3)]);
        nearest.set(pixel, index);
      }
      indexes[at] = index;
    }
    previous = pixels;
    return indexes;
  };
}

/** A whole command as a looping GIF, at the player's normal pace. Rejects when the signal aborts. */
export async function gifFile(
  poster: Poster,
  paints: Paints,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<Blob> {
  const { frames, locale } = poster;
  const bitmap = new Bitmap(poster, paints, clamp(1600 / poster.width, 1, 2));
  const { width, height } = bitmap.context.canvas;
  const palette = paletteOf(poster, bitmap, paints);
  const toIndexes = indexer(palette);
  const encoder = GIFEncoder();
  let before: Shape[] | undefined;

  for (const [step, frame] of frames.entries()) {
    const { move, stay } = paceOf(frame, locale);
    const [picture, lettering] = [poster.picture(frame), poster.lettering(frame)];
    const images = before ? Math.floor(clamp(imageBudget / frames.length, 1, move / 50)) : 1;
    const shapesAt = tween(before ?? picture, picture);
    const tick = Math.min(80, move / images);
    for (let image = 1; image <= images; image++) {
      await new Promise((resolve) => setTimeout(resolve));
      signal.throwIfAborted();
      bitmap.paint([...shapesAt(image / images), ...lettering]);
      const hold = step === frames.length - 1 ? finalHold : stay - tick * (images - 1);
      encoder.writeFrame(toIndexes(pixelsOf(bitmap.context)), width, height, {
        palette: before ? undefined : palette,
        delay: image < images ? tick : hold,
        transparent: before !== undefined,
        transparentIndex: unchanged,
        dispose: keepPrevious,
      });
    }
    before = picture;
    onProgress((step + 1) / frames.length);
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: "image/gif" });
}
