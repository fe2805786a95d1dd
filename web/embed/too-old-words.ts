import { catalogue } from "../messages/catalogue.ts";
import { en } from "../messages/en/browser.ts";
import { zh } from "../messages/zh/browser.ts";

export const browserWords = catalogue(en, zh);
