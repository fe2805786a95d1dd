import { strToU8, zipSync } from "fflate";
import { baseLocale } from "../../messages/languages.ts";
import { blockKey, readProgress, tasksOf } from "../progress.ts";
import { suspendData, suspendLimit } from "../scorm/suspend-data.ts";
import type { Lesson } from "../types.ts";
import { escaped, withLessons } from "./package.ts";

/** scorm/main.ts with no lessons, which the build puts here. */
declare const scormScript: string;

const launchPage = (title: string): string => `<!doctype html>
<html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)}</title>
<link rel="stylesheet" href="page.css">
<body>
<script src="zset-playground.classic.js"></script>
<script src="lessons.js"></script>
</body>
</html>
`;

const styles = `html, body { height: 100%; margin: 0; }
body { display: flex; flex-direction: column; font: 14px / 1.5 system-ui, sans-serif; }
body > p { margin: 0; padding: 6px 12px; color: #5c3b00; background: #ffe9b3; }
zset-playground { flex: 1; height: auto; min-height: 0; color: var(--zset-text); background: var(--zset-page); }
`;

const manifest = (title: string, files: string[]): string => `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="zset-lessons" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${escaped(title)}</title>
      <item identifier="lessons" identifierref="playground"><title>${escaped(title)}</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="playground" type="webcontent" adlcp:scormtype="sco" href="index.html">
      ${files.map((name) => `<file href="${name}"/>`).join("\n      ")}
    </resource>
  </resources>
</manifest>
`;

function requireResumable(lessons: Lesson[]): void {
  const allSolved = lessons.map((lesson) => {
    const solved = tasksOf(lesson).map((task) => blockKey(lesson, task));
    return [lesson, { ...readProgress(lesson, null), page: lesson.pages.length, solved }] as const;
  });
  if (suspendData(new Map(allSolved)).data.length > suspendLimit) {
    throw new Error(
      "A SCORM 1.2 package cannot remember this many exercises. Split the lessons over several packages.",
    );
  }
}

/** The files of the site that a package needs. Any learner may answer with a script, so Lua is always among them. */
export const scormFiles = ["zset-playground.classic.js", "lua.js", "NOTICES.txt"];

/** A package of one unit, which holds these lessons alone. */
export function scormPackage(lessons: Lesson[], built: Record<string, string>): Uint8Array {
  requireResumable(lessons);
  const title = lessons[0]?.title[baseLocale] ?? "";
  const files: Record<string, string> = {
    "index.html": launchPage(title),
    "page.css": styles,
    "lessons.js": withLessons(scormScript, { lessons, alone: true }),
    ...built,
  };
  const all = Object.entries({ "imsmanifest.xml": manifest(title, Object.keys(files)), ...files });
  return zipSync(Object.fromEntries(all.map(([name, text]) => [name, strToU8(text)])));
}
