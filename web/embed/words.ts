import { catalogue } from "../messages/catalogue.ts";
import { embed } from "../messages/languages.ts";

export const embedWords = catalogue(embed);
