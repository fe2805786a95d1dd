import type { Locale } from "../messages/catalogue.ts";
import { type Ink, type Point, type Shape, scaled } from "../picture/drawing/shapes.ts";
import { wrap } from "../picture/drawing/shorten.ts";
import { leadOf, storedIn } from "../picture/lanes.ts";
import { type LabelStyle, Sketch } from "../picture/layout/sketch.ts";
import { most } from "../picture/numbers.ts";
import { encodingName, lengthText, sentence } from "../picture/words.ts";
import type { Fitted } from "../player/fitting.ts";
import { ledgerRow, type Token } from "../player/ledger.ts";
import type { Frame } from "../wire.gen.ts";
import { extentOf } from "./extent.ts";

const margin = 16;
const titleHeight = 38;
const lineHeight = 26;

/** A piece of the caption that is not broken across lines. */
interface Word {
  text: string;
  style: LabelStyle;
  /** The colour of a chip behind it. */
  chip?: Ink;
  /** Space after it. */
  gap: number;
}

const tokenStyles: Record<Token["kind"], Pick<LabelStyle, "fill" | "bold"> & { chip?: Ink }> = {
  name: { fill: "muted" },
  sign: { fill: "muted" },
  term: {},
  total: { bold: true },
  span: { fill: "accent", bold: true, chip: "accent-soft" },
  earlier: { fill: "muted", chip: "fill" },
  reply: { fill: "surface", bold: true, chip: "text" },
};

/** Frames as they are saved: a title, the picture, the sentence and the ledger, all at one size. Without a caption, the picture is cropped. */
export class Poster {
  readonly width: number;
  readonly height: number;
  /** From the stage's corner to the poster's. */
  private readonly shift: Point;

  constructor(
    private readonly fitted: Fitted,
    readonly frames: Frame[],
    readonly locale: Locale,
    readonly captioned: boolean,
    private readonly command?: string,
  ) {
    const { size, scale, type } = fitted.plan;
    if (!captioned) {
      const shapes = frames.flatMap((frame) => fitted.plan.draw(frame).shapes);
      const { x, y, w, h } = extentOf(shapes, type.ruler);
      [this.width, this.height, this.shift] = [w, h, { x: -x, y: -y }];
      return;
    }
    this.shift = { x: 0, y: titleHeight * scale };
    const lines = most(frames, (frame) => this.captionLines(frame).length);
    this.width = size.width;
    this.height = Math.ceil(size.height + (titleHeight + lines * lineHeight + 18) * scale);
  }

  /** The picture, which moves between frames. */
  picture(frame: Frame): Shape[] {
    const moved = <Place extends Partial<Point>>(place: Place): Place => ({
      ...place,
      ...(place.x !== undefined && { x: place.x + this.shift.x }),
      ...(place.y !== undefined && { y: place.y + this.shift.y }),
    });
    return this.fitted.plan
      .draw(frame)
      .shapes.map((shape) => ({ ...moved(shape), from: shape.from && moved(shape.from) }));
  }

  /** The title and the caption, which change at once. */
  lettering(frame: Frame): Shape[] {
    if (!this.captioned) return [];
    const { type, scale, size } = this.fitted.plan;
    const sketch = new Sketch(type);
    const right = size.width / scale - margin;
    const { status, counters } = storedIn(frame);
    const facts = status.encoding ? [encodingName(status), lengthText(status.type, status.length, type.words)] : [];
    const hops = counters.hops ? type.words("hops", counters.hops, counters.plainHops) : "";
    const wordings = [[...facts, hops], facts, facts.slice(1)].map((parts) => parts.filter(Boolean).join("  ·  "));
    const summary = type.choose(wordings, { size: 13 }, right * 0.6);
    const taken = sketch.label("status", summary, { x: right, y: 19 }, { size: 13, fill: "muted", anchor: "end" });
    const title = { size: 14, mono: true, bold: true, anchor: "start", room: right - taken - 2 * margin } as const;
    sketch.label("title", this.command ?? `${frame.command} ${frame.key}`.trim(), { x: margin, y: 19 }, title);

    const top = titleHeight + size.height / scale;
    for (const y of [titleHeight - 1, top])
      sketch.line(`rule:${y}`, { x: 0, y }, { x: right + margin, y }, { stroke: "border" });
    this.captionLines(frame).forEach((line, row) => {
      let x = margin;
      const y = top + 9 + (row + 0.5) * lineHeight;
      for (const word of line) {
        const w = this.widthOf(word);
        if (word.chip) sketch.box(`chip:${row}:${x}`, { x, y: y - 11, w, h: 22 }, { fill: word.chip, radius: 6 });
        sketch.label(
          `word:${row}:${x}`,
          word.text,
          { x: x + (word.chip ? 5 : 0), y },
          { ...word.style, anchor: "start" },
        );
        x += w + word.gap;
      }
    });
    return sketch.shapes.map((shape) => scaled(shape, scale));
  }

  private widthOf({ text, style, chip }: Word): number {
    return this.fitted.plan.type.width(text, style) + (chip ? 10 : 0);
  }

  private captionLines(frame: Frame): Word[][] {
    const { type, size, scale } = this.fitted.plan;
    const room = size.width / scale - 2 * margin;
    const segmenter = new Intl.Segmenter(this.locale, { granularity: "word" });
    const [plain, bold] = [{ size: 16 }, { size: 16, bold: true }];
    const said = sentence(leadOf(frame).say, this.locale).flatMap(({ text, index }) => {
      const style = index === undefined ? plain : bold;
      const pieces = index === undefined ? Array.from(segmenter.segment(text), (part) => part.segment) : [text];
      const fits = (piece: string): boolean => type.width(piece, style) <= room;
      return pieces.flatMap((piece) => wrap(piece, fits)).map((piece): Word => ({ text: piece, style, gap: 0 }));
    });
    const sums = leadOf(frame).ledger.map((row) =>
      ledgerRow(row, room / 9.2, this.locale).map(({ text, kind }): Word => {
        const { chip, ...style } = tokenStyles[kind];
        return { text, style: { size: 15, mono: true, ...style }, chip, gap: 6 };
      }),
    );
    return [said, ...sums].flatMap((words) => this.broken(words, room));
  }

  /** Breaks words into lines, joining neighbours of one style so that a saved sentence can still be edited. */
  private broken(words: Word[], room: number): Word[][] {
    const lines: Word[][] = [];
    let used = Infinity;
    for (const word of words) {
      const hangs = /^[\s,.;:)，。；：、）]$/.test(word.text) && used <= room;
      if (!hangs && used + this.widthOf(word) > room) {
        lines.push([]);
        used = 0;
      }
      const last = lines.at(-1)?.at(-1);
      if (last?.style === word.style) last.text += word.text;
      else lines.at(-1)?.push({ ...word });
      used += this.widthOf(word) + word.gap;
    }
    return lines;
  }
}
