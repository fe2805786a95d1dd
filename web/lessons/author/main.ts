// The author's command. It is bundled into dist/, and finds the site's files beside itself.
import { isUtf8 } from "node:buffer";
import { readFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import { tasksOf } from "../progress.ts";
import type { Lesson } from "../types.ts";
import { compile } from "./compile.ts";
import { deadLinks } from "./links.ts";
import { type Output, offlineOutput, scormOutput, siteOutput, writeAll } from "./outputs.ts";
import { verify } from "./verify.ts";

const usage = `Usage: zset-lesson FILE.md... [--site FOLDER] [--offline FILE.html] [--scorm FILE.zip] [--alone] [--hide-answers]

Runs every block and exercise of the lessons. If all is well, it builds what is asked for:
  --site FOLDER        the whole site, with these lessons first in its list
  --offline FILE.html  one file that opens on the first of them
  --scorm FILE.zip     a SCORM 1.2 package of these lessons, which reports the score to an LMS
  --alone              leaves out the built-in course
  --hide-answers       withholds "Show an answer" in these lessons`;

async function check(path: string): Promise<Lesson | undefined> {
  try {
    const bytes = await readFile(path).catch(() => Promise.reject(new Error("there is no such file to read")));
    if (!isUtf8(bytes)) throw new Error("this is not UTF-8 text. Save it again with the encoding UTF-8");
    const lesson = compile(path, bytes.toString(), "own");
    const findings = await verify(lesson);
    for (const { kind, text } of findings) console.error(`${path}: ${kind === "warning" ? "warning: " : ""}${text}`);
    if (findings.some(({ kind }) => kind === "fault")) return undefined;
    console.log(`${path}: ok${findings.length > 0 ? " but for the warnings" : ""}, lesson="${lesson.id}"`);
    return lesson;
  } catch (error) {
    console.error(`${path}: ${(error as Error).message}`);
    return undefined;
  }
}

async function main(): Promise<boolean> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      site: { type: "string" },
      offline: { type: "string" },
      scorm: { type: "string" },
      alone: { type: "boolean", default: false },
      "hide-answers": { type: "boolean" },
      help: { type: "boolean", short: "h" },
    },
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
  const withCourse = !values.alone && !values.scorm;
  for (const [index, lesson] of lessons.entries()) {
    for (const text of deadLinks(lesson, lessons, withCourse)) console.error(`${positionals[index]}: warning: ${text}`);
  }
  if (values["hide-answers"]) {
    for (const task of lessons.flatMap(tasksOf)) if (task.type === "exercise") task.reveal = false;
  }
  const course = { lessons, alone: values.alone };
  const outputs: Output[] = [];
  if (values.site) outputs.push(await siteOutput(values.site, course));
  if (values.offline) outputs.push(await offlineOutput(values.offline, course));
  if (values.scorm) outputs.push(await scormOutput(values.scorm, course));
  await writeAll(outputs);
  for (const { path } of outputs) console.log(`Wrote ${path}`);
  return true;
}

const succeeded = await main().catch((error: NodeJS.ErrnoException) =>
  console.error(
    error.code === "ERR_PARSE_ARGS_UNKNOWN_OPTION" ? `${error.message.split(". ")[0]}.\n${usage}` : error.message,
  ),
);
// The engine's channel would keep Node running.
process.exit(succeeded ? 0 : 1);
