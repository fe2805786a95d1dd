// Holds dist/ to the oldest supported browsers, by MDN's compatibility data.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { plainCss } from "../../theme/plain-css.ts";
import { dist, expect, root, test } from "../support/index.ts";
import { data, lacking } from "./compat-data.ts";
import { scriptNeeds } from "./script-needs.ts";
import { styleNeeds } from "./style-needs.ts";

/** What we use although one of those browsers lacks it, and what happens there. */
const dispensable = {
  "scrollbar-color": "the scrollbar is the system's",
  "scrollbar-width": "the scrollbar is the system's",
  cursor: "a phone has no pointer",
  resize: "a phone has no handle to drag",
  ":selection": "the selection has the system's colour",
  "overflow-anchor": "we only turn it off",
  "text-size-adjust": "only phones enlarge text, and they have it",
  ".textRendering": "text is measured with the default rendering",
  ".inert": "the notice covers the playground all the same",
  ".popover": "presenting fills the window by its own styles",
  ".emptyScript": "Lit first looks for trustedTypes",
  ".createPolicy": "Lit first looks for trustedTypes",
  ".role": "it is a field of a picture's nodes, and elements get the attribute",
  ".properties": "it is Lit's own",
};

const read = (name: string) => readFileSync(join(dist, name), "utf8");
const filesLike = (pattern: RegExp) => readdirSync(dist).filter((name) => pattern.test(name));
const inPages = (tag: string) =>
  filesLike(/(?<!offline)\.html$/).flatMap((name) =>
    [...read(name).matchAll(new RegExp(`<${tag}>(.*?)</${tag}>`, "gs"))].map(([, text]) => text),
  );

/** The fields, methods and parameters of our sources, which types erase from the scripts. */
function declaredNames(): Set<string> {
  const paths = readdirSync(join(root, "web"), { recursive: true, encoding: "utf8" });
  const sources = paths.filter((path) => /^(?!test|bench).*\.ts$/.test(path));
  const declared = /(?<![.\w])\w+(?=[?!]?: )|(?<=^ {2}(?:\S+ )*)\w+(?= = |\()/gm;
  return new Set(sources.flatMap((path) => readFileSync(join(root, "web", path), "utf8").match(declared) ?? []));
}

function unmet(needs: [string, string[]][]): string[] {
  const missing = needs.filter(
    ([feature, browsers]) => browsers.length > 0 && !(feature.split(": ")[0] in dispensable),
  );
  return [...new Set(missing.map(([feature, browsers]) => `${feature} is not in ${browsers.join(", ")}`))];
}

test("the scripts and their styles need nothing that the oldest browsers lack", () => {
  const ownNames = declaredNames();
  // The classic script and offline.html are the same code again, with the wasm inside.
  const scripts = [...filesLike(/(?<!classic)\.js$/).map(read), ...inPages("script")];
  const found = scripts.map((script) => scriptNeeds(script, ownNames));
  const inShadow = [...new Set(found.flatMap(({ styles }) => styles))];
  expect(inShadow.length).toBeGreaterThan(15);

  const marks = { containers: [], queries: [], contents: [] };
  const styles = [
    ...inShadow.map((css) => plainCss(css, marks)),
    ...inPages("style"),
    ...filesLike(/\.css$/).map(read),
  ];
  expect(unmet([...found.flatMap(({ needs }) => needs), ...styles.flatMap(styleNeeds)])).toEqual([]);

  const names = marks.containers.map(({ name }) => name);
  const queries = inShadow.flatMap((css) => css.match(/@container[^{]*/g) ?? []);
  const markable = new RegExp(`^@container (${names.join("|")})( (and )?\\((min|max)-(width|height): ?\\d+px\\))+$`);
  expect(
    queries.filter((query) => !markable.test(query)),
    "queries that the marker cannot follow",
  ).toEqual([]);
  expect(
    marks.contents.filter((list) => /(^|,)\s*[+~]|:hover/.test(list)),
    "the same for :has()",
  ).toEqual([]);
});

/** Binaryen's name for each extension of WebAssembly, by MDN's. */
const wasmFeatures = {
  "bulk-memory-operations": "bulk-memory",
  "sign-extension-operations": "sign-ext",
  "non-trapping-float-to-int-conversions": "nontrapping-float-to-int",
  "multi-value": "multivalue",
  "reference-types": "reference-types",
  "fixed-width-SIMD": "simd",
  "tail-calls": "tail-call",
  "extended-constant-expressions": "extended-const",
};

test("the wasm is valid with only the extensions that the oldest browsers have", () => {
  const enabled = Object.entries(wasmFeatures).flatMap(([name, flag]) => {
    expect(Object.keys(data.webassembly)).toContain(name);
    return lacking(data.webassembly[name]).length === 0 ? `--enable-${flag}` : [];
  });
  const modules = filesLike(/\.wasm$/);
  expect(modules).toContain("zset.wasm");
  for (const name of modules) {
    const args = [join(dist, name), "--mvp-features", "--enable-bulk-memory-opt", ...enabled, "--quiet"];
    execFileSync(join(root, "node_modules/.bin/wasm-opt"), args);
  }
});

test("the judge knows a newer feature when it sees one", () => {
  const script = `a.toSorted();URL.canParse(a);new Intl.Segmenter;a.showPopover();a.checkVisibility?.();a.findLast();
    new CompressionStream("deflate-raw");new Highlight;a.addEventListener("scrollend",a);Promise.withResolvers()`;
  const css =
    "a{& b{color:red}}a:has(b){height:1dvh;user-select:none;color:light-dark(red,red);grid-template-rows:subgrid}";
  const features = unmet([...scriptNeeds(script, new Set()).needs, ...styleNeeds(css)]).map(
    (line) => line.split(" is not")[0],
  );
  expect(features).toEqual([
    ...[".toSorted", "URL.canParse", "Intl.Segmenter", ".showPopover", "deflate-raw", "Highlight", "scrollend"],
    ...[
      "Promise.withResolvers",
      "nesting",
      ":has",
      "dvh",
      "user-select",
      "light-dark()",
      "grid-template-rows: subgrid",
    ],
  ]);
});
