import type { PictureChoice } from "../wire.gen.ts";

/** What a stage shows. */
export interface Shown {
  /** A command, by its console entry. */
  entry?: number;
  /** Of that command, from 0; -1 is the last. */
  step?: number;
  /** The same place at any size and in any picture. It goes before `step`. */
  moment?: number;
  /** That command is shown as a first look, with no dict and no counters. */
  simple?: boolean;
  /** Or else a key at rest, as it is typed. */
  key?: string;
  /** Where that key is panned to: a rank, or a member as it is typed. */
  rank?: number;
  member?: string;
  /** That key's tower heights are shown in place of its towers. */
  heights?: boolean;
}

/** What is on screen besides the data, in terms that hold in any page. */
export interface Scene extends Omit<Shown, "entry"> {
  /** The command on stage, by its place in the script. 0 is none, and the default is the last. */
  at?: number;
  lesson?: string;
  /** Of the lesson, from 1. */
  page?: number;
  /** The default is "auto", or in a lesson the lesson's. */
  picture?: PictureChoice;
  /** The learner takes each step. */
  practice?: boolean;
}

/** A file stays bytes, so that the workspace can refuse what is not text. */
export type Script = string | Uint8Array;

/** All that is on screen. Reloads, links, embeds, script files and offline pages each carry one. */
export interface Snapshot<Text extends Script = string> {
  /** With a lesson's page in the scene it is that page's workspace, or empty if that is as the lesson set it up. */
  script: Text;
  /** For a script that names no seed. */
  seed?: string;
  scene: Scene;
}

const whole = (text: string): number | undefined => (/^-?\d{1,15}$/.test(text.trim()) ? Number(text) : undefined);
const word = (text: string): string | undefined => text || undefined;
export const flag = (text: string): true | undefined => !/^(false|0)$/.test(text) || undefined;
export const pictureChoices: PictureChoice[] = ["auto", "members", "structure", "both"];
export const pictureNamed = (text: unknown): PictureChoice | undefined => pictureChoices.find((name) => name === text);

/** Each part of a scene: its name as a field and as an attribute, and how it is read. */
const parts: { [Part in keyof Required<Scene>]: [name: string, read: (text: string) => Scene[Part]] } = {
  lesson: ["lesson", word],
  page: ["page", whole],
  picture: ["picture", pictureNamed],
  practice: ["practice", flag],
  at: ["at", whole],
  moment: ["moment", (text) => whole(text.replace(/_.*/, ""))],
  step: ["step", whole],
  simple: ["simple", flag],
  // Frameworks keep an attribute named "key" for themselves.
  key: ["show", word],
  rank: ["rank", whole],
  member: ["member", word],
  heights: ["heights", flag],
};

export const sceneNames: string[] = Object.values(parts).map(([name]) => name);

export function sceneFields(scene: Scene): URLSearchParams {
  const fields = new URLSearchParams();
  for (const [part, [name]] of Object.entries(parts)) {
    const value = scene[part as keyof Scene];
    if (value !== undefined && value !== false) fields.set(name, value === true ? "1" : String(value));
  }
  // The moment names its step, so that a step which is edited afterwards counts.
  if (scene.moment !== undefined && scene.step !== undefined) fields.set("moment", `${scene.moment}_${scene.step}`);
  return fields;
}

/** Reads fields or attributes. One that makes no sense is left out. */
export function readScene(fields: Pick<URLSearchParams, "get">): Scene {
  const read = Object.entries(parts).map(([part, [name, parse]]) => {
    const text = fields.get(name);
    return [part, text === null ? undefined : parse(text)];
  });
  const scene: Scene = Object.fromEntries(read.filter(([, value]) => value !== undefined));
  // A step's number means something only in one picture.
  if ((scene.step ?? 0) > 0 && scene.moment === undefined && !scene.lesson) scene.picture ??= "structure";
  const [, stepOfMoment] = fields.get("moment")?.split("_") ?? [];
  if (stepOfMoment !== undefined && whole(stepOfMoment) !== scene.step) delete scene.moment;
  return scene;
}

export function isLessonPage({ lesson, page }: Scene): boolean {
  return lesson !== undefined && page !== undefined;
}

/** A scene's lesson and picture, on the page that the reader was last on. */
export function lessonAlone({ lesson, picture }: Scene): Snapshot {
  return { script: "", scene: { lesson, picture } };
}

/** Whether a scene says what is on stage. */
export function setsStage({ at, step, moment, key }: Scene): boolean {
  return (at ?? step ?? moment ?? key) !== undefined;
}

/** A scene that names no step is played from its start. */
export function plays({ step, moment }: Scene): boolean {
  return step === undefined && moment === undefined;
}

export function fromTheStart(scene: Scene): Scene {
  return { ...scene, step: undefined, moment: undefined };
}

const sceneComment = "\n# scene: ";

/** A saved script that also holds its scene, in a comment before the last line. */
export function scriptWithScene({ script, scene }: Snapshot): string {
  const end = script.lastIndexOf("\n:end");
  return `${script.slice(0, end)}${sceneComment}${sceneFields(scene)}${script.slice(end)}`;
}

function sceneInScript(script: string): Scene {
  const start = script.lastIndexOf(sceneComment);
  const [fields] = start < 0 ? [] : script.slice(start + sceneComment.length).split(/\s/, 1);
  return readScene(new URLSearchParams(fields));
}

/** A whole exported workspace, with its scene. Undefined for a script of commands for the current one. */
export function workspaceIn(script: Script): Snapshot<Script> | undefined {
  const text = typeof script === "string" ? script : new TextDecoder().decode(script);
  return isWorkspace(text) ? { script, scene: sceneInScript(text) } : undefined;
}

/** Passes over the same lines as the engine does before `:version`: comments and a code fence. */
function isWorkspace(text: string): boolean {
  for (const [line] of text.matchAll(/\S.*/g)) if (!/^(#|\/\/|```)/.test(line)) return /^:version\s/i.test(line);
  return false;
}
