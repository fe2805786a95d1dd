import { catalogue } from "../messages/catalogue.ts";
import { console } from "../messages/languages.ts";

export const consoleWords = catalogue(console);
