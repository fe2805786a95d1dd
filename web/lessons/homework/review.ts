import { html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import type { Host } from "../../element/lesson.ts";
import { define, LightElement } from "../../theme/light-element.ts";
import { mark } from "../judge/judge.ts";
import { Trials } from "../judge/trials.ts";
import { lessonWords } from "../panel/words.ts";
import { chosenIn, isRightChoice, type Task, tasksOf } from "../progress.ts";
import { frozenClock, Runner } from "../runner.ts";
import type { Lesson, Page } from "../types.ts";
import { type Answer, taskId } from "./answers.ts";

/** A file of answers that has been opened. */
export interface HandedIn {
  name: string;
  lesson: Lesson;
  answers: Answer[];
}

type Mark = "markedRight" | "markedWrong" | "noAnswer" | "notInFile" | "notMarked";

const shownCharacters = 4000;

/** A learner's answers, each judged again here. The reader's own progress is left alone. */
class ReviewElement extends LightElement {
  host!: Host;
  file!: HandedIn;
  @state() private marks: Mark[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    this.markAll(this.connection).catch(this.host.playground.report);
  }

  private answerTo(task: Task): Answer | undefined {
    const id = taskId(this.file.lesson, task);
    return this.file.answers.find((answer) => answer.task === id);
  }

  private pageOf(task: Task): Page {
    return this.file.lesson.pages.find(({ blocks }) => blocks.includes(task)) as Page;
  }

  private async markAll(left: AbortSignal | undefined): Promise<void> {
    const runner = new Runner(this.host.openSession(frozenClock()));
    this.marks = [];
    try {
      for (const task of tasksOf(this.file.lesson)) {
        const given = await this.markOf(task, runner);
        if (left?.aborted) return;
        this.marks = [...this.marks, given];
      }
    } finally {
      runner.close();
    }
  }

  private async markOf(task: Task, runner: Runner): Promise<Mark> {
    const text = this.answerTo(task)?.text;
    if (text === undefined) return "notInFile";
    if (task.type === "practice") return "notMarked";
    if (!text.trim()) return "noAnswer";
    if (task.type === "choice") return isRightChoice(task, text) ? "markedRight" : "markedWrong";
    const page = this.pageOf(task);
    const { kind } = await mark(new Trials(runner, page, page.blocks.indexOf(task)), text);
    return kind === "right" ? "markedRight" : "markedWrong";
  }

  private row(task: Task, index: number): TemplateResult {
    const { locale } = this;
    const [t, given, answer] = [lessonWords[locale], this.marks[index], this.answerTo(task)];
    const text = answer?.text ?? "";
    const shown =
      task.type === "choice"
        ? chosenIn(task, text).map((option) => html`<p class="question">${unsafeHTML(option.text[locale])}</p>`)
        : text &&
          html`<pre class="by-hand mono">${text.slice(0, shownCharacters)}${text.length > shownCharacters ? "…" : ""}</pre>`;
    const look = given === "markedRight" ? "right" : given === "markedWrong" ? "wrong" : "";
    const claimed = given && given !== "markedRight" && answer?.solved === true;
    return html`<p class="note">${index + 1}. ${this.pageOf(task).title[locale]}</p>
      <div class="box">${shown}<p class="verdict ${look}">${t(given ?? "waiting")} ${claimed ? t("claimedSolved") : nothing}</p></div>`;
  }

  protected override render(): TemplateResult {
    const [t, tasks, { marks }] = [lessonWords[this.locale], tasksOf(this.file.lesson), this];
    const right = marks.filter((given) => given === "markedRight").length;
    const judged = tasks.filter(({ type }) => type !== "practice").length;
    return html`<h3 tabindex="-1">${this.file.name}</h3>
      <p role="status">${marks.length < tasks.length ? t("waiting") : t("markedScore", right, judged)}</p>
      ${tasks.map((task, index) => this.row(task, index))}`;
  }
}

define("zset-lesson-review", ReviewElement);
