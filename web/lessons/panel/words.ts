import { catalogue, type Locale } from "../../messages/catalogue.ts";
import { lessons as en } from "../../messages/en/lessons.ts";
import { lessons as zh } from "../../messages/zh/lessons.ts";

export const lessonWords = catalogue(en, zh);
export type Words = (typeof lessonWords)[Locale];
