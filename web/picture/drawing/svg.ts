import { css, unsafeCSS } from "lit";
import { baseline, outlines, round } from "./outline.ts";
import { inks, type Label, type Layer, layers, type Shape } from "./shapes.ts";

export function svgElement<Name extends keyof SVGElementTagNameMap>(name: Name): SVGElementTagNameMap[Name] {
  return document.createElementNS("http://www.w3.org/2000/svg", name);
}

export type Attributes = Record<string, string | number | undefined>;

/** Asking an SVG element what it has costs about as much as setting it. */
const written = new WeakMap<Element, Attributes>();

/** Writes those that differ from the last call's. */
export function setAttributes(element: Element, attributes: Attributes): void {
  const before = written.get(element);
  written.set(element, attributes);
  for (const name in attributes) {
    const value = attributes[name];
    if (value === before?.[name]) continue;
    if (value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
}

/** Where and how large a label is; its colour and typeface are left to the caller. */
export function labelGeometry(label: Label): Attributes {
  return {
    x: round(label.x),
    y: round(baseline(label)),
    "font-size": round(label.size),
    "font-weight": label.bold ? 600 : 400,
    "text-anchor": label.anchor,
    transform: label.upright ? `rotate(-90 ${round(label.x)} ${round(label.y)})` : undefined,
  };
}

interface Painted {
  shape: Shape;
  elements: SVGElement[];
  eased: boolean;
}

/** Keeps an SVG group equal to a list of shapes, touching only those that changed. Unseen shapes have no elements. */
export class SvgPainter {
  private readonly groups = new Map<Layer, SVGGElement>(layers.map((layer) => [layer, svgElement("g")]));
  private painted = new Map<string, Painted>();

  constructor(parent: SVGElement) {
    parent.append(...this.groups.values());
  }

  /** With `eased`, the shapes that change fade to their new colours. Without it, any such fade ends. */
  paint(shapes: Shape[], eased: boolean): void {
    const stale = this.painted;
    this.painted = new Map();
    for (const shape of shapes) {
      if (shape.opacity === 0) continue;
      const known = stale.get(shape.key);
      const reusable = known?.shape.kind === shape.kind && known.shape.layer === shape.layer;
      const elements = reusable ? known.elements : this.create(shape);
      if (reusable) stale.delete(shape.key);
      const stays = reusable && (eased || !known.eased) && looksAlike(known.shape, shape);
      if (!stays) update(elements, shape, eased ? " eased" : "");
      this.painted.set(shape.key, { shape, elements, eased: stays ? known.eased : eased });
    }
    for (const { elements } of stale.values()) for (const element of elements) element.remove();
  }

  private create(shape: Shape): SVGElement[] {
    const elements = shape.kind === "label" ? [svgElement("text")] : outlines(shape).map(() => svgElement("path"));
    this.groups.get(shape.layer)?.append(...elements);
    return elements;
  }
}

function looksAlike(a: Shape, b: Shape): boolean {
  return a === b || (covers(a, b) && covers(b, a));
}

function covers(one: Shape, other: Shape): boolean {
  for (const name in one) if (name !== "from" && one[name as keyof Shape] !== other[name as keyof Shape]) return false;
  return true;
}

function update(elements: SVGElement[], shape: Shape, easing: string): void {
  const opacity = shape.opacity < 1 ? round(shape.opacity) : undefined;
  const parts = shape.kind === "label" ? [] : outlines(shape);
  elements.forEach((element, index) => {
    const part = parts[index];
    if (shape.kind === "label") {
      const names = `fill-${shape.fill}${shape.mono ? " mono" : ""}${easing}`;
      setAttributes(element, {
        ...labelGeometry(shape),
        class: names,
        "fill-opacity": opacity,
        "data-full": shape.full,
      });
      if (element.textContent !== shape.text) element.textContent = shape.text;
    } else if (part) {
      setAttributes(element, {
        d: part.path,
        class: `fill-${part.fill ?? "none"} stroke-${part.stroke ?? "none"}${easing}`,
        "stroke-width": round(part.weight),
        "stroke-dasharray": part.dashes.join(" ") || undefined,
        "fill-opacity": opacity,
        "stroke-opacity": opacity,
      });
    }
  });
}

const inkRules = inks.map((ink) => `.fill-${ink}{fill:var(--zset-${ink})}.stroke-${ink}{stroke:var(--zset-${ink})}`);

export const inkStyles = css`
  .fill-none { fill: none; }
  ${unsafeCSS(inkRules.join(""))}
`;
