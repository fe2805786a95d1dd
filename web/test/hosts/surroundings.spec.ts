// What other people's pages do to a widget.
import type { Locator } from "@playwright/test";
import { expect, hostPage, test } from "../support/index.ts";
import { playgrounds, replies, started, type, typeAndWatch } from "./journey.ts";

const script = "CONFIG SET zset-max-listpack-entries 0\nZADD board 12 ivy 34 omar 56 ken\nZRANK board ken";
const widget = (attributes = "") => `<zset-playground ${attributes}><pre>${script}</pre></zset-playground>`;

/** Presses every button once, also those that an earlier one brings into sight. Gives how many there were. */
async function pressEverything(host: Locator): Promise<number> {
  const pressed = new Set<string>();
  for (;;) {
    const name = await host.evaluate(
      (host, pressed) => {
        const nameOf = (button) => button.getAttribute("aria-label") ?? button.textContent.trim();
        const buttons = [...host.shadowRoot.querySelectorAll("button")].filter((button) => button.checkVisibility());
        const fresh = buttons.filter(
          (button) => !pressed.includes(nameOf(button)) && !/GIF|Close/.test(nameOf(button)),
        );
        const next = fresh.findLast((button) => button.closest(".popup")) ?? fresh[0];
        next?.click();
        return next && nameOf(next);
      },
      [...pressed],
    );
    if (name === undefined) return pressed.size;
    pressed.add(name);
    await host.evaluate(() => new Promise((resolve) => setTimeout(resolve, 50)));
  }
}

const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:";

for (const lesson of ["", "first-steps"]) {
  test(`under a strict policy, no control needs what is refused ${lesson}`, async ({ page, site }) => {
    const refused: string[] = [];
    page.on("console", (message) => /Content Security/.test(message.text()) && refused.push(message.text()));
    const body = hostPage(widget(lesson && `lesson="${lesson}"`));
    await page.goto(site.put("strict.html", body, { "content-security-policy": policy }));
    const host = await started(playgrounds(page));
    if (lesson) await host.locator("zset-lesson-snippet").first().waitFor();
    expect(await pressEverything(host)).toBeGreaterThan(12);
    expect(refused).toEqual([]);
  });

  test(`in a sandbox, no control needs what is refused ${lesson}`, async ({ page, site }) => {
    const refused: string[] = [];
    page.on("console", (message) => /sandbox/.test(message.text()) && refused.push(message.text()));
    const fields = new URLSearchParams(lesson ? { lesson } : { script });
    const frame = `<iframe sandbox="allow-scripts" width="1200" height="680" src="embed.html#${fields}"></iframe>`;
    await page.goto(site.put("sandbox.html", `<!doctype html>${frame}`));
    const host = await started(page.frameLocator("iframe").locator("zset-playground"));
    if (lesson) await host.locator("zset-lesson-snippet").first().waitFor();
    expect(await pressEverything(host)).toBeGreaterThan(12);
    expect(refused).toEqual([]);
    await expect(host.locator(".problem")).toHaveCount(0);
  });
}

test("on a scaled slide that had no width at first, it is laid out as on a plain one", async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const look = async (style: string) => {
    const slide = `<section style="width: 900px; ${style}">${widget('style="height: 640px"')}</section>`;
    await page.goto(site.put("slide.html", hostPage(slide)));
    const host = playgrounds(page);
    await host.evaluate((host) => host.seek(-1));
    await page.locator("body > section").evaluate((slide) => slide.style.removeProperty("display"));
    await expect(host.locator("svg.picture")).toHaveAttribute("width", /^8\d\d$/);
    await host.getByRole("button", { name: /^omar/ }).first().hover();
    await expect(host.locator(".tip")).toBeVisible();
    return host.locator("svg.picture, .tip, [part=output]").evaluateAll((parts) =>
      parts.flatMap((part) => {
        const slide = document.querySelector("body > section").getBoundingClientRect();
        const { x, y, width, height } = part.getBoundingClientRect();
        return [x - slide.x, y - slide.y, width, height].map((length) => (length * 900) / slide.width);
      }),
    );
  };
  const plain = await look("");
  expect(await look("display: none; transform: scale(0.5)")).toEqual(
    plain.map((length) => expect.closeTo(length, -0.5)),
  );
});

test("inside another component's shadow root and a form, it takes the page's language and submits nothing", async ({
  page,
  site,
}) => {
  const card = `<div><template shadowrootmode="open"><form action="/sent">${widget()}</form></template></div>`;
  await page.goto(site.put("card.html", hostPage(card).replace('lang="en"', 'lang="zh-CN"')));
  const host = playgrounds(page);
  await typeAndWatch(host);
  await expect(host.locator("[part=narration]")).toContainText(/\p{Script=Han}/u);
  expect(site.requests).not.toContain("/sent");
});

test("the Enter that confirms a Chinese word runs nothing, and reaches no shortcut of the page", async ({
  page,
  site,
}) => {
  await page.goto(site.put("ime.html", hostPage(widget('view="console"'))));
  await page.evaluate("window.keys = 0; addEventListener('keydown', () => keys++)");
  const host = await started(playgrounds(page));
  const input = host.locator("[part=input]");
  await input.fill("ZADD board 1 ");
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send("Input.imeSetComposition", { text: "lilei", selectionStart: 5, selectionEnd: 5 });
  await keyboard.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
  await keyboard.send("Input.insertText", { text: "李雷" });
  await expect(input).toHaveValue("ZADD board 1 李雷");
  await input.press("Enter");
  await type(host, "ZRANK board ivy");
  await expect(replies(host)).toHaveText(["OK", "(integer) 3", "(integer) 2", "(integer) 1", "(integer) 1"]);
  expect(await page.evaluate("keys")).toBe(0);
});
