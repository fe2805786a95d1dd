import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, serve } from "../../support/index.ts";
import { test as base } from "../project.ts";
import type { Size, Tab } from "./tab.ts";
import { Visitor } from "./visitor.ts";

const fileUrl = (...path: string[]) => pathToFileURL(join(...path)).href;

/** Declares the main journeys for one browser. */
export function journeys(browser: string, open: (size: Size) => Promise<Tab>): void {
  const test = base.extend<{ visitor: Visitor }>({
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    visitor: async ({}, use) => {
      const tab = await open({ width: 1280, height: 900 });
      await use(new Visitor(tab));
      await tab.close();
    },
  });

  test(`${browser}: type, watch, undo, share, and come back with no network`, async ({ visitor, publish }) => {
    const site = await serve();
    try {
      await visitor.open(site.url);
      await visitor.reads("[part=stage]").toContain("mia");
      await visitor.sees((host) => host.shadowRoot.querySelectorAll("[aria-label=Undo]").length).toBe(0);
      await visitor.typeAndWatch("site");
      expect(await visitor.reply("ZREM board ivy")).toBe("(integer) 1");
      await visitor.press("Undo");
      await expect.poll(() => visitor.reply("ZCARD board")).toBe("(integer) 11");
      await visitor.sees((host) => host.session.state.save).toBe("saved");
      await visitor.sees(() => navigator.serviceWorker.controller?.state).toBe("activated");
    } finally {
      await site.close();
    }
    await visitor.tab.reload();
    await visitor.ready();
    expect(await visitor.reply("ZRANK board kim")).toBe("(integer) 5");

    await visitor.press("Share");
    const link = (host) => host.shadowRoot.querySelector("dialog :is(input, textarea)")?.value ?? "";
    await visitor.sees(link).toContain("#");
    await visitor.open((await publish()).url + new URL(await visitor.onHost(link)).hash);
    expect(await visitor.reply("ZRANK board kim")).toBe("(integer) 5");
    await visitor.leave("link");
  });

  test(`${browser}: save a picture, present where there is no full screen, and take a lesson`, async ({
    visitor,
    site,
  }) => {
    await visitor.open(site.url);
    await visitor.reply("ZSCORE board 李雷");
    await visitor.onHost(() => {
      HTMLAnchorElement.prototype.click = async function () {
        window.saved = await (await fetch(this.href)).text();
      };
      Element.prototype.requestFullscreen = undefined;
    });
    for (const [item, start] of [
      ["SVG", /^(<\?xml|<svg)/],
      ["PNG", /^.PNG/],
      ["GIF", /^GIF89a/],
    ]) {
      await visitor.press("Save");
      await visitor.onHost(
        (host, item) =>
          [...host.shadowRoot.querySelectorAll("zset-stage button")]
            .find((button) => button.textContent.includes(item))
            .click(),
        item,
      );
      await visitor.sees(() => window.saved?.slice(0, 9) ?? "").toMatch(start);
    }

    await visitor.press("Present");
    const covers = (host) =>
      [2, innerHeight - 2].map((y) =>
        Boolean(host.shadowRoot.elementFromPoint(innerWidth / 2, y).closest("zset-stage")),
      );
    await visitor.sees(covers).toEqual([true, true]);
    await visitor.leave("presenting");

    await visitor.open(`${site.url}#lesson=first-steps`);
    await visitor.click("zset-lesson-snippet .run");
    await visitor.reads("zset-lesson-snippet .replies").toContain("(integer)");
    await visitor.leave("lesson");
  });

  test(`${browser}: from file://`, async ({ visitor, project }) => {
    await visitor.open(fileUrl(project.dist, "offline.html"));
    await visitor.typeAndWatch("offline");
    await visitor.open(fileUrl(await project.example("file", "zset"), "index.html"));
    await visitor.typeAndWatch("file");
    await visitor.reads("[part=stage]").toContain("韩梅梅");
  });

  test(`${browser}: in an article, under a strict policy, as a frame's page and from a code block`, async ({
    visitor,
    project,
    publish,
    site,
  }) => {
    for (const example of ["plain", "csp"]) {
      await visitor.open((await publish(await project.example(example, "zset"))).url);
      await visitor.typeAndWatch(example);
    }
    await visitor.open(`${site.url}embed.html#script=ZADD+board+10+ana`);
    await visitor.typeAndWatch("frame");

    const line = (number) => `<div style="display: flex"><span>${number}</span><span>ZINCRBY board 1 ana</span></div>`;
    const block = `<pre><code class="language-redis">${line(1)}${line(2)}</code></pre>`;
    await visitor.open(
      site.put("block.html", `<!doctype html><script src="zset-playground.classic.js?upgrade"></script>${block}`),
    );
    expect(await visitor.reply("ZSCORE board ana")).toBe('"2"');
    await visitor.typeAndWatch("block");
  });
}
