/**
 * Whether an element is surely in view, which an observer would say only after the next display frame.
 * A frame cannot tell whether it is in view itself.
 */
export function isInView(element: Element): boolean {
  if (window !== top || document.hidden || !element.isConnected) return false;
  const { x, y, width } = element.getBoundingClientRect();
  const root = element.getRootNode() as Document | ShadowRoot;
  return y < innerHeight && element.contains(root.elementFromPoint(x + width / 2, y + 1));
}
