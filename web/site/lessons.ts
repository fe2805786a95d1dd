import type { Playground } from "../element/playground.ts";
import { indexId } from "../lessons/types.ts";
import type { TopBar } from "./top-bar.ts";
import { siteWords } from "./words.ts";

function lessonInAddress(): string | undefined {
  return new URLSearchParams(location.hash.slice(1)).get("lesson") || undefined;
}

/** Gives the site its Lessons button, and keeps the open lesson in the address. */
export function offerLessons(playground: Playground, bar: TopBar): void {
  playground.lesson = lessonInAddress() ?? playground.lesson;
  addEventListener("hashchange", () => {
    playground.lesson = lessonInAddress();
  });

  let shown = playground.lesson;
  playground.addController({
    hostUpdated() {
      if (playground.lesson === shown) return;
      shown = playground.lesson;
      if (shown === lessonInAddress()) return;
      const fragment = shown ? `#lesson=${encodeURIComponent(shown)}` : "";
      history.replaceState(history.state, "", location.href.replace(/#.*|$/, fragment));
    },
  });

  bar.buttons.push(() => ({
    label: siteWords[playground.locale]("lessons"),
    pressed: Boolean(playground.lesson),
    run() {
      playground.lesson = playground.lesson === indexId ? undefined : indexId;
    },
  }));
}
