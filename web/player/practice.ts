import { type Locale, plainText } from "../messages/catalogue.ts";
import { leadOf } from "../picture/lanes.ts";
import type { Drawing } from "../picture/layout/plan.ts";
import { grown } from "../picture/layout/sketch.ts";
import { sentence } from "../picture/words.ts";
import type { Frame, Move, Sentence } from "../wire.gen.ts";

export interface Score {
  /** Moves that were right at the first try. */
  right: number;
  total: number;
}

/** Reads a typed answer as people type it: with the digits of a Chinese keyboard, separators, or the console's quotes. */
function normal(text: string, numeric: boolean): string {
  const plain = text.normalize("NFKC").trim();
  const number = plain.replace(/^\(integer\)|^[#+]|[,\s]/g, "").replace("−", "-");
  return (numeric || /^-?\d/.test(number)) && /^-?\d+(\.\d+)?$/.test(number)
    ? number.replace(/^0+(?=\d)/, "")
    : plain.replace(/^"(.*)"$/, "$1");
}

/** One attempt at a command by hand. A storyboard has the same moves at every size, so it knows them by their order. */
export class Attempt {
  /** For each move made, whether it was right at the first try. */
  made: boolean[] = [];
  /** The wrong answers to the move in hand, and why the latest is wrong. */
  readonly refused = new Set<string>();
  why: Sentence | undefined;

  /** The step that waits for the next move, or -1 once all are made. */
  waitingStep(frames: Frame[]): number {
    const posed = frames.flatMap((frame, step) => (leadOf(frame).move ? [step] : []));
    return posed[this.made.length] ?? -1;
  }

  get score(): Score {
    return { right: this.made.filter(Boolean).length, total: this.made.length };
  }

  /** Takes an option's id or a typed text, and says whether the move is now made. */
  answer(move: Move, given: string): boolean {
    const option = move.options.find(({ id }) => id === given);
    if (option ? given === move.answer : normal(given, move.numeric) === normal(move.answer, move.numeric)) {
      this.finishMove(this.refused.size === 0);
      return true;
    }
    const typed = { name: "given", value: given.trim().slice(0, 24), word: false };
    this.why = option?.why ?? { id: move.why.id, values: [...move.why.values, typed] };
    this.refused.add(given);
    return false;
  }

  giveUp(): true {
    this.finishMove(false);
    return true;
  }

  /** Makes the marks that stand for a move's options the only things in a drawing that can be picked. */
  offer(drawing: Drawing, move: Move, locale: Locale): Drawing {
    const shapes = [...drawing.shapes];
    const spots = move.options.flatMap(({ id, label }) => {
      const [outline, reach] = drawing.marks.get(id) ?? [];
      if (!outline) return [];
      const [key, rect] = [`option:${id}`, grown(reach ?? outline, 2)];
      const look = { kind: "box", layer: "cursor", radius: 6, weight: 1.6, dashed: true, stroke: "accent" } as const;
      shapes.push({ ...look, ...grown(outline, 2), key, opacity: this.refused.has(id) ? 0.25 : 1 });
      return [{ ...rect, key, name: plainText(sentence(label, locale)), subject: { kind: "option", id } as const }];
    });
    return { ...drawing, shapes, spots };
  }

  private finishMove(right: boolean): void {
    this.made.push(right);
    this.refused.clear();
    this.why = undefined;
  }
}
