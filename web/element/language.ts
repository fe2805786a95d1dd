/** The language of the page around an element, which may be inside other components; failing that, the browser's. */
export function languageAround(element: Element): string {
  const root = element.getRootNode();
  const stated = element.closest("[lang]")?.getAttribute("lang");
  return stated || (root instanceof ShadowRoot ? languageAround(root.host) : navigator.language);
}
