// A browser may give HTMLElement members of its own. WebKit's `cue` is read-only, so a field of that name never changes.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, root, test } from "../../support/index.ts";
import { openChromium, openFirefox } from "./puppeteer.ts";
import { openWebKit } from "./webdriver.ts";

const classes = /^(?:export )?(?:abstract )?class (\w+)(?:<.*?>)? extends (\w+).*?^\}/gms;
const members = /^ {2}(?:@\w+\(.*?\) )?((?:[a-z]+ )*)(\w+)(?:[?!]?:| =|\??[(<])/gm;

/** Each member that one of our elements declares, other than those that override one on purpose. */
function ourMembers(): { element: string; name: string }[] {
  const web = join(root, "web");
  const paths = readdirSync(web, { recursive: true, encoding: "utf8" }).filter((path) => /^(?!test).*\.ts$/.test(path));
  const declared = paths.flatMap((path) => [...readFileSync(join(web, path), "utf8").matchAll(classes)]);
  const isElement = (name) =>
    /^(HTML|Lit)Element$/.test(name) || declared.some(([, own, parent]) => own === name && isElement(parent));
  return declared
    .filter(([, , parent]) => isElement(parent))
    .flatMap(([body, element]) =>
      [...body.matchAll(members)]
        .filter(([, modifiers, name]) => !/override|static/.test(modifiers) && name !== "constructor")
        .map(([, , name]) => ({ element, name })),
    );
}

for (const [browser, open] of Object.entries({ WebKit: openWebKit, Firefox: openFirefox, Chromium: openChromium })) {
  test(`${browser}: no member of our elements is also one of HTMLElement`, async ({ site }) => {
    const ours = ourMembers();
    expect(ours).toContainEqual({ element: "ShellWithAttributes", name: "seed" });
    expect(ours).toContainEqual({ element: "Playground", name: "seek" });
    const tab = await open({ width: 800, height: 600 });
    try {
      // Some members exist only in a secure context, which loopback is.
      await tab.goto(site.put("empty.html", "<!doctype html>"));
      expect(await tab.evaluate(`${JSON.stringify(ours)}.filter(({ name }) => name in HTMLElement.prototype)`)).toEqual(
        [],
      );
    } finally {
      await tab.close();
    }
  });
}
