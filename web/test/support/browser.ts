import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type LaunchOptions } from "@playwright/test";

const names = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];
const applications = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

function findBrowser(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROME_PATH ?? [...onPath, ...applications, chromium.executablePath()].find(existsSync);
}

function installBrowser(): string {
  const canUseApt = process.getuid?.() === 0 && existsSync("/etc/debian_version");
  const command = canUseApt
    ? "apt-get update && apt-get install -y --no-install-recommends chromium fonts-noto-cjk fonts-noto-color-emoji"
    : "npx playwright install --no-shell chromium";
  execFileSync(command, { shell: true, stdio: "inherit" });
  const found = findBrowser();
  if (!found) throw new Error("No Chrome or Chromium was found. Install one, or set CHROME_PATH.");
  return found;
}

/** Options that start the machine's Chrome or Chromium, which is installed first if there is none. */
export function launchOptions(): LaunchOptions {
  return { executablePath: findBrowser() ?? installBrowser(), args: ["--disable-quic"] };
}
