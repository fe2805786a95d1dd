import { createRequire } from "node:module";
import { oldestBrowsers } from "../../embed/oldest-browsers.ts";

/** MDN's browser-compat-data. */
export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const { safari, chromium, firefox } = oldestBrowsers;
const oldest = { safari, safari_ios: safari, chrome: chromium, webview_android: chromium, firefox };

function isIn(version: string, { version_added, version_removed, flags, prefix, alternative_name }, as: string) {
  const since = (release) => release && Number.parseFloat(release.replace("≤", "")) <= Number(version);
  return !flags && (prefix ?? alternative_name ?? "") === as && since(version_added) && !since(version_removed);
}

/** The oldest browsers that lack a feature under all of these prefixes, where "" is none. */
export function lacking(feature, prefixes = [""]): string[] {
  const support = feature?.__compat?.support;
  if (!support) return [];
  return Object.entries(oldest)
    .filter(([name, version]) => ![support[name]].flat().some((s) => prefixes.some((as) => isIn(version, s, as))))
    .map(([name, version]) => `${name} ${version}`);
}

export const childrenOf = (feature) => Object.entries(feature ?? {}).filter(([name]) => name !== "__compat");
