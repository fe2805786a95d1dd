import { asciiJson } from "../ascii-json.ts";
import type { Lesson } from "../types.ts";

/** An author's lessons. Alone, they take the place of the built-in course. */
export interface Course {
  lessons: Lesson[];
  alone: boolean;
}

/** These stand around the list of lessons, in lessons.js and in offline.html. */
const [listStart, listEnd] = ["/*lessons*/", "/*end of lessons*/"];

/** What only the check needs is left out. */
function items(lessons: Lesson[]): string {
  return lessons
    .map((lesson) => `${asciiJson(lesson, (key, value) => (key === "claims" ? undefined : value))},`)
    .join("");
}

export const listed = (lessons: Lesson[]): string => `[${listStart}${items(lessons)}${listEnd}]`;

export function withLessons(file: string, { lessons, alone }: Course): string {
  const end = file.indexOf(listEnd);
  const start = alone ? file.indexOf(listStart) + listStart.length : end;
  return file.slice(0, start) + items(lessons) + file.slice(end);
}

/** For HTML and XML, between tags or in an attribute. */
export const escaped = (text: string): string => text.replace(/[&"<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Makes a page of the site open on a lesson. */
export function openingOn(page: string, id: string): string {
  return page.replace(/^<zset-playground/m, (tag) => `${tag} lesson="${escaped(id)}"`);
}
