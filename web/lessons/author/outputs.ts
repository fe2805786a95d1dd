import { access, constants, cp, mkdir, readdir, readFile, stat, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { stampServiceWorker } from "../../embed/stamp.ts";
import { type Course, openingOn, withLessons } from "./package.ts";
import { scormFiles, scormPackage } from "./scorm.ts";

/** Something that is ready to be written. Making one changes nothing on disk. */
export interface Output {
  path: string;
  isFolder: boolean;
  write(): Promise<void>;
}

const dist = fileURLToPath(new URL(".", import.meta.url));
const built = (name: string): Promise<string> => readFile(join(dist, name), "utf8");

/** Hidden files, and those that an author copies for a widget. */
const safeToFind = /^(\.|zset[-.].*(js|wasm)$|lessons\.js$)/;

export async function siteOutput(folder: string, course: Course): Promise<Output> {
  const present = await readdir(folder).catch((): string[] => []);
  const isSite = ["site.js", "lessons.js", "offline.html"].every((name) => present.includes(name));
  if (!isSite && !present.every((name) => safeToFind.test(name))) {
    throw new Error(`${folder} holds other files, which the site could overwrite. Name a new folder.`);
  }
  async function write(): Promise<void> {
    await cp(dist, folder, { recursive: true, filter: (path) => !/\.(mjs|d\.ts)$/.test(path) });
    for (const name of ["lessons.js", "offline.html"]) {
      await writeFile(join(folder, name), withLessons(await built(name), course));
    }
    await stampServiceWorker(folder);
  }
  return { path: folder, isFolder: true, write };
}

function fileOutput(path: string, content: string | Uint8Array): Output {
  async function write(): Promise<void> {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, content);
  }
  return { path, isFolder: false, write };
}

export async function offlineOutput(path: string, course: Course): Promise<Output> {
  if (!/\.html?$/i.test(path)) throw new Error(`--offline takes the name of an .html file, not ${path}.`);
  return fileOutput(path, openingOn(withLessons(await built("offline.html"), course), course.lessons[0]?.id ?? ""));
}

export async function scormOutput(path: string, { lessons }: Course): Promise<Output> {
  if (!/\.zip$/i.test(path)) throw new Error(`--scorm takes the name of a .zip file, not ${path}.`);
  const files = await Promise.all(scormFiles.map(async (name) => [name, await built(name)]));
  return fileOutput(path, scormPackage(lessons, Object.fromEntries(files)));
}

async function requireWritable(path: string, isFolder: boolean): Promise<void> {
  const found = await stat(path).catch(() => undefined);
  if (!found && dirname(path) !== path) return requireWritable(dirname(path), true);
  if (found?.isDirectory() !== isFolder) throw new Error(`${path} is ${isFolder ? "not a folder" : "a folder"}.`);
  await access(path, constants.W_OK);
}

/** Writes nothing unless every output has a place to go. */
export async function writeAll(outputs: Output[]): Promise<void> {
  for (const { path, isFolder } of outputs) await requireWritable(resolve(path), isFolder);
  for (const output of outputs) await output.write();
}
