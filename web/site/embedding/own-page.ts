/**
 * In offline.html, whose script is inline, the page as it was read. No file may fetch itself, so this is what it saves.
 * It must be imported before anything that changes the page.
 */
export const ownPage: string | undefined = document.currentScript ? document.documentElement.outerHTML : undefined;
