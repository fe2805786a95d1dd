// What I see is what comes back: random use, then each way of carrying the screen elsewhere.
import { readFile } from "node:fs/promises";
import { seededDraw } from "../../lessons/random.ts";
import { expect, test } from "../support/index.ts";
import { Driver, open } from "./driver.ts";

const seeds = process.env.SEEDS?.split(",").map(Number) ?? [1, 2, 3];
const movesBetweenTrips = 4;

const commands = [
  "ZADD lb 10 ana 20 bo 30 李雷 40 'a&b=c #1' 50 '</pre>'",
  "ZADD board 65 kim\nZADD 'my key' 1 x",
  "ZINCRBY board 30 zoe",
  "ZRANGE board (40 90 BYSCORE LIMIT 1 3",
  "ZREVRANK board ken",
  "ZUNIONSTORE all 2 board lb",
  "ZREM board ivy",
  "DEL lb",
  ":fill many 300",
  "SADD prizes a b c d e f\nSPOP prizes 2",
  "HSET user name ana\nEXPIRE user 9000",
  "SET brief 1 EX 500\n:advance 10m",
  "SELECT 1\nZADD other 1 a 2 b",
  "SELECT 0",
  "FLUSHDB",
];
const mistakes = ["ZADD board ten eve", "GET board", "ZRNAK board mia", "MULTI\nSET a new\nSett b 你好。\nEXEC"];

/** Resolves once the page has stopped changing, to what it then shows. */
async function settled(driver) {
  let [before, now] = [undefined, await look(driver)];
  while (JSON.stringify(before) !== JSON.stringify(now)) {
    await driver.host.evaluate(async (host) => {
      await host.lessonShown;
      await (await host.whenReady()).settings();
      host.pause();
      await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    });
    [before, now] = [now, await look(driver)];
  }
  return now;
}

function look(driver) {
  return driver.host.evaluate(async (host) => {
    const data = await (await host.whenReady()).exportData();
    const texts = (selector) => [...host.shadowRoot.querySelectorAll(selector)].map((node) => node.textContent.trim());
    // A fold has its caption only where a few pixels are left over.
    const labels = texts("zset-stage [part=stage] text").filter((label) => label !== "folded");
    return {
      data: data.replace(/^(PEXPIRE \S+) \d+/gm, "$1"),
      lesson: texts("zset-lesson h2, zset-lesson .sheet h3[tabindex]"),
      key: texts("zset-key-tabs [aria-current]"),
      command: texts("zset-console.first .on-stage .command"),
      sentence: texts("zset-stage [part=narration]"),
      shown: { ...host.stage.shown, entry: undefined, step: undefined, at: host.scene.at, picture: host.stage.picture },
      drawn: { step: host.step, labels: labels.sort() },
    };
  });
}

/** What a user does. A move that the screen does not offer at the moment does nothing. */
function movesOf(driver, draw) {
  const { host, page } = driver;
  const pick = (list) => list[draw(list.length)];
  const clickOne = async (selector) => {
    const [offered, drawn] = [await host.locator(selector).locator("visible=true").all(), draw(1000)];
    await offered[drawn % offered.length]?.click();
  };
  const type = async (text) => {
    for (const line of text.split("\n")) await driver.run(line);
  };
  const step = async () => driver.seek(draw(1000) % ((await host.evaluate((host) => host.steps)) || 1));
  return {
    command: () => type(pick(commands)),
    commandAndStep: () => type(pick(commands.slice(0, 7))).then(step),
    mistake: () => type(pick(mistakes)),
    undo: () => type(pick([":undo", ":undo", ":undo\n:redo"])),
    step,
    async picture() {
      await type(pick(commands.slice(0, 4)));
      await clickOne("zset-stage .switch button");
      await settled(driver);
      await step();
    },
    keyTab: () => clickOne("zset-key-tabs button"),
    async pan() {
      await type(":fill many 300");
      await clickOne('zset-key-tabs button[title="many"]');
      await settled(driver);
      await driver.part("stage").press("ArrowRight");
    },
    async earlierCommand() {
      await clickOne("zset-console.first .echo.replayable");
      await settled(driver);
      await step();
    },
    async wait() {
      await type("BZPOPMIN jobs 0");
      await host.evaluate(async ({ session }, woken) => {
        const other = session.openConsole();
        await (woken ? other.run(`SELECT ${session.state.db}\nZADD jobs 1 mail 2 print`) : session.cancel());
        other.close();
      }, draw(2));
      // The stage hears of the end of a wait a moment later.
      await page.waitForTimeout(250);
    },
    async stop() {
      const running = driver.run("SET before 1\n:fill huge 10000000");
      await driver.button("Stop").dispatchEvent("click");
      await running;
    },
    lessonList: () => driver.button("Lessons").click(),
    async lesson() {
      await host.evaluate((host, lesson) => host.setAttribute("lesson", lesson), pick(["first-steps", "spans"]));
      await expect(host.locator("zset-lesson .dot").first()).toBeVisible();
      await settled(driver);
      await clickOne("zset-lesson .dot");
      await settled(driver);
      if (draw(2)) await clickOne("zset-lesson-snippet .run");
    },
    leaveLesson: () => host.evaluate((host) => host.removeAttribute("lesson")),
  };
}

/** Each takes the screen somewhere, and gives the playground there. All but a reload go to another browser. */
function tripsOf(driver, site) {
  const { page } = driver;
  const downloaded = async (item) => {
    const download = page.waitForEvent("download");
    await driver.choose("File", item);
    return readFile(await (await download).path(), "utf8");
  };
  const snippet = async (name) => {
    await driver.choose("File", "Embed…");
    const markup = await page.getByRole("textbox", { name, exact: true }).inputValue();
    await page.keyboard.press("Escape");
    return markup;
  };
  return {
    async reload() {
      await page.reload();
      return driver.ready();
    },
    link: async (elsewhere) => open(elsewhere, await driver.shareLink()),
    async script(elsewhere) {
      const other = await open(elsewhere, site.url);
      await other.drop(await downloaded("Export the script"));
      return other;
    },
    offline: async (elsewhere) => open(elsewhere, site.put("saved.html", await downloaded("Save as offline page"))),
    tag: async (elsewhere) => open(elsewhere, site.put("course.html", `<!doctype html>${await snippet("Tag")}`)),
    async frame(elsewhere) {
      await elsewhere.goto(site.put("course.html", `<!doctype html>${await snippet("Iframe")}`));
      return new Driver(elsewhere.frameLocator("iframe")).ready();
    },
  };
}

for (const seed of seeds) {
  test(`what I see is what comes back, seed ${seed}`, { tag: seed === seeds[0] ? [] : "@sweep" }, async ({
    page,
    browser,
    site,
  }) => {
    const draw = seededDraw(seed);
    await page.emulateMedia({ reducedMotion: "reduce" });
    const driver = await open(page, site.url);
    const moves = Object.entries(movesOf(driver, draw));
    const trips = Object.entries(tripsOf(driver, site));
    const done = [];
    while (trips.length > 0) {
      for (let made = 0; made < movesBetweenTrips; made++) {
        const [name, move] = moves[draw(moves.length)];
        done.push(name);
        await move();
        await settled(driver);
      }
      const seen = await settled(driver);
      const [[name, trip]] = trips.splice(draw(trips.length), 1);
      done.push(name.toUpperCase());
      const elsewhere = await browser.newContext({ reducedMotion: "reduce" });
      const other = await trip(await elsewhere.newPage());
      // A script holds the command that a redo played, and not the redo.
      if (seen.command[0] === ":redo") seen.command = [expect.any(String)];
      // A widget has its own size, at which a picture may fold otherwise.
      if (name === "tag" || name === "frame") seen.drawn = expect.anything();
      await expect.poll(() => look(other), { message: done.join(", ") }).toEqual(seen);
      await elsewhere.close();
    }
  });
}
