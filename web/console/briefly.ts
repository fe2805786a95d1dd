const displayFrame = 16;

/**
 * Waits for a command, but no longer than a display frame. If a key changes anything on screen, Chromium holds the
 * Worker's answer back until that has been painted, so a quick command's changes are all made when it has its answer.
 */
export function briefly(running: Promise<unknown>): Promise<unknown> {
  return Promise.race([running, new Promise((resolve) => setTimeout(resolve, displayFrame))]);
}
