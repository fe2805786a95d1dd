import { indexId, type Lesson } from "../types.ts";

/** How many pages each built-in lesson has, by its id. The build puts it here. */
declare const coursePages: Record<string, number>;

/** Says which of a lesson's links to lessons lead nowhere, among those that are built with it. */
export function deadLinks(lesson: Lesson, own: Lesson[], withCourse: boolean): string[] {
  const pages = new Map(Object.entries(withCourse ? coursePages : {})).set(indexId, 1);
  for (const each of own) pages.set(each.id, each.pages.length);
  const prose = lesson.pages.flatMap((page) => page.prose.flatMap(Object.values)).join("");
  const links = new Set(Array.from(prose.matchAll(/ href="#(lesson=[^"]*)"/g), ([, link = ""]) => link));
  return [...links].flatMap((link) => {
    const fields = new URLSearchParams(link.replaceAll("&amp;", "&"));
    const [id, page] = [fields.get("lesson") ?? "", Number(fields.get("page"))];
    const count = pages.get(id);
    if (count !== undefined) return page > count ? [`a link leads to page ${page} of "${id}", which has ${count}`] : [];
    const isTest = withCourse && /^test(-\d+)?$/.test(id);
    return isTest ? [] : [`a link leads to "${id}", which is not among the lessons that are built`];
  });
}
