import { catalogue } from "../messages/catalogue.ts";
import { en } from "../messages/en/embed.ts";
import { zh } from "../messages/zh/embed.ts";

export const embedWords = catalogue(en, zh);
