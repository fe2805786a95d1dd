import { catalogue, type Locale } from "../../messages/catalogue.ts";
import { selftest } from "../../messages/languages.ts";

export const testWords = catalogue(selftest);
export type Words = (typeof testWords)[Locale];
export type WordId = Parameters<Words>[0];
