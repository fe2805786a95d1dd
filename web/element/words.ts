import { catalogue } from "../messages/catalogue.ts";
import { element } from "../messages/languages.ts";

export const elementWords = catalogue(element);
