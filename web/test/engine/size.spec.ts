import { downloadSize } from "../../bench/download.ts";
import { expect, test } from "../support/index.ts";

// In kilobytes, just above the sizes in docs/performance.md, so that any growth is a choice.
const ceilings = { script: 177, wasm: 639 };

test("one widget's download stays small", () => {
  const { script, wasm } = downloadSize();
  expect(script).toBeLessThan(ceilings.script);
  expect(wasm).toBeLessThan(ceilings.wasm);
});
