// The page's side of `make live`. Only cmd/serve -live adds this script to the page.
import type { Playground } from "../element/playground.ts";
import { Banner } from "./banner.ts";
import { Bridge } from "./bridge.ts";

const ticketOf = (page: Document): DOMStringMap =>
  page.querySelector<HTMLElement>('script[src="live.js"]')?.dataset ?? {};

const playground = document.querySelector("zset-playground") as Playground;
const banner = new Banner(() => void attachAgain());
let ticket = ticketOf(document);
let bridge: Bridge | undefined;

function show(): void {
  const { standing = "attaching", clients = 0 } = bridge ?? {};
  banner.show({ standing, clients, port: ticket.port ?? "", locale: playground.locale });
}

async function attach(): Promise<void> {
  bridge = new Bridge(await playground.whenReady(), ticket.token ?? "", show);
  show();
}

/** A restarted server has a new token. Fetching it spares a reload, which would lose work too large to save. */
async function attachAgain(): Promise<void> {
  bridge = undefined;
  show();
  const page = await fetch("/").then(
    (response) => response.text(),
    () => "",
  );
  ticket = ticketOf(new DOMParser().parseFromString(page, "text/html"));
  await attach();
}

await customElements.whenDefined("zset-playground");
playground.append(banner.element);
playground.addController({ hostUpdated: show });
addEventListener("pagehide", () => bridge?.close());
// Browsers do not freeze a hidden tab that holds a lock, and this one is hidden behind a terminal most of the time.
void navigator.locks.request("zset-live", { mode: "shared" }, () => new Promise(() => {}));
show();
attach().catch(() => banner.element.remove()); // the page itself says why the engine did not start
