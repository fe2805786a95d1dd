import { blocksOf, documentParsed } from "../element/content.ts";
import { applyOptions, codeBlock } from "./options.ts";
import type { UpgradeOptions } from "./zset-playground.d.ts";

/** On a block that has a playground, so that another copy of this script leaves it alone. */
const taken = "data-zset-upgraded";

/** The boxes that site generators draw around one block. */
const wrappers = "pre, .highlight, .highlighttable, .codehilite, .sourceCode, .code-toolbar, .language-redis";

/** The block that each playground was made from. */
const blocks = new WeakMap<Element, Element>();

interface Source {
  script: string;
  /** From a first line such as `# playground: view=stage step=2`. */
  options: URLSearchParams;
}

function outermost(marked: HTMLElement): HTMLElement {
  const wrapper = marked.parentElement?.closest<HTMLElement>(wrappers);
  return wrapper?.querySelectorAll(".language-redis").length === 1 || wrapper?.matches(".language-redis")
    ? outermost(wrapper)
    : marked;
}

function read(block: HTMLElement): Source {
  const text = blocksOf(block)[0]?.text ?? "";
  const [comment = "", settings = ""] = /^\s*#\s*playground\s*[:：](.*)\n?/i.exec(text) ?? [];
  const fields = settings.replace(/["'“”]/g, "").replace(/\s*=\s*/g, "=");
  return { script: text.slice(comment.length), options: new URLSearchParams(fields.trim().replace(/[\s,]+/g, "&")) };
}

/** The block stays where it is, out of sight, because a framework that made it expects to find it there. */
function conceal(block: HTMLElement): void {
  block.setAttribute(taken, "");
  block.style.setProperty("display", "none", "important");
}

/** Removes each playground whose block has gone. A section that is put away whole keeps both, and the reader's work. */
function removeOrphans(): void {
  for (const playground of document.querySelectorAll("zset-playground")) {
    const block = blocks.get(playground);
    if (!block || block.isConnected) continue;
    playground.remove();
    block.removeAttribute(taken);
  }
}

function upgradeNewBlocks(defaults: UpgradeOptions): void {
  const marked = document.querySelectorAll<HTMLElement>(
    `:is(pre.language-redis, pre > .language-redis, .language-redis:has(pre)):not(zset-playground *, [${taken}], [${taken}] *)`,
  );
  let setUp: HTMLElement[] = [];
  for (const block of new Set([...marked].map(outermost))) {
    const { script, options } = read(block);
    if (options.has("off")) continue;
    conceal(block);
    if (options.has("hidden")) {
      setUp.push(codeBlock(script, true));
      continue;
    }
    const playground = document.createElement("zset-playground");
    applyOptions(playground, [["theme", "page"], ...Object.entries(defaults), ...options]);
    playground.append(...setUp, codeBlock(script));
    playground.style.marginBlock = "16px";
    block.after(playground);
    blocks.set(playground, block);
    setUp = [];
  }
}

/** Turns the page's `language-redis` code blocks into playgrounds, now and whenever more appear. */
export function upgradeCodeBlocks(defaults: UpgradeOptions = {}): () => void {
  const sweep = (): void => {
    removeOrphans();
    upgradeNewBlocks(defaults);
  };
  const changes = new MutationObserver(sweep);
  let stopped = false;
  void documentParsed().then(() => {
    if (stopped) return;
    changes.observe(document, { childList: true, subtree: true });
    sweep();
  });
  return () => {
    stopped = true;
    changes.disconnect();
  };
}
