import { uniqueName } from "../session/saver.ts";
import { readTab, writeTab } from "../session/tab-storage.ts";

// A place is a run of entries in the tab's history that show one workspace. Opening a link starts another, so that
// Back returns to the work before it.

/** Of the history entry that the tab is on. Undefined on one that it has not seen before. */
export function placeHere(): string | undefined {
  return history.state?.place;
}

export function markPlace(place = uniqueName()): string {
  history.replaceState({ ...history.state, place }, "");
  return place;
}

/** The saved record that a place last showed. */
export function recordAt(place: string): string | undefined {
  return readTab(`place:${place}`);
}

export function keepRecordAt(place: string, id: string): void {
  writeTab(`place:${place}`, id);
}

export function addressWith(fragment: string): string {
  return location.href.replace(/#.*|$/, () => fragment && `#${fragment}`);
}
