/** Gives an element the whole screen, or the whole window where a host forbids that, as sandboxed frames do. */
export async function takeScreen(element: HTMLElement): Promise<void> {
  try {
    await element.requestFullscreen();
  } catch {
    // The top layer escapes the transforms and clipping of the page around it. Without one, the fixed
    // position of a presentation has to do.
    element.popover = "manual";
    element.showPopover?.();
  }
}

export async function releaseScreen(element: HTMLElement): Promise<void> {
  element.popover = null;
  if (element.matches(":fullscreen")) await document.exitFullscreen();
}
