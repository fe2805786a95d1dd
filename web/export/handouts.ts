import type { Locale, Part } from "../messages/catalogue.ts";
import { Ruler } from "../picture/drawing/ruler.ts";
import type { Rect, Shape } from "../picture/drawing/shapes.ts";
import { leadOf } from "../picture/lanes.ts";
import { Plan, type Size } from "../picture/layout/plan.ts";
import { sentence, stageWords } from "../picture/words.ts";
import { type Fitted, fitToRoom, preview, type StoryboardSource } from "../player/fitting.ts";
import { ledgerRow } from "../player/ledger.ts";
import { withScriptLines } from "../session/scripts.ts";
import type { Frame, PictureChoice } from "../wire.gen.ts";
import { drawFigure, type Figure, figuresIn, unmarked } from "./blanks.ts";
import { extentOf } from "./extent.ts";
import { paperFile, paperPaints, tag } from "./paper.ts";
import { svgOf } from "./svg-file.ts";
import { handoutWords } from "./words.ts";

export const handouts = ["steps", "worksheet", "answers"] as const;
export type Handout = (typeof handouts)[number];

/** What is on stage. A key at rest has no command and no reply. */
export interface Staged {
  source: StoryboardSource;
  picture: PictureChoice;
  locale: Locale;
  command: string | undefined;
  reply: string | undefined;
}

/** Both fit A4 and Letter at about their own size, so a handout does not depend on the window. */
const stepRoom: Size = { width: 790, height: 330 };
const figureRoom: Size = { width: 1100, height: 480 };
const ledgerDigits = 88;
const replyLines = 40;

async function fittedTo(room: Size, { source, picture, locale }: Staged): Promise<Fitted> {
  const draft = await preview(source, room, picture);
  if (draft.frames.length === 0) throw new Error(handoutWords[locale]("gone"));
  return fitToRoom(draft, room, new Ruler(paperPaints.families), stageWords[locale]);
}

function emphasised(parts: Part[]): (Node | string)[] {
  return parts.map(({ text, index }) => (index === undefined ? text : tag("b", text)));
}

function figureOf(shapes: Shape[], { key }: Frame, plan: Plan, locale: Locale, across?: Partial<Rect>): SVGElement {
  const area = { ...extentOf(shapes, plan.type.ruler), ...across };
  return svgOf(shapes, area, stageWords[locale]("picture", key), paperPaints, locale);
}

/** A step of a script says which of its calls it belongs to. */
function scriptCall({ script }: Frame, locale: Locale): HTMLElement[] {
  return script?.call ? [tag("code", `${stageWords[locale]("scriptCalls", script.line)} ${script.call}`)] : [];
}

function stepSections({ frames, plan }: Fitted, locale: Locale): HTMLElement[] {
  const drawn = frames.map((frame) => plan.draw(frame).shapes);
  // With one width for all, a node stays in its place down the page.
  const { x, w } = extentOf(drawn.flat(), plan.type.ruler);
  return frames.map((frame, step) => {
    const { say, ledger } = leadOf(frame);
    const sums = ledger.map((row) => ledgerRow(row, ledgerDigits, locale).map(({ text }) => text));
    return tag(
      "section",
      tag("p", `${step + 1}. `, ...emphasised(sentence(say, locale))),
      ...scriptCall(frame, locale),
      ...sums.map((tokens) => tag("code", tokens.join(" "))),
      figureOf(drawn[step] ?? [], frame, plan, locale, { x, w }),
    );
  });
}

/** The figures, folded for what is left of them once the command's marks are gone. */
async function figuresFor(
  { source, picture }: Staged,
  planOf: (figures: Figure[], scale?: number) => Plan,
): Promise<Figure[]> {
  const draft = await preview(source, figureRoom, picture);
  const first = figuresIn(draft.frames);
  if (first.length === 0) return first;
  return figuresIn((await source(planOf(first, 1).fit(draft.fit)))?.frames ?? []);
}

async function taskSections(staged: Staged, answered: boolean): Promise<HTMLElement[]> {
  const { command, reply = "", locale } = staged;
  const words = handoutWords[locale];
  const ruler = new Ruler(paperPaints.families);
  const planOf = (figures: Figure[], scale?: number): Plan =>
    new Plan(
      figures.map(({ frame }) => frame),
      figureRoom,
      ruler,
      stageWords[locale],
      scale,
    );
  const sections = (await figuresFor(staged, planOf)).map((figure) => {
    const [{ frame, kind }, plan] = [figure, planOf([figure])];
    const folds = leadOf(frame).skiplist?.columns.some((column) => column.kind === "fold") ? words("folds") : "";
    const task = tag("p", ...emphasised(words.parts(command ? "after" : "atRest", frame.key)), words(kind), folds);
    return tag("section", task, figureOf(drawFigure(figure, plan, answered), frame, plan, locale));
  });
  if (sections.length > 0) return sections;

  // A picture with no numbers to leave out is shown as the command finds it, and the reply is asked for.
  const { frames, plan } = await fittedTo(figureRoom, staged);
  const frame = answered ? frames.at(-1) : frames[0] && unmarked(frames[0]);
  if (!command || !frame) throw new Error(words("nothingToAsk"));
  const lines = reply.split("\n", replyLines + 1).fill("…", replyLines);
  const isNested = /^ *\d+\) +\d+\) /m.test(reply);
  const picture = figureOf(plan.draw(frame).shapes, frame, plan, locale);
  return [
    tag("section", tag("p", words("reply")), tag("pre", answered ? lines.join(isNested ? "\n" : "  ") : ""), picture),
  ];
}

/** A page to print. */
export async function handoutFile(handout: Handout, title: string, staged: Staged): Promise<Blob> {
  const { locale } = staged;
  const words = handoutWords[locale];
  const sections =
    handout === "steps"
      ? stepSections(await fittedTo(stepRoom, staged), locale)
      : await taskSections(staged, handout === "answers");
  const name = handout === "worksheet" ? `${words("name")} ${"_".repeat(24)}` : "";
  const body = [
    tag("header", tag("span", words(handout)), tag("span", name)),
    tag("h1", withScriptLines(title)),
    ...sections,
  ];
  return paperFile(`${title} · ${words(handout)}`, body, handout === "steps" ? "portrait" : "landscape", locale);
}
