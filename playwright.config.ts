import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { launchOptions } from "./web/test/support/browser.ts";

const product = {
  testIgnore: ["**/web/test/hosts/**", "**/web/test/live/**"],
  // Each new context would store the whole site again. The tests in hosts/ run with the service worker.
  use: { serviceWorkers: "block" },
} as const;

export default defineConfig({
  testDir: "web/test",
  testMatch: "**/*.spec.ts",
  fullyParallel: true,
  workers: Math.max(2, availableParallelism() >> 1),
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { launchOptions: launchOptions(), locale: "en-US", viewport: { width: 1280, height: 720 } },
  projects: [
    { name: "product", ...product, grepInvert: /@sweep/ },
    // A sweep is a test of "product" once more, on another screen, in the other language or from another seed.
    { name: "sweeps", ...product, grep: /@sweep/ },
    { name: "hosts", testDir: "web/test/hosts", timeout: 600_000, workers: 1 },
    { name: "live", testDir: "web/test/live", workers: 1 },
  ],
});
