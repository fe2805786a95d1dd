import { catalogue } from "../messages/catalogue.ts";
import { handouts } from "../messages/languages.ts";

export const handoutWords = catalogue(handouts);
