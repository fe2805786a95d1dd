// The events that a playground gives to the page around it.
import type { Locale } from "../messages/catalogue.ts";
import { type Entry, resultOf } from "../session/index.ts";
import type { Score, Stage } from "../stage/index.ts";

type Source = Element & { locale: Locale; stage: Stage | null };

function emit(playground: Source, type: string, detail: unknown): void {
  playground.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

export function emitResults(playground: Source, entries: readonly Entry[]): void {
  const { locale } = playground;
  for (const entry of entries) emit(playground, "zset-result", resultOf(entry, locale));
}

/** Passes on the stage's steps, and its scores while `grades`, since a lesson grades its own exercises. */
export function relayStageEvents(playground: Source, root: EventTarget, grades: () => boolean): void {
  root.addEventListener("stage-step", ({ target }) => {
    const { stage } = playground;
    if (stage?.contains(target as Node)) emit(playground, "zset-step", { step: stage.step, steps: stage.steps });
  });
  root.addEventListener("stage-score", (event) => {
    const { right: solved, total } = (event as CustomEvent<Score>).detail;
    const grade = { type: "zset-grade", lesson: "", exercise: 1, right: solved === total, solved, total };
    if (grades()) emit(playground, "zset-grade", grade);
  });
}
