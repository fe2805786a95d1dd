import { catalogue, type Locale } from "../../messages/catalogue.ts";
import { lessons as en } from "../../messages/en/lessons.ts";
import { lessons as zh } from "../../messages/zh/lessons.ts";

export const lessonWords = catalogue(en, zh);
export type Words = (typeof lessonWords)[Locale];

/** Path data for `icon`. */
export const panelIcons = {
  list: "M2.5 4h.5M6 4h7.5M2.5 8h.5M6 8h7.5M2.5 12h.5M6 12h7.5",
  left: "m10 3.5-4.5 4.5 4.5 4.5",
  right: "m6 3.5 4.5 4.5L6 12.5",
  pause: "M5.5 3.5v9M10.5 3.5v9",
};
