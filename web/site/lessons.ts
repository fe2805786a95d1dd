import type { Playground } from "../element/playground.ts";
import { isAnswersFile } from "../lessons/homework/answers.ts";
import { indexId } from "../lessons/types.ts";
import { fieldsOf } from "../session/links.ts";
import { isLessonPage, readScene, type Snapshot, sceneFields } from "../session/scene.ts";
import { readTab, writeTab } from "../session/tab-storage.ts";
import { addressWith } from "./places.ts";
import type { TopBar } from "./top-bar.ts";
import { siteWords } from "./words.ts";

/** Gives the site its Lessons button. */
export function offerLessons(playground: Playground, bar: TopBar): void {
  bar.buttons.push(() => ({
    label: siteWords[playground.locale]("lessons"),
    pressed: Boolean(playground.lesson),
    run() {
      playground.lesson = playground.lesson === indexId ? undefined : indexId;
    },
  }));
}

/** Handed-in answers are read by the lessons' own script, which takes over from this once it has loaded. */
export function takeAnswers(playground: Playground): void {
  async function loadLessons(bytes: Uint8Array, name: string): Promise<boolean> {
    if (!isAnswersFile(bytes)) return false;
    playground.lesson ??= indexId;
    await playground.updateComplete;
    await playground.lessonShown;
    if (playground.takesFile !== loadLessons) await playground.takesFile?.(bytes, name);
    return true;
  }
  playground.takesFile = loadLessons;
}

/** Keeps the open lesson in the address. Each that the user opens is an entry of the tab's history, for Back. */
export function followLessonAddress(playground: Playground): void {
  function write(method: "pushState" | "replaceState"): void {
    const { lesson, page } = playground;
    const address = readScene(fieldsOf(location.hash));
    if (lesson === address.lesson && (page ?? address.page ?? 1) === (address.page ?? 1)) return;
    const fields = sceneFields({ lesson, page: page && page > 1 ? page : undefined });
    history[lesson === address.lesson ? "replaceState" : method](history.state, "", addressWith(fields.toString()));
  }
  write("replaceState");
  playground.addController({ hostUpdated: () => write("pushState") });
}

/** A lesson's workspace is not saved, but a reload brings its page back as it was. */
export function keepLessonPage(playground: Playground): void {
  if (!isLessonPage(playground.scene)) return;
  playground.snapshot().then(
    (snapshot) => writeTab("lesson-page", snapshot),
    () => writeTab("lesson-page", null),
  );
}

export function keptLessonPage(lesson: string | undefined): Snapshot | undefined {
  const kept = readTab<Snapshot>("lesson-page");
  return lesson !== undefined && kept?.scene.lesson === lesson ? kept : undefined;
}
