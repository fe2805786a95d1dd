import { codeText } from "../element/code-text.ts";
import { codeElements } from "../element/content.ts";

/** A page's code block that asks for a playground. */
export interface FoundBlock {
  /** The block with all that its generator has drawn around it. */
  box: HTMLElement;
  script: string;
  /** From a first line such as `# playground: view=stage step=2`. */
  options: URLSearchParams;
}

const redis = ":is(.redis, .language-redis, .lang-redis, .highlight-redis, [data-lang=redis], [data-language=redis])";
const codeBox = "figure, [class*=highlight], [class*=language-], .codehilite, .sourceCode, .code-toolbar";
const firstLine = /^\s*#\s*playground[ \t]*(?:[:：](.*))?(?:\n|$)/i;

/** Reading asks for styles, and most changes to a page leave most of its blocks alone. */
const readings = new WeakMap<Element, { markup: string; text: string }>();

function textOf(block: HTMLElement): string {
  const markup = block.innerHTML;
  const known = readings.get(block);
  const text = known?.markup === markup ? known.text : codeText(block);
  readings.set(block, { markup, text });
  return text;
}

function hasProse(element: Element): boolean {
  const isText = (node: Node): boolean => node instanceof Text && node.data.trim() !== "";
  const prose = element.querySelector(":is(p, h1, h2, h3, h4, h5, h6):not(pre *, zset-playground *)");
  return prose !== null || [...element.childNodes].some(isText);
}

/** The block, and the elements around it that hold it alone, as far as the last that was drawn for it. */
function boxesOf(block: HTMLElement): HTMLElement[] {
  const around = [block];
  let drawn = 1;
  for (let box = block.parentElement; box && box !== document.body; box = box.parentElement) {
    if (hasProse(box) && !box.matches(".language-redis")) break;
    if (box.querySelector("zset-playground") || codeElements(box).length > 1) break;
    around.push(box);
    const holdsGutter = box.matches("table") && box.querySelectorAll("pre").length > 1;
    if (holdsGutter || box.matches(`${codeBox}, ${redis}`)) drawn = around.length;
  }
  return around.slice(0, drawn);
}

function optionsOf(settings: string): URLSearchParams {
  const fields = settings.replace(/["'“”]/g, "").replace(/\s*=\s*/g, "=");
  return new URLSearchParams(fields.trim().replace(/[\s,]+/g, "&"));
}

/** The blocks whose language is `redis`, and those of any language that open with `# playground`. */
export function findBlocks(): FoundBlock[] {
  return codeElements(document).flatMap((block) => {
    const mayAsk =
      block.closest(redis) || block.querySelector(redis) || /#\s*playground/i.test(block.textContent ?? "");
    if (!mayAsk || block.closest("zset-playground, [contenteditable]")) return [];
    const boxes = boxesOf(block);
    const text = textOf(block);
    const [comment = "", settings = ""] = firstLine.exec(text) ?? [];
    const isRedis = block.querySelector(`code${redis}`) || boxes.some((box) => box.matches(redis));
    const options = optionsOf(settings);
    if (!(comment || isRedis) || options.has("off")) return [];
    return { box: boxes.at(-1) ?? block, script: text.slice(comment.length), options };
  });
}
