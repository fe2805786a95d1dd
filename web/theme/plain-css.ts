/** A rule's `@container NAME (max-width: 640px)`. */
export interface SizeQuery {
  container: string;
  limits: { side: "width" | "height"; least: boolean; pixels: number }[];
}

/** What the rewritten styles want marked on elements. An item's place in its list is its mark. */
export interface Marks {
  /** The selector of each container, with its name. */
  containers: { selector: string; name: string }[];
  /** An element has `data-fits~=N` if it is the container of query N and meets it. */
  queries: SizeQuery[];
  /** An element has `data-has~=N` if it would match `:has()` of selector N. */
  contents: string[];
}

/** Text in which brackets pair up, two deep. */
const inner = String.raw`(?:[^()]|\((?:[^()]|\([^()]*\))*\))`;
const has = new RegExp(String.raw`:has\((${inner}*)\)`, "g");
const listed = new RegExp(`(?:(?!,)${inner})+`, "g");
const colourMix = new RegExp(String.raw`color-mix\(in srgb,\s*(${inner}+?) (\d+)%,\s*(${inner}+)\)`, "g");

/** The items of a selector list. */
export function selectorsOf(list: string): string[] {
  return (list.match(listed) ?? []).map((selector) => selector.trim());
}

function sizeQuery(prelude: string): SizeQuery {
  const [, container = ""] = prelude.split(/[\s(]+/);
  const limits = Array.from(prelude.matchAll(/(min|max)-(width|height):\s*(\d+)px/g), ([, end, side, pixels]) => ({
    side: side as "width" | "height",
    least: end === "min",
    pixels: Number(pixels),
  }));
  return { container, limits };
}

/** The larger part of a mix stands for it, and a faint tint becomes a grey that is as faint. */
function unmixed(_mix: string, first: string, percent: string, second: string): string {
  if (Number(percent) >= 45) return first;
  return second === "transparent" ? `rgb(128 128 128/${percent}%)` : second;
}

function asTransform(_declaration: string, name: string, value: string): string {
  return `transform:${name}(${value.match(new RegExp(`(?:(?! )${inner})+`, "g"))})`;
}

function placeIn<Item>(list: Item[], item: Item): number {
  return list.includes(item) ? list.indexOf(item) : list.push(item) - 1;
}

/** Replaces container queries and `:has()` with attributes, which `marks` then lists. */
function plainSelectors(css: string, marks: Marks): string {
  const open: { condition: string; selector: string }[] = [];
  return css.replace(/([^{};]*)\{|\}|container(?:-type)?:\s*([\w-]+)[^;}]*;?/g, (text, prelude, name) => {
    const { condition = "", selector = "" } = open.at(-1) ?? {};
    if (name) {
      if (text.includes("/")) marks.containers.push({ selector, name });
      return "";
    }
    if (prelude === undefined) return open.pop() ? text : "";
    if (prelude.trim().startsWith("@container")) {
      const mark = placeIn(marks.queries, sizeQuery(prelude.trim()));
      open.push({ condition: `${condition}:where([data-fits~="${mark}"] *)`, selector });
      return "@media all{";
    }
    const plain = prelude.replace(has, (_: string, list: string) => `[data-has~="${placeIn(marks.contents, list)}"]`);
    open.push({ condition, selector: plain });
    if (!condition || prelude.includes("@")) return `${plain}{`;
    // A pseudo-element must stay last.
    return `${selectorsOf(plain).map((one) => one.replace(/::.*|:(before|after)$|$/, `${condition}$&`))}{`;
  });
}

/** Rewrites flat CSS for browsers without `:has()`, container queries, `color-mix()`, `dvh` or `scale` and its kin. */
export function plainCss(css: string, marks: Marks): string {
  return plainSelectors(css, marks)
    .replace(colourMix, unmixed)
    .replace(/([\d.]+)cqw\b/g, "calc($1*var(--cqw,1vw))")
    .replace(/(?<=\d)dvh\b/g, "vh")
    .replace(/(?<=[{;]\s*)(scale|translate|rotate):([^;}]+)/g, asTransform);
}
