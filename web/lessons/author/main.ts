// The author's command. It is bundled into dist/, and finds the site's files beside itself.
import { isUtf8 } from "node:buffer";
import { cp, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { stampServiceWorker } from "../../embed/stamp.ts";
import type { Lesson } from "../types.ts";
import { compile } from "./compile.ts";
import { openingOn, withLessons } from "./package.ts";
import { verify } from "./verify.ts";

const usage = `Usage: zset-lesson FILE.md... [--site FOLDER] [--offline FILE.html]

Runs every block and exercise of the lessons. If all is well, it builds what is asked for:
  --site FOLDER        the whole site, with these lessons first in its list
  --offline FILE.html  one file that opens on the first of them`;

const dist = fileURLToPath(new URL(".", import.meta.url));
const built = (name: string): Promise<string> => readFile(join(dist, name), "utf8");

/** Hidden files, and those that an author copies for a widget. */
const safeToFind = /^(\.|zset[-.].*(js|wasm)$|lessons\.js$)/;

async function check(path: string): Promise<Lesson | undefined> {
  try {
    const bytes = await readFile(path);
    if (!isUtf8(bytes)) throw new Error("this is not UTF-8 text. Save it again with the encoding UTF-8");
    const lesson = compile(path, bytes.toString(), "own");
    const faults = await verify(lesson);
    for (const fault of faults) console.error(`${path}: ${fault}`);
    if (faults.length > 0) return undefined;
    console.log(`${path}: ok, lesson="${lesson.id}"`);
    return lesson;
  } catch (error) {
    console.error(`${path}: ${(error as Error).message}`);
    return undefined;
  }
}

async function writeSite(folder: string, lessons: Lesson[]): Promise<void> {
  const present = await readdir(folder).catch((): string[] => []);
  const isSite = ["site.js", "lessons.js", "offline.html"].every((name) => present.includes(name));
  if (!isSite && !present.every((name) => safeToFind.test(name))) {
    throw new Error(`${folder} holds other files, which the site could overwrite. Name a new folder.`);
  }
  await cp(dist, folder, { recursive: true, filter: (path) => !/\.(mjs|d\.ts)$/.test(path) });
  for (const name of ["lessons.js", "offline.html"]) {
    await writeFile(join(folder, name), withLessons(await built(name), lessons));
  }
  await stampServiceWorker(folder);
}

async function writeOffline(path: string, lessons: Lesson[]): Promise<void> {
  if (!/\.html?$/i.test(path)) throw new Error(`--offline takes the name of an .html file, not ${path}.`);
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, openingOn(withLessons(await built("offline.html"), lessons), lessons[0]?.id ?? ""));
}

async function main(): Promise<boolean> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { site: { type: "string" }, offline: { type: "string" }, help: { type: "boolean", short: "h" } },
  });
  if (values.help || positionals.length === 0) {
    console.log(usage);
    return values.help ?? false;
  }
  const lessons: Lesson[] = [];
  for (const path of positionals) {
    const lesson = await check(path);
    if (lessons.some(({ id }) => id === lesson?.id)) throw new Error(`Two files are both the lesson "${lesson?.id}".`);
    if (lesson) lessons.push(lesson);
  }
  if (lessons.length < positionals.length) return false;
  if (values.site) await writeSite(values.site, lessons);
  if (values.offline) await writeOffline(values.offline, lessons);
  for (const path of [values.site, values.offline]) if (path) console.log(`Wrote ${path}`);
  return true;
}

const succeeded = await main().catch((error: Error) => console.error(error.message));
// The engine's channel would keep Node running.
process.exit(succeeded ? 0 : 1);
