import { expect, test } from "../../support/index.ts";
import { journeys } from "./journeys.ts";
import { openFirefox } from "./puppeteer.ts";
import { Visitor } from "./visitor.ts";
import { openWebKit } from "./webdriver.ts";

journeys("WebKit", openWebKit);
journeys("Firefox", openFirefox);

test("Firefox: the console shows through its scrollbar's track", async ({ site }) => {
  const visitor = new Visitor(await openFirefox({ width: 1280, height: 900 }));
  try {
    await visitor.open(site.url);
    const bar = (host) => getComputedStyle(host.shadowRoot.querySelector("[part=output]")).scrollbarColor;
    expect(await visitor.onHost(bar)).toMatch(/ rgba\(0, 0, 0, 0\)$/);
  } finally {
    await visitor.tab.close();
  }
});
