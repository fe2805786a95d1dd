import { canvasContext, type Families, familiesOf } from "../picture/drawing/ruler.ts";
import { type Ink, inks } from "../picture/drawing/shapes.ts";

/** The theme in plain values, for files that leave the page. */
export interface Paints {
  colours: Record<Ink, string>;
  families: Families;
}

export function paintsOf(element: Element): Paints {
  const style = getComputedStyle(element);
  const context = canvasContext(1, 1);
  const colours = inks.map((ink) => {
    // A canvas rewrites whatever notation an author's theme uses in a standard one.
    context.fillStyle = style.getPropertyValue(`--zset-${ink}`);
    return [ink, context.fillStyle];
  });
  return { colours: Object.fromEntries(colours), families: familiesOf(element) };
}
