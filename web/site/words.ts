import { catalogue } from "../messages/catalogue.ts";
import { en } from "../messages/en/site.ts";
import { zh } from "../messages/zh/site.ts";

export const siteWords = catalogue(en, zh);
