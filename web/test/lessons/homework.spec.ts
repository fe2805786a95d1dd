import { readFileSync } from "node:fs";
import { Driver } from "../page/driver.ts";
import { axeViolations, expect, test } from "../support/index.ts";
import { Learner, manualLessons, siteWith } from "./support.ts";

test.use({ reducedMotion: "reduce" });

const more = "\n## More\n```choice\nright: yes\nwrong: no\n```\n```practice\nZRANK race bo\n```\n";

test("answers that are handed in are judged again, whatever their file claims", async ({ page }) => {
  const address = `${await siteWith({ "podium.md": manualLessons[0] + more })}offline.html#lesson=podium&page=2`;
  const [learner, driver] = [new Learner(page), new Driver(page)];
  const handIn = learner.button(learner.t("handIn"));
  await page.goto(address);
  await learner.answer(learner.block("exercise"), "zrevrange race 0 1");
  await expect(handIn).toHaveCount(0);
  await learner.button("Next").click();
  await learner.panel.getByRole("radio", { name: "no" }).check();
  const [download] = await Promise.all([page.waitForEvent("download"), handIn.click()]);
  const file = readFileSync(await download.path(), "utf8");
  expect(file).not.toContain("ZRANGE race 0 1 REV");

  // The teacher has opened no lesson yet.
  await page.evaluate(() => localStorage.clear());
  await page.goto(address.split("#")[0]);
  await driver.host.evaluate((host) => host.whenReady().then(() => {}));
  await expect(learner.panel).toHaveCount(0);
  const openFile = async (text: string) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), driver.choose("File", "Open a script…")]);
    await chooser.setFiles({ name: "ana.json", mimeType: "application/json", buffer: Buffer.from(text) });
  };
  const review = learner.block("review");
  await openFile(`\ufeff${file.replaceAll("\n", "\r\n")}`);
  await expect(review.locator(".verdict")).toHaveText([/^Right/, /^Wrong/, /cannot be judged again/]);
  await expect(review).toContainText("1 of 2 right");
  expect(await axeViolations(page)).toEqual([]);
  await openFile(file.replace("race 0 1", "race 0 2 <b>"));
  await expect(review.locator(".verdict").first()).toHaveText("Wrong. The file says that it was solved earlier.");
  await expect(review.locator("pre")).toHaveText("zrevrange race 0 2 <b>");
  await learner.button("Your turn").click();
  await expect(learner.block("exercise").locator("textarea")).toHaveValue("");
  await expect(learner.panel.locator(".solved")).toHaveCount(0);

  await openFile(file.slice(0, -20));
  await expect(page.getByRole("alert")).toContainText("ana.json is damaged");
  await openFile(file.replace('"podium"', '"other"'));
  await expect(page.getByRole("alert")).toContainText("no lesson named “other”");
});
