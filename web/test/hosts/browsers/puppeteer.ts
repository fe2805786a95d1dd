// Playwright drives only a Firefox that it has patched, so this is Puppeteer.
import { createRequire } from "node:module";
import { join } from "node:path";
import { root } from "../../../build/paths.ts";
import { launchOptions } from "../../support/browser.ts";
import { findProgram, type Size, type Tab } from "./tab.ts";

async function open(options: object, size: Size): Promise<Tab> {
  const puppeteer = createRequire(join(root, "docs/examples/"))("puppeteer-core");
  const browser = await puppeteer.launch({ ...options, defaultViewport: size, timeout: 180_000 });
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

export function openFirefox(size: Size): Promise<Tab> {
  const executablePath = findProgram("FIREFOX_PATH", "firefox-esr", "firefox-esr", "firefox");
  return open({ browser: "firefox", executablePath }, size);
}

export function openChromium(size: Size): Promise<Tab> {
  const { executablePath, args = [] } = launchOptions();
  return open({ executablePath, args: [...args, "--no-sandbox"] }, size);
}
