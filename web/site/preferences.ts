import type { Playground } from "../element/playground.ts";
import { languageTagOf, localeOf } from "../messages/catalogue.ts";
import { siteWords } from "./words.ts";

type Preference = "lang" | "theme";

function stored(name: Preference): string | null {
  try {
    return localStorage.getItem(`zset-playground:${name}`);
  } catch {
    return null;
  }
}

function apply(playground: Playground, name: Preference, value: string): void {
  playground.setAttribute(name, value);
  const page = document.documentElement;
  if (name === "theme") page.style.colorScheme = value === "auto" ? "light dark" : value;
  else {
    page.lang = languageTagOf(playground.locale);
    document.title = siteWords[playground.locale]("title");
  }
}

/** An attribute that the page already has comes first, then the user's last choice, then the browser's. */
export function applyPreferences(playground: Playground): void {
  apply(playground, "lang", playground.getAttribute("lang") ?? stored("lang") ?? localeOf(...navigator.languages));
  apply(playground, "theme", playground.getAttribute("theme") ?? stored("theme") ?? "auto");
}

export function choose(playground: Playground, name: Preference, value: string): void {
  apply(playground, name, value);
  try {
    localStorage.setItem(`zset-playground:${name}`, value);
  } catch {
    // Without storage the choice lasts for this visit, and the top bar already says that nothing is saved.
  }
}
