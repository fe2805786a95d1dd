import { catalogue, type Locale } from "../../messages/catalogue.ts";
import { lessons } from "../../messages/languages.ts";

export const lessonWords = catalogue(lessons);
export type Words = (typeof lessonWords)[Locale];
