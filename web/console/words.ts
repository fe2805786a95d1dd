import { catalogue } from "../messages/catalogue.ts";
import { en } from "../messages/en/console.ts";
import { zh } from "../messages/zh/console.ts";

export const consoleWords = catalogue(en, zh);
