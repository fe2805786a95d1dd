import { downloadSize } from "../../bench/download.ts";
import { expect, test } from "../support/index.ts";

// These only stop growth. The goal, which `make bench` reports on, is 850 kB for both together.
const ceilings = { script: 130, wasm: 1040 };

test("one widget's download has not grown", () => {
  const { script, wasm } = downloadSize();
  expect(script).toBeLessThan(ceilings.script);
  expect(wasm).toBeLessThan(ceilings.wasm);
});
