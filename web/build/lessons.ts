import { execFile } from "node:child_process";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { compile } from "../lessons/author/compile.ts";
import { listed } from "../lessons/author/package.ts";
import type { Lesson } from "../lessons/types.ts";
import { bundle } from "./bundle.ts";
import { root } from "./paths.ts";

export const courseFolder = join(root, "web/lessons/course");

const partOf = (number: number): Lesson["part"] => (number <= 8 ? "using" : number <= 15 ? "inside" : "further");

export async function compileCourse(): Promise<Lesson[]> {
  const names = (await readdir(courseFolder)).sort();
  const sources = await Promise.all(names.map((name) => readFile(join(courseFolder, name), "utf8")));
  return names.map((name, index) => compile(name, sources[index] ?? "", partOf(index + 1)));
}

let cascades: Promise<{ stdout: string }> | undefined;

/** A panel and its lessons as one classic script, which loads even where a fetch or a module would not. */
async function panelScript(entry: string, lessons: Lesson[]): Promise<string> {
  cascades ??= promisify(execFile)("go", ["run", "./cmd/cascade"], { cwd: root });
  const [panel, { stdout }] = await Promise.all([bundle(entry, { format: "iife" }), cascades]);
  return `((builtLessons,builtCascades)=>{${panel}})(${listed(lessons)},${stdout})`;
}

export async function lessonsScript(): Promise<string> {
  return panelScript("web/lessons/panel/panel.ts", await compileCourse());
}

export async function authorTool(): Promise<string> {
  const coursePages = Object.fromEntries((await compileCourse()).map(({ id, pages }) => [id, pages.length]));
  return bundle("web/lessons/author/main.ts", {
    platform: "node",
    wasm: "inside",
    lua: true,
    banner: { js: "#!/usr/bin/env node" },
    define: {
      coursePages: JSON.stringify(coursePages),
      scormScript: JSON.stringify(await panelScript("web/lessons/scorm/main.ts", [])),
    },
  });
}
