import { expect, test } from "../support/index.ts";
import { openStage } from "./driver.ts";

test("a click on the map adds a place or searches where it fell", async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const driver = await openStage(page, site, ["GEOADD k 179.99 -17 east -179.98 -17.02 west"]);
  const search = "GEOSEARCH k FROMMEMBER east BYRADIUS 5 km";
  const clickWest = async () => {
    await driver.run(search, 1);
    const { x, y, width, height } = await driver.stage.locator(".art path.fill-muted").last().boundingBox();
    await page.mouse.click(x + width / 2, y + height / 2);
  };

  await clickWest();
  await driver.button("GEOSEARCH").click();
  await expect.poll(driver.lastCommand).toMatch(/^GEOSEARCH k FROMLONLAT -179\.9[78]\d* -17\.0[12]\d* BYRADIUS/);

  await clickWest();
  await driver.button("GEOADD").click();
  await expect.poll(driver.lastCommand).toMatch(/^GEOADD k /);
  const [metres] = await driver.run("GEODIST k here west");
  expect(Number(JSON.parse(metres))).toBeLessThan(200);
});
