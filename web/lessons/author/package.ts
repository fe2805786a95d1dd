import type { Lesson } from "../types.ts";

/** Stands at the end of the list of lessons, in lessons.js and in offline.html. */
const moreLessons = "/*more lessons*/";

/** Items for that list. They are ASCII with no tags or comments, to be safe in a classic or an inline script. */
export function listed(lessons: Lesson[]): string {
  const json = lessons.map((lesson) => JSON.stringify(lesson, (key, value) => (key === "claims" ? undefined : value)));
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${json.join(",").replace(/[<*\u007f-\uffff]/g, escaped)},${moreLessons}`;
}

export function withLessons(file: string, lessons: Lesson[]): string {
  return file.replace(moreLessons, () => listed(lessons));
}

/** Makes a page of the site open on a lesson. */
export function openingOn(page: string, id: string): string {
  const value = id.replace(/[&"<]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return page.replace(/^<zset-playground/m, (tag) => `${tag} lesson="${value}"`);
}
