import { defineConfig } from "@playwright/test";
import { launchOptions } from "./web/test/support/browser.ts";

export default defineConfig({
  testDir: "web/test",
  testMatch: "**/*.spec.ts",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { launchOptions: launchOptions(), locale: "en-US", viewport: { width: 1280, height: 720 } },
  projects: [
    { name: "product", testIgnore: ["**/web/test/hosts/**", "**/web/test/live/**"] },
    { name: "hosts", testDir: "web/test/hosts", timeout: 600_000 },
    { name: "live", testDir: "web/test/live" },
  ],
});
