import type { Argument } from "../engine/engine.d.ts";
import type { RequestName, Staged } from "../wire.gen.ts";

/** A request that changes nothing. */
export type Question = [RequestName, ...Argument[]];

/**
 * Answers that travelled with a change, so that a reply and its picture take one trip to the Worker and one layout.
 * They hold until the next change, and no longer than the task in which they came, since the clock goes on.
 */
export class Foresight {
  private answers: { question: Question; answer: unknown }[] = [];

  /** A failure is left for whoever asks again. */
  expect([name, ...args]: Question, coming: Promise<unknown>): void {
    const { answers } = this;
    const keep = (answer: unknown): void => {
      // Which line is the latest was not known when it was asked for.
      if (name === "storyboard") args[0] = (answer as Staged).position || -1;
      if (answers.push({ question: [name, ...args], answer }) === 1) setTimeout(() => answers.splice(0));
    };
    coming.then(keep, () => {});
  }

  take(asked: Question): unknown {
    return this.answers.find(({ question }) => asked.every((part, at) => part === question[at]))?.answer;
  }

  forget(): void {
    this.answers = [];
  }
}
