import { catalogue } from "../messages/catalogue.ts";
import { en } from "../messages/en/element.ts";
import { zh } from "../messages/zh/element.ts";

export const elementWords = catalogue(en, zh);
