import { expect, test } from "../support/index.ts";
import { openWidget } from "./driver.ts";

test("history is walked and searched", async ({ page, site }) => {
  const driver = await openWidget(page, site);
  await driver.expectReply("ZADD k 1 first", "(integer) 1");
  await driver.expectReply("ZCARD k", "(integer) 1");
  await driver.input.fill("draft");
  for (const [key, text] of [
    ["ArrowUp", "ZCARD k"],
    ["ArrowUp", "ZADD k 1 first"],
    ["ArrowUp", "ZADD k 1 first"],
    ["ArrowDown", "ZCARD k"],
    ["ArrowDown", "draft"],
  ]) {
    await driver.input.press(key);
    await expect(driver.input).toHaveValue(text);
  }
  await driver.input.fill("");
  await driver.input.press("Control+r");
  await page.keyboard.type("FIRS");
  await driver.input.press("Enter");
  await expect(driver.input).toHaveValue("ZADD k 1 first");
});

test("keys that come before a line's reply begin the next line", async ({ page, site }) => {
  const driver = await openWidget(page, site);
  await driver.input.fill("INCR n");
  await driver.input.evaluate((field) => {
    for (const key of ["Enter", "Enter", "G"]) field.dispatchEvent(new KeyboardEvent("keydown", { key }));
    document.execCommand("insertText", false, "G");
  });
  await expect(driver.lastEntry.locator(".reply")).toHaveText("(integer) 1");
  await expect(driver.input).toHaveValue("G");
  await driver.expectReply("GET n", '"1"');
});

test("a seek leaves nothing moving", async ({ page, site }) => {
  const driver = await openWidget(page, site);
  await driver.run("ZADD board 1 ana 2 bo 3 cy\nZRANGE board 0 1");
  const fades = await driver.host.evaluate(async (host) => {
    const running = () => host.shadowRoot.querySelector(".picture").getAnimations({ subtree: true }).length;
    await host.seek(0);
    running();
    while (running() === 0 && host.step < host.steps - 1) host.stage.advance(1);
    const before = running();
    await host.seek(host.step);
    return [before > 0, running()];
  });
  expect(fades).toEqual([true, 0]);
});

test("Tab completes commands, keys, members and options, and never traps", async ({ page, site }) => {
  const driver = await openWidget(page, site);
  await driver.run('ZADD board 1 "ana lee"');
  await driver.input.focus();
  for (const [typed, text] of [
    ["ZREVRANK", "ZREVRANK "],
    ["bo", "ZREVRANK board "],
    ["an", 'ZREVRANK board "ana lee" '],
    ["WI", 'ZREVRANK board "ana lee" WITHSCORE '],
  ]) {
    await page.keyboard.type(typed);
    await page.keyboard.press("Tab");
    await expect(driver.input).toHaveValue(text);
  }
  await driver.input.fill("ZPOPM");
  await page.keyboard.press("Tab");
  await expect(driver.input).toHaveValue(/^ZPOPM(AX|IN)$/);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(driver.input).not.toBeFocused();
});

test("the remaining arguments show in grey", async ({ page, site }) => {
  const driver = await openWidget(page, site);
  await driver.input.fill("ZRANGE board 0 ");
  await expect(page.locator(".grey")).toHaveText(/^\s*stop \[/);
});

test("HELP explains a command, with an example that runs", async ({ page, site }) => {
  const driver = await openWidget(page, site);
  await driver.enter("help");
  await driver.button("Sorted sets").click();
  await driver.button("ZCARD").click();
  await expect(driver.lastEntry).toContainText("O(1)");
  await driver.lastEntry.getByRole("button").click();
  await expect(driver.lastEntry.locator(".reply")).toHaveText("(integer) 3");
  await driver.enter("CLEAR");
  await expect(driver.output.locator(".entry")).toHaveCount(0);
});

test("replies are readable UTF-8, and exact on request", async ({ page, site }) => {
  const driver = await openWidget(page, site);
  await driver.expectReply("ECHO 李", '"李"');
  await driver.choose("Console options", "exact escapes");
  await expect(driver.lastEntry.locator(".reply")).toHaveText(String.raw`"\xe6\x9d\x8e"`);
});

test("long replies are paged", async ({ page, site }) => {
  const driver = await openWidget(page, site);
  await driver.run(":fill k 1000\nZRANGE k 0 -1");
  await expect(driver.lastEntry).not.toContainText("41)");
  await driver.button("Show more (960 lines left)").click();
  await driver.button("Show more (460 lines left)").click();
  await expect(driver.lastEntry).toContainText("1000)");
});

test("a hint follows Redis's reply, and its corrected line runs on a click", async ({ page, site }) => {
  const driver = await openWidget(page, site);
  await driver.expectReply("ZADD k ana 10", "(error) ERR value is not a valid float");
  await driver.button("Run ZADD k 10 ana").click();
  await expect(driver.lastEntry.locator(".reply")).toHaveText("(integer) 1");
  await expect(driver.input).toBeFocused();
});

test("a blocked command waits, is cancelled, and is woken from a second console", async ({ page, site }) => {
  const driver = await openWidget(page, site);
  await driver.enter("BZPOPMIN jobs 0");
  await driver.enter("ECHO queued");
  await expect(driver.output.locator(".pending")).toHaveText([/ECHO queued/]);
  await driver.button("Cancel").click();
  await expect(driver.output.locator(".pending")).toHaveCount(0);
  await driver.expectReply("PING", "PONG");

  await driver.enter("BZPOPMIN jobs 0");
  await expect(driver.lastEntry).toContainText("Waiting");
  await driver.button("Wake it from a second console").click();
  await expect(page.getByRole("textbox", { name: "Command in the second console" })).toBeFocused();
  await page.keyboard.type("ZADD jobs 1 mail\n");
  await expect(driver.lastEntry.locator(".reply")).toContainText('2) "mail"');
});

test("the Enter that confirms a composition runs nothing", async ({ page, site }) => {
  const driver = await openWidget(page, site);
  const browser = await page.context().newCDPSession(page);
  await driver.input.fill("ECHO ");
  await browser.send("Input.imeSetComposition", { text: "lilei", selectionStart: 5, selectionEnd: 5 });
  await browser.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 13 });
  await browser.send("Input.insertText", { text: "李雷" });
  await browser.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
  await expect(driver.input).toHaveValue("ECHO 李雷");
  await driver.input.press("Enter");
  await expect(driver.output.locator(".reply")).toHaveText(['"李雷"']);
});

test("a phone keyboard's Enter, which has no key name, runs the line", async ({ page, site }) => {
  const driver = await openWidget(page, site);
  const browser = await page.context().newCDPSession(page);
  await driver.input.fill("PING");
  await browser.send("Input.dispatchKeyEvent", { type: "keyDown", key: "Unidentified", text: "\r" });
  await expect(driver.lastEntry.locator(".reply")).toHaveText("PONG");
});

test("a pasted transcript runs at once, and Shift+Enter makes a block", async ({ page, site, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const driver = await openWidget(page, site);
  await driver.input.focus();
  await page.evaluate(() =>
    navigator.clipboard.writeText("redis> ZADD k 1 “a”\r\n(integer) 1\r\nredis> ZCARD k # count"),
  );
  await page.keyboard.press("ControlOrMeta+v");
  await expect(driver.output.locator(".command")).toHaveText(["ZADD k 1 a", "ZCARD k"]);

  await page.keyboard.type("ECHO a");
  await page.keyboard.press("Shift+Enter");
  await page.keyboard.type("ECHO b\n");
  await expect(driver.output.locator(".reply")).toHaveText(["(integer) 1", "(integer) 1", '"a"', '"b"']);
});

test("dropped and opened files run, unless they are not UTF-8", async ({ page, site }) => {
  const driver = await openWidget(page, site);
  await driver.drop("\ufeffZADD k 1 a\r\nZADD k 2 b");
  await expect(driver.output.locator(".entry")).toHaveCount(2);
  const chooser = page.waitForEvent("filechooser");
  await driver.choose("Console options", "Run a script file");
  await (await chooser).setFiles({
    name: "gbk.txt",
    mimeType: "text/plain",
    buffer: Buffer.from("DEL k\nECHO \xc0\xee", "latin1"),
  });
  await expect(driver.lastEntry).toContainText("UTF-8");
  await driver.expectReply("ZCARD k", "(integer) 2");
});

test("an older command is replayed by a click or by keyboard", async ({ page, site }) => {
  const driver = await openWidget(page, site);
  await driver.run("ZADD k 1 a 2 b\nZRANK k b\nZREM k b");
  const onStage = driver.output.locator(".on-stage .command");
  await driver.output.locator(".command").first().click();
  await expect(onStage).toHaveText("ZADD k 1 a 2 b");
  await driver.output.focus();
  for (const key of ["ArrowUp", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(onStage).toHaveText("ZRANK k b");
});

test("of 10,000 entries only the latest are in the document", async ({ page, site }) => {
  const driver = await openWidget(page, site);
  await driver.run(Array.from({ length: 10_000 }, (_, i) => `ZADD k ${i} m${i}`).join("\n"));
  await driver.expectReply("ZCARD k", "(integer) 10000");
  await expect(driver.lastEntry).toBeInViewport();
  await expect(driver.output.locator(".entry")).toHaveCount(100);
  await page.getByRole("button", { name: /^Show earlier/ }).click();
  await expect(driver.output.locator(".entry")).toHaveCount(200);
});

test("the log keeps to its end, unless the reader has scrolled away", async ({ page, site }) => {
  const driver = await openWidget(page, site);
  await driver.run("PING\n".repeat(30));
  await expect(driver.lastEntry).toBeInViewport();
  await driver.output.hover();
  await page.mouse.wheel(0, -5000);
  const first = driver.output.locator(".entry").first();
  await expect(first).toBeInViewport();
  await driver.host.evaluate(async (host) => {
    await host.session.run("ECHO unasked");
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  });
  await expect(driver.lastEntry).toContainText("unasked");
  await expect(first).toBeInViewport();
  await driver.expectReply("ECHO typed", '"typed"');
  await expect(driver.lastEntry).toBeInViewport();
});

test("a subscribed console shows what a second one publishes, until it unsubscribes", async ({ page, site }) => {
  const driver = await openWidget(page, site);
  await driver.enter("SUBSCRIBE news sport");
  await expect(driver.lastEntry).toContainText('2) "sport"');
  await driver.button("Publish from a second console").click();
  await expect(page.getByRole("textbox", { name: "Command in the second console" })).toBeFocused();
  await page.keyboard.type("PUBLISH news 你好\n");
  await expect(driver.lastEntry.locator(".reply")).toContainText('3) "你好"');
  await driver.button("Unsubscribe").click();
  await expect(page.getByText("Listening for messages")).toHaveCount(0);
  await driver.expectReply("PING", "PONG");
});
