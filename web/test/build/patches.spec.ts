import { readFileSync } from "node:fs";
import { join } from "node:path";
import { patched } from "../../build/private-lit.ts";
import { expect, root, test } from "../support/index.ts";

test("a patch of Lit that no longer applies stops the build", () => {
  const path = join(root, "node_modules/@lit/reactive-element/reactive-element.js");
  const source = readFileSync(path, "utf8");
  expect(patched(path, source)).not.toContain("reactiveElementVersions");
  for (const name of ["reactiveElementVersions", "litPropertyMetadata", "this[Symbol.metadata]"]) {
    expect(() => patched(path, source.replaceAll(name, "renamed"))).toThrow(/does not apply/);
  }
});
