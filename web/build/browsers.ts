import { oldestBrowsers } from "../embed/oldest-browsers.ts";

const { chromium, firefox, safari } = oldestBrowsers;

export const styleTargets = [`chrome${chromium}`, `firefox${firefox}`, `safari${safari}`, `ios${safari}`];

/** A browser must parse a script to be told that it is too old. These are the first with all of our syntax. */
export const syntaxTargets = ["chrome91", "firefox90", "safari15"];

/** For the few lines that tell any browser with custom elements that it is too old. */
export const noticeTarget = "es2015";
