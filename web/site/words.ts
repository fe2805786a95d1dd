import { catalogue } from "../messages/catalogue.ts";
import { site } from "../messages/languages.ts";

export const siteWords = catalogue(site);
