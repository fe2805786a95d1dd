import { documentParsed } from "../element/content.ts";
import { type FoundBlock, findBlocks } from "./find-blocks.ts";
import { applyOptions, codeBlock } from "./options.ts";
import type { UpgradeOptions } from "./zset-playground.d.ts";

/** On a block that is out of sight, so that another copy of this script leaves it alone. */
const taken = "data-zset-upgraded";

interface Upgrade {
  /** The block's own inline `display`. */
  display: string;
  /** Silent set-up has none. */
  playground?: HTMLElement;
  options?: string;
  scripts?: string;
}

const upgrades = new WeakMap<HTMLElement, Upgrade>();
const boxes = new WeakMap<Element, HTMLElement>();

/** The block stays where it is, out of sight, because a framework that made it expects to find it there. */
function conceal(box: HTMLElement): Upgrade {
  const upgrade = { display: box.style.display };
  upgrades.set(box, upgrade);
  box.setAttribute(taken, "");
  box.style.setProperty("display", "none", "important");
  return upgrade;
}

function release(box: HTMLElement): void {
  const upgrade = upgrades.get(box);
  if (!upgrade) return;
  upgrades.delete(box);
  upgrade.playground?.remove();
  box.removeAttribute(taken);
  box.style.removeProperty("display");
  box.style.display = upgrade.display;
}

/** Releases the blocks that have gone or no longer ask. A section that is put away whole keeps the reader's work. */
function releaseAllBut(found: FoundBlock[]): void {
  const kept = new Set(found.map(({ box }) => box));
  const ofPlaygrounds = Array.from(document.querySelectorAll("zset-playground"), (one) => boxes.get(one));
  for (const box of [...ofPlaygrounds, ...document.querySelectorAll<HTMLElement>(`[${taken}]`)]) {
    if (box && !kept.has(box)) release(box);
  }
}

/** Gives a block its playground, or brings that up to date. A playground whose blocks change starts over. */
function show(upgrade: Upgrade, { box, script, options }: FoundBlock, setUp: string[], defaults: UpgradeOptions): void {
  if (!upgrade.playground || upgrade.options !== String(options)) {
    const replaced = upgrade.playground;
    const playground = document.createElement("zset-playground");
    applyOptions(playground, [["theme", "page"], ...Object.entries(defaults), ...options]);
    playground.style.marginBlock = "16px";
    boxes.set(playground, box);
    Object.assign(upgrade, { playground, options: String(options), scripts: undefined });
    replaced?.remove();
    // What the old script did to a shared workspace must go too.
    if (replaced && playground.workspace) queueMicrotask(() => playground.reset().catch(playground.report));
  }
  const playground = upgrade.playground as HTMLElement;
  const scripts = JSON.stringify([setUp, script]);
  if (upgrade.scripts !== scripts)
    playground.replaceChildren(...setUp.map((text) => codeBlock(text, true)), codeBlock(script));
  upgrade.scripts = scripts;
  if (box.nextElementSibling !== playground) box.after(playground);
}

function sweep(defaults: UpgradeOptions): void {
  const found = findBlocks();
  releaseAllBut(found);
  let setUp: string[] = [];
  for (const block of found) {
    if (!upgrades.has(block.box) && block.box.closest(`[${taken}]`)) continue;
    const upgrade = upgrades.get(block.box) ?? conceal(block.box);
    if (block.options.has("hidden")) {
      upgrade.playground?.remove();
      setUp.push(block.script);
    } else {
      show(upgrade, block, setUp, defaults);
      setUp = [];
    }
  }
}

/** Turns the page's `redis` code blocks into playgrounds, now and whenever they appear or change. */
export function upgradeCodeBlocks(defaults: UpgradeOptions = {}): () => void {
  const changes = new MutationObserver(() => sweep(defaults));
  let stopped = false;
  void documentParsed().then(() => {
    if (stopped) return;
    changes.observe(document, { childList: true, characterData: true, subtree: true });
    sweep(defaults);
  });
  return () => {
    stopped = true;
    changes.disconnect();
  };
}
