import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { expect, root, test } from "./support/index.ts";

/** From the bottom up. A folder imports only from those before it. */
const layers = "messages theme engine session picture player export stage console element embed lessons live site";
const tools = ["build", "bench", "test"];

test("imports run one way", () => {
  const web = join(root, "web");
  const order = ["wire.gen.ts", ...layers.split(" "), ...tools];
  const layerOf = (path) => order.indexOf(path.split(sep)[0]);
  const files = readdirSync(web, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".ts"));
  expect(files.filter((path) => layerOf(path) < 0)).toEqual([]);

  const imports = files
    .filter((path) => !tools.includes(order[layerOf(path)]))
    .flatMap((path) =>
      [...readFileSync(join(web, path), "utf8").matchAll(/"(\.\.?\/[^"]+\.ts)"/g)].map(([, target]) => ({
        path,
        target: join(dirname(path), target),
      })),
    );
  expect(imports.length).toBeGreaterThan(100);
  expect(imports.filter(({ path, target }) => layerOf(target) > layerOf(path))).toEqual([]);
});
