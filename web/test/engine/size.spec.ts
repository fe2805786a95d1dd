import { downloadSize } from "../../bench/download.ts";
import { expect, test } from "../support/index.ts";

// In kilobytes. Together they stay under the goal of 700.
const ceilings = { script: 125, wasm: 530 };

test("one widget's download stays small", () => {
  const { script, wasm } = downloadSize();
  expect(script).toBeLessThan(ceilings.script);
  expect(wasm).toBeLessThan(ceilings.wasm);
});
