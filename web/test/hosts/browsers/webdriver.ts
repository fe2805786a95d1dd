import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "@playwright/test";
import { findProgram, type Size, type Tab } from "./tab.ts";

const enterKey = "\uE007";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function request(url: string, body?: object, method = body ? "POST" : "GET") {
  const response = await fetch(url, {
    method,
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

function tabOf(session: string, close: () => Promise<void>): Tab {
  const act = (source: object) => request(`${session}/actions`, { actions: [source] });
  return {
    goto: (url) => request(`${session}/url`, { url }),
    reload: () => request(`${session}/refresh`, {}),
    evaluate: (expression) => request(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    click: (x, y) => {
      const press = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      return act({ type: "pointer", id: "mouse", actions: [{ type: "pointerMove", x, y }, ...press] });
    },
    type: (text) => {
      const keys = [...text.replaceAll("\n", enterKey)];
      const actions = keys.flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
      return act({ type: "key", id: "keyboard", actions });
    },
    screenshot: async () => Buffer.from(await request(`${session}/screenshot`), "base64"),
    close,
  };
}

/** Starts a WebDriver server on a display of its own, and its browser. */
async function openWebDriver(program: string, capabilities: object, size: Size): Promise<Tab> {
  const port = await freePort();
  const display = ["--auto-servernum", "--server-args=-screen 0 1600x1200x24"];
  const driver = spawn(
    findProgram("XVFB_RUN_PATH", "xvfb and xauth", "xvfb-run"),
    [...display, program, "--host=127.0.0.1", `--port=${port}`],
    { detached: true, stdio: "ignore" },
  );
  // The display, the driver and the browser are one process group.
  const stop = () => void process.kill(-Number(driver.pid));
  try {
    const url = `http://127.0.0.1:${port}`;
    await expect(() => request(`${url}/status`)).toPass({ timeout: 60_000 });
    const alwaysMatch = { ...capabilities, timeouts: { script: 120_000 } };
    const { sessionId } = await request(`${url}/session`, { capabilities: { alwaysMatch } });
    const session = `${url}/session/${sessionId}`;
    const tab = tabOf(session, () => request(session, undefined, "DELETE").finally(stop));
    const toolbar = Number(await tab.evaluate("outerHeight - innerHeight"));
    await request(`${session}/window/rect`, { width: size.width, height: size.height + toolbar });
    return tab;
  } catch (error) {
    stop();
    throw error;
  }
}

/** WebKitGTK's driver knows where its own browser is. */
export function openWebKit(size: Size): Promise<Tab> {
  return openWebDriver(findProgram("WEBKIT_DRIVER_PATH", "webkit2gtk-driver", "WebKitWebDriver"), {}, size);
}
