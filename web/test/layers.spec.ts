import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { expect, root, test } from "./support/index.ts";

/** From the bottom up. A folder imports only from those before it. */
const layers = "messages theme engine session picture player export stage console element embed lessons live site";
const tools = ["build", "bench", "test"];

const web = join(root, "web");
const order = ["wire.gen.ts", ...layers.split(" "), ...tools];
const layerOf = (path) => order.indexOf(path.split(sep)[0]);
const files = readdirSync(web, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".ts"));
const imports = files
  .filter((path) => !tools.includes(order[layerOf(path)]))
  .flatMap((path) =>
    [...readFileSync(join(web, path), "utf8").matchAll(/"(\.\.?\/[^"]+\.ts)"/g)].map(([, target]) => ({
      path,
      target: join(dirname(path), target),
    })),
  );

test("imports run one way", () => {
  expect(files.filter((path) => layerOf(path) < 0)).toEqual([]);
  expect(imports.length).toBeGreaterThan(100);
  expect(imports.filter(({ path, target }) => layerOf(target) > layerOf(path))).toEqual([]);
});

test("no files import in a circle, not even types", () => {
  const circles = [];
  const cleared = new Set();
  const visit = (file, trail) => {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(" → "));
    if (trail.includes(file) || cleared.has(file)) return;
    for (const { path, target } of imports) if (path === file) visit(target, [...trail, file]);
    cleared.add(file);
  };
  for (const file of files) visit(file, []);
  expect(circles).toEqual([]);
});
