/** Knows whether an element can be seen, and reports when that or its size changes. */
export class Visibility {
  private onScreen = false;

  constructor(private readonly changed: () => void) {}

  get visible(): boolean {
    return this.onScreen && !document.hidden;
  }

  watch(element: Element, signal: AbortSignal | undefined): void {
    if (!signal || signal.aborted) return;
    const intersections = new IntersectionObserver((entries) => {
      this.onScreen = entries.at(-1)?.isIntersecting ?? false;
      this.changed();
    });
    // Layout that answers inside the observer's own turn would be reported as a loop.
    const sizes = new ResizeObserver(() => requestAnimationFrame(this.changed));
    intersections.observe(element);
    sizes.observe(element);
    document.addEventListener("visibilitychange", this.changed, { signal });
    signal.addEventListener("abort", () => {
      this.onScreen = false;
      intersections.disconnect();
      sizes.disconnect();
    });
  }
}
