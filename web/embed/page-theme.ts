import type { Playground } from "../element/playground.ts";

/** Sites switch themes in many ways, but a dark one always has light text. */
function hasLightText(element: Element): boolean {
  const pixel = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  if (!pixel) return false;
  pixel.fillStyle = getComputedStyle(element).color;
  pixel.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = pixel.getImageData(0, 0, 1, 1).data;
  return 0.3 * red + 0.6 * green + 0.1 * blue > 140;
}

/** Makes `theme="page"` dark whenever the page around the playground is. */
export function followPageTheme(playground: Playground): void {
  let watching: AbortController | undefined;
  const look = (): unknown => playground.toggleAttribute("data-dark-page", hasLightText(playground));

  function stop(): void {
    watching?.abort();
    watching = undefined;
  }

  function sync(): void {
    if (playground.theme !== "page" || !playground.isConnected) stop();
    else if (!watching) {
      watching = new AbortController();
      const { signal } = watching;
      const switches = new MutationObserver(look);
      for (const root of [document.documentElement, document.body]) switches.observe(root, { attributes: true });
      signal.addEventListener("abort", () => switches.disconnect());
      matchMedia("(prefers-color-scheme: dark)").addEventListener("change", look, { signal });
      // A page that fades between its themes has its new colour only afterwards.
      document.addEventListener("transitionend", (event) => event.propertyName === "color" && look(), { signal });
      look();
    }
  }

  playground.addController({ hostConnected: sync, hostUpdated: sync, hostDisconnected: stop });
}
